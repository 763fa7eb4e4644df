"""The rows of a CSV file, whatever its separator and whatever stands above its header."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from adherence.errors import AdherenceError
from adherence.signals.importers.files import ExportFile
from adherence.text import plain

_SEPARATORS = ",;\t|"
_MOST_TITLE_ROWS = 30

IsHeader = Callable[[list[str]], bool]
"""Is given a row's cells, each through `heading`."""


class Table(NamedTuple):
    """Each row comes with the line on which it starts, and is as long as the header."""

    header: list[str]
    separator: str
    rows: Iterator[tuple[int, list[str]]]


@lru_cache(maxsize=1024)
def heading(name: str) -> str:
    """`Durée (min)` and `duree_min` are both `duree min`."""
    return " ".join(re.findall(r"[^\W_]+", plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))))


def has_header(file: ExportFile, is_header: IsHeader) -> bool:
    return _find_header(file.head_text(), is_header) is not None


def read_table(file: ExportFile, is_header: IsHeader) -> Table:
    lines = io.StringIO(file.text(), newline="").readlines()
    found = _find_header("".join(lines[:_MOST_TITLE_ROWS]), is_header)
    assert found is not None
    skipped, separator, header = found
    return Table(header, separator, _rows(lines, skipped + 1, separator, header))


@contextmanager
def at_line(line: int | None) -> Iterator[None]:
    """Place the errors of a row."""
    try:
        yield
    except AdherenceError as error:
        raise AdherenceError(error.cause, error.cure, error.path, line) from None


def _find_header(text: str, is_header: IsHeader) -> tuple[int, str, list[str]] | None:
    for index, line in enumerate(islice(io.StringIO(text, newline=""), _MOST_TITLE_ROWS)):
        for separator in sorted(_SEPARATORS, key=line.count, reverse=True):
            cells = next(csv.reader([line[:20_000]], delimiter=separator, skipinitialspace=True))
            if len(cells) > 1 and is_header(list(map(heading, cells))):
                return index, separator, [cell.strip() for cell in cells]
    return None


def _rows(
    lines: list[str], skipped: int, separator: str, header: list[str]
) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines[skipped:], delimiter=separator, skipinitialspace=True, strict=True)
    line = skipped + 1
    try:
        for raw in reader:
            cells = [cell.strip() for cell in raw]
            if any(cells[len(header) :]):
                cause = f"this row has {len(cells)} cells, and the header {len(header)}"
                cure = "Put double quotes around a value that holds the separator."
                raise AdherenceError(cause, cure, line=line)
            if any(cells) and cells != header:
                yield line, (cells + [""] * len(header))[: len(header)]
            line = skipped + reader.line_num + 1
    except csv.Error:
        cause = "a quoted value of this row is not closed properly"
        cure = 'Close it, and write a quote within it as "".'
        raise AdherenceError(cause, cure, line=line) from None
