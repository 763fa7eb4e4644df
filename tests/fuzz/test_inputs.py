"""The fuzzer's starting inputs, and those that once crashed a parser."""

from pathlib import Path

import pytest

from fuzz.targets import feed

INPUTS = sorted((Path(__file__).parent / "inputs").glob("*/*"))


@pytest.mark.parametrize("file", INPUTS, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_it_is_read_or_refused_but_crashes_nothing(garden, file):
    feed(file.parent.name, garden, file.read_bytes())
