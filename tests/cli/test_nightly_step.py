import os
import re
import sys

import pytest

from support.programs import PROJECT, program


@pytest.mark.parametrize(
    ("fault", "python", "outcome", "code"),
    [
        ("", sys.executable, "DONE", 0),
        ("not a signal\n", sys.executable, "FAIL", 2),
        ("", "no-such-python", "FAIL", 127),
    ],
)
def test_it_logs_start_then_one_outcome(garden, fault, python, outcome, code):
    garden.plan()
    garden.write("signals/log.jsonl", fault)
    step = PROJECT / "examples" / "nightly-step.sh"
    environment = os.environ | {"PYTHON": python}
    done = garden.spawn(program("sh"), step, garden.root, code=code, env=environment)
    assert re.findall("START|DONE|FAIL", done.text) == ["START", outcome]
    assert len(garden.snapshot()) == (outcome == "DONE")
