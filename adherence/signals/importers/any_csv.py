"""Any table with a column of dates, as people save it from a spreadsheet."""

from collections.abc import Iterator

from adherence.signals.importers.columns import field_of
from adherence.signals.importers.files import ExportFile
from adherence.signals.importers.importer import Batch
from adherence.signals.importers.rows import Values, read_rows
from adherence.signals.importers.table import Table, has_header, heading, read_table

NAME = "CSV"


def recognises(file: ExportFile) -> bool:
    return has_header(file, _is_header)


def read(file: ExportFile, batch: Batch) -> None:
    table = read_table(file, _is_header)
    # A spreadsheet that separates with semicolons writes a thousand as 1.000.
    read_rows(_values(table, batch), batch, dot_may_group=table.separator == ";")


def _is_header(headings: list[str]) -> bool:
    """Not `Date,2026-03-29`, which says when the export was made."""
    names = [each for each in headings if each]
    has_dates = any(field_of(each) in ("date", "time") for each in names)
    return has_dates and len(names) > 1 and not all(each[0].isdigit() for each in names[1:])


def _values(table: Table, batch: Batch) -> Iterator[tuple[int, Values]]:
    for line, cells in table.rows:
        if heading(next(filter(None, cells))) in ("total", "totals", "totaux", "sum", "somme"):
            batch.left_out["rows of totals"] += 1
        else:
            yield line, zip(table.header, cells, strict=True)
