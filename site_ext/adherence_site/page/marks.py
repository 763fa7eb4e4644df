"""The one state that a day is drawn with: for each pillar, and for all of them at once."""

from collections.abc import Sequence
from datetime import date

from adherence_site.page.history import History, Step, Track

MARKS = (
    "met",
    "mostly",
    "partial",
    "missed",
    "exceeded",
    "rest",
    "open",
    "paused",
    "absent",
    "unknown",
    "untracked",
)
"""In the legend's order. `mostly` is for a whole day only."""

_SHARES = {"met": 1, "partial": 0.5, "missed": 0}
_MOSTLY = 2 / 3
_AWAY = {"absent": "absent", "paused": "paused", "no_data": "unknown"}
_IDLE = ("unknown", "met", "open", "rest", "paused", "untracked")
"""A day with no floor to judge takes the first of these that a pillar has."""


class Marks:
    def __init__(self, history: History, first_fiche: date) -> None:
        self._history = history
        self._first_fiche = first_fiche
        self._tracks = [_marked(track) for track in history.tracks.values()]

    def by_pillar(self, day: date) -> list[str]:
        """In the order of the history's tracks."""
        is_known = day in self._history.presence or day < self._first_fiche
        missing = "untracked" if is_known else "unknown"
        return [marks.get(day, missing) for marks in self._tracks]

    def overall(self, day: date) -> str:
        marks = self.by_pillar(day)
        if "exceeded" in marks:
            return "exceeded"
        if away := _AWAY.get(self._history.presence.get(day, "no_data")):
            return away
        floors = [
            mark
            for mark, track in zip(marks, self._history.tracks.values(), strict=True)
            if mark in _SHARES and not track[day].target.is_ceiling
        ]
        # A kept ceiling adds nothing to a day's floors: it would reward logging nothing.
        return _blend(floors) if floors else min(marks, key=_IDLE.index, default="untracked")


def _blend(floors: Sequence[str]) -> str:
    share = sum(_SHARES[mark] for mark in floors) / len(floors)
    return (
        "met" if share == 1 else "mostly" if share >= _MOSTLY else "partial" if share else "missed"
    )


def _marked(track: Track) -> dict[date, str]:
    last = track[max(track)].entry
    still_open = last.period_start if last.status == "open" else None
    return {day: _mark(step, step.entry.period_start == still_open) for day, step in track.items()}


def _mark(step: Step, still_open: bool) -> str:
    entry = step.entry
    if entry.target.is_ceiling:
        return entry.status if entry.status == "exceeded" and step.added else _kept(step)
    if step.presence == "absent" and not step.added:
        return "absent"
    if entry.status in ("missed", "partial"):
        return step.aside or entry.status
    if entry.target.period == "day":
        return entry.status
    if step.added:
        return "met" if step.added_full else "partial"
    return step.aside or ("open" if still_open else "rest")


def _kept(step: Step) -> str:
    """A ceiling's day that went over nothing, even in a week that had already."""
    return step.aside or ("met" if step.entry.status == "met" else "rest")
