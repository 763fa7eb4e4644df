"""Signals from rows of named values, which is what any CSV or JSON file comes down to."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

from adherence.errors import AdherenceError
from adherence.signals.importers import cells
from adherence.signals.importers.columns import field_of, split_unit
from adherence.signals.importers.dates import Dates
from adherence.signals.importers.importer import Batch
from adherence.signals.importers.table import at_line, heading
from adherence.signals.naming import Habit
from adherence.signals.signal import Signal
from adherence.text import caseless, plain, quoted

SOURCE = "import"
_NAMING = ("category", "activity", "type", "name")
_TIMED = ("sports", "breathing", "meditation", "sleep")
_YES = frozenset({"x", "y", "yes", "oui", "true", "vrai", "ok", "done", "fait", "✓", "✔", "✅"})
_NO = frozenset({"n", "no", "non", "false", "faux", "✗", "❌"})
_DONE = ("done", "completed", "fait")

Values = Iterable[tuple[str, str]]
"""A row's cells, each with the name of its column."""


class _Row(NamedTuple):
    line: int | None
    fields: dict[str, str]
    minutes_per_unit: float | None
    others: list[tuple[str, str]]


def read_rows(
    rows: Iterable[tuple[int | None, Values]], batch: Batch, *, dot_may_group: bool = False
) -> None:
    """A row is one signal, or with no category and no activity, a day with a column per habit."""
    sorted_rows = [_sorted(line, values) for line, values in rows]
    dates = Dates((_when(row.fields) for row in sorted_rows), batch.date_order)
    starts = []
    for row in sorted_rows:
        with at_line(row.line):
            starts.append(_start(row.fields, dates))
    # A spreadsheet or a data frame prints a column of days with a time of 00:00.
    only_days = all(_is_bare_midnight(each) for each in starts)
    reader = _Reader(batch, dates, dot_may_group)
    for row, start in zip(sorted_rows, starts, strict=True):
        with at_line(row.line):
            reader.read(row, date.fromordinal(start.toordinal()) if only_days else start)


@cache
def _column(name: str) -> tuple[str | None, float | None]:
    return field_of(heading(name)), split_unit(heading(name))[1]


def _sorted(line: int | None, values: Values) -> _Row:
    fields: dict[str, str] = {}
    others = []
    minutes_per_unit = None
    for name, typed in values:
        field, unit = _column(name)
        cell = normalize("NFC", typed)  # a Mac may save the same accents as other characters
        if cells.is_empty(cell):
            continue
        if field is None:
            others.append((name, cell))
        elif field not in fields:
            fields[field] = cell
            minutes_per_unit = unit or minutes_per_unit
        elif field == "date" and cell.isalpha() != fields[field].isalpha():
            fields[field] = min(cell, fields[field], key=str.isalpha)  # not the weekday's name
        elif cell != fields[field]:
            cause = f"{quoted(name)} gives this row a second {field}"
            raise AdherenceError(cause, "Rename or remove one of the two columns.", line=line)
    if not fields.keys().isdisjoint(_NAMING):  # what will not be read must not fill the memory
        others = [(name, cell if heading(name) in _DONE else "") for name, cell in others]
    return _Row(line, fields, minutes_per_unit, others)


def _when(fields: Mapping[str, str], field: str = "time") -> str:
    day, clock = fields.get("date", ""), fields.get(field, "")
    has_its_own_date = sum(map(clock.count, "-/.")) > 1 or sum(map(str.isdigit, clock[:8])) > 6
    return clock if has_its_own_date else f"{day} {clock}".strip()


def _start(fields: Mapping[str, str], dates: Dates) -> date:
    if not _when(fields):
        raise AdherenceError("this row has no date", "Give it one, or delete it.")
    return dates.parse(_when(fields))


def _is_bare_midnight(moment: date) -> bool:
    return isinstance(moment, datetime) and not moment.tzinfo and moment.time() == time()


class _Reader:
    def __init__(self, batch: Batch, dates: Dates, dot_may_group: bool) -> None:
        self._batch = batch
        self._dates = dates
        self._dot_may_group = dot_may_group

    def read(self, row: _Row, start: date) -> None:
        if any(field in row.fields for field in _NAMING):
            self._read_signal(row, start)
        elif row.fields.keys() & {"duration", "quantity"}:
            cause = "this row has no category and no activity"
            raise AdherenceError(cause, "Give it one, or delete it.")
        elif not row.others:
            self._batch.left_out["rows with only a date"] += 1
        else:
            self._batch.unread_fields |= row.fields.keys() - {"date", "time", "source"}
            for name, cell in row.others:
                self._read_habit(name, cell, start, row.fields.get("source", SOURCE))

    def _read_signal(self, row: _Row, start: date) -> None:
        fields = row.fields
        if any(heading(name) in _DONE and plain(cell) in {*_NO, "0"} for name, cell in row.others):
            self._batch.left_out["rows marked as not done"] += 1
            return
        self._batch.unread_fields.update(
            name for name, _ in row.others if heading(name) not in _DONE
        )
        names = [fields[each] for each in _NAMING if each in fields]
        habit = self._habit(names, is_declared="category" in fields)
        if habit is None:
            return
        quantity, unit = self._quantity(fields.get("quantity"), habit)
        signal = Signal(
            id=fields.get("id", ""),
            time=start,
            category=habit.category,
            activity=habit.activity,
            duration_min=self._duration(row, start),
            quantity=quantity,
            unit=fields.get("unit", unit),
            rpe=cells.number(fields["rpe"], "rpe") if "rpe" in fields else None,
            source=fields.get("source", SOURCE),
            note=fields.get("note"),
        )
        self._batch.add(signal, start.isoformat(), *map(plain, names), line=row.line)

    def _habit(self, names: list[str], *, is_declared: bool) -> Habit | None:
        """A category that nothing knows is kept, as the store keeps one. Another name is not."""
        resolve = self._batch.naming.resolve
        for name in names[:1] if is_declared else names:
            if habit := resolve(name):
                others = [each for each in names if each != name]
                if others and (is_declared or not habit.activity):
                    return Habit(habit.category, others[0])
                return habit
        if is_declared:
            return Habit(caseless(names[0]), *names[1:2])
        self._batch.nameless[names[0]] += 1
        return None

    def _duration(self, row: _Row, start: date) -> float | None:
        if "duration" in row.fields:
            return cells.minutes(row.fields["duration"], row.minutes_per_unit)
        if "end" not in row.fields or not isinstance(start, datetime):
            return None
        end = self._dates.parse(_when({**row.fields, "date": str(start.date())}, "end"))
        instant = self._batch.settings.clock.instant
        length = instant(end) - instant(start)
        if length < timedelta() and end.toordinal() == start.toordinal():
            length += timedelta(days=1)
        return cells.rounded(length / timedelta(minutes=1))

    def _quantity(self, cell: str | None, habit: Habit) -> tuple[float | None, str | None]:
        if cell is None or plain(cell) in _YES:
            return None, None
        if plain(cell) in _NO:
            return 0, None
        return cells.quantity(cell, dot_may_group=self._dot_may_group or habit.category == "steps")

    def _read_habit(self, column: str, cell: str, start: date, source: str) -> None:
        name, minutes_per_unit = split_unit(heading(column))
        habit = self._batch.naming.resolve(column) or self._batch.naming.resolve(name)
        if habit is None:
            self._batch.nameless[column] += 1
            return
        if plain(cell) in {*_NO, "0"}:
            return
        duration = quantity = unit = None
        if habit.category not in _TIMED or plain(cell) in _YES:
            quantity, unit = self._quantity(cell, habit)
        elif minutes_per_unit or not cell.replace(",", "").replace(".", "").isdigit():
            duration = cells.minutes(cell, minutes_per_unit)
        elif cell != "1":
            cause = f"{quoted(cell)} under {quoted(column)} has no unit"
            raise AdherenceError(cause, f"Name the column like {quoted(f'{column} (min)')}.")
        activity = habit.activity and (column.partition("(")[0].strip() or habit.activity)
        signal = Signal(
            time=start,
            category=habit.category,
            activity=activity,
            duration_min=duration,
            quantity=quantity,
            unit=unit,
            source=source,
        )
        self._batch.add(signal, start.isoformat(), name)
