"""One pillar of a plan, and the target in force on a day."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from adherence.activities import Activities
from adherence.plans.frequency import Frequency, parse_frequency
from adherence.plans.values import day_or_none, texts, weekdays
from adherence.text import caseless
from adherence.vocabulary import SLOTS


@dataclass(frozen=True, slots=True)
class Target:
    """One version of a metric. Exactly one kind holds: sessions, minutes, or ceilings."""

    pillar: str
    category: str
    frequency: Frequency | None = None
    minutes_per_week: float | None = None
    max_per_day: float | None = None
    max_per_week: float | None = None
    duration_min: float | None = None
    match_activity: tuple[str, ...] = ()
    exclude_activity: tuple[str, ...] = ()
    days: tuple[int, ...] = ()
    slots: tuple[str, ...] = ()
    unit: str | None = None

    @property
    def is_ceiling(self) -> bool:
        return self.max_per_day is not None or self.max_per_week is not None

    @property
    def period(self) -> str:
        if self.frequency:
            return self.frequency.period
        return "week" if self.max_per_day is None else "day"

    def accepts(self, names: Sequence[str], activities: Activities) -> bool:
        """Whether a session of this category, known by these activity names, counts."""
        if self.match_activity and not activities.any_matches(self.match_activity, names):
            return False
        return not (self.exclude_activity and activities.any_matches(self.exclude_activity, names))


@dataclass(frozen=True, slots=True)
class Adjustment:
    day: date
    action: str
    to: date | None = None
    activity: str | None = None
    duration_min: float | None = None


@dataclass(frozen=True, slots=True)
class Metric:
    current: Target
    earlier: tuple[tuple[date, Target], ...] = ()
    """Each past target with its last day, oldest first."""
    since: date | None = None
    until: date | None = None
    adjustments: tuple[Adjustment, ...] = ()

    @property
    def targets(self) -> tuple[Target, ...]:
        return (*(target for _, target in self.earlier), self.current)

    @property
    def names(self) -> frozenset[str]:
        """Every name that the pillar has had, without case."""
        return frozenset(caseless(target.pillar) for target in self.targets)

    @property
    def moves(self) -> dict[date, date]:
        """Each prescribed day that was moved, with the day that it went to."""
        return {each.day: each.to for each in self.adjustments if each.to}

    def target_on(self, day: date) -> Target | None:
        """None when the pillar is not in force."""
        if (self.since and day < self.since) or (self.until and day > self.until):
            return None
        for last_day, target in self.earlier:
            if day <= last_day:
                return target
        return self.current


def past_versions(entry: Mapping[str, Any]) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each `earlier` entry's index, and the metric as it was then; newest first."""
    version = dict(entry)
    numbered = enumerate(entry.get("earlier", []))
    for index, change in sorted(numbered, key=lambda item: item[1]["until"], reverse=True):
        version = {key: value for key, value in (version | change).items() if value is not None}
        yield index, version


def build_target(entry: Mapping[str, Any]) -> Target:
    return Target(
        pillar=entry["pillar"].strip(),
        category=caseless(entry["signal_category"]),
        frequency=parse_frequency(entry["frequency"]) if "frequency" in entry else None,
        minutes_per_week=entry.get("minutes_per_week"),
        max_per_day=entry.get("max_per_day"),
        max_per_week=entry.get("max_per_week"),
        duration_min=entry.get("duration_min"),
        match_activity=texts(entry.get("match_activity")),
        exclude_activity=texts(entry.get("exclude_activity")),
        days=weekdays(entry.get("days")),
        slots=tuple(sorted(entry.get("slots", ()), key=SLOTS.index)),
        unit=entry.get("unit"),
    )


def build_metric(entry: Mapping[str, Any], frontmatter: Mapping[str, Any]) -> Metric:
    """The metric that a valid entry declares, without its adjustments."""
    earlier = [
        (date.fromisoformat(version["until"]), build_target(version))
        for _, version in past_versions(entry)
    ]
    return Metric(
        current=build_target(entry),
        earlier=tuple(reversed(earlier)),
        since=day_or_none(entry.get("since", frontmatter.get("coaching_since"))),
        until=day_or_none(entry.get("until", frontmatter.get("coaching_until"))),
    )


def build_adjustment(entry: Mapping[str, Any]) -> Adjustment:
    return Adjustment(
        day=date.fromisoformat(entry["date"]),
        action=entry["action"],
        to=day_or_none(entry.get("to")),
        activity=entry.get("activity"),
        duration_min=entry.get("duration_min"),
    )
