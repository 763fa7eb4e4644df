"""What is known of the person: the `athlete_state` note."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from adherence.plans.values import day_or_none, texts, weekdays
from adherence.text import plain


@dataclass(frozen=True, slots=True)
class Fact:
    id: str
    kind: str
    text: str | None = None
    since: date | None = None
    until: date | None = None
    lifted_on: date | None = None
    pillars: tuple[str, ...] = ()
    severity: str | None = None
    forbids: tuple[str, ...] = ()
    value: str | None = None
    source: str | None = None

    @property
    def is_inferred(self) -> bool:
        return plain(self.source or "") in ("inferred", "infere", "inferee")

    @property
    def is_hard(self) -> bool:
        """A constraint is hard unless it says otherwise, or was only inferred."""
        return self.kind == "constraint" and self.severity != "soft" and not self.is_inferred

    def status_on(self, day: date) -> str | None:
        """`active`, `expired` or `lifted`; None before the fact begins."""
        if self.lifted_on and day >= self.lifted_on:
            return "lifted"
        if self.since and day < self.since:
            return None
        return "expired" if self.until and day > self.until else "active"

    def is_active(self, day: date) -> bool:
        return self.status_on(day) == "active"


@dataclass(frozen=True, slots=True)
class AthleteState:
    level: str | None = None
    available_days: tuple[int, ...] = ()
    available_minutes: float | None = None
    facts: tuple[Fact, ...] = ()

    def of_kind(self, kind: str) -> tuple[Fact, ...]:
        return tuple(fact for fact in self.facts if fact.kind == kind)


def build_state(declared: Mapping[str, Any]) -> AthleteState:
    """The state that a valid `athlete_state` declares."""
    availability = declared.get("availability", {})
    return AthleteState(
        level=declared.get("level"),
        available_days=weekdays(availability.get("days")),
        available_minutes=availability.get("minutes_per_week"),
        facts=tuple(map(build_fact, declared.get("facts", []))),
    )


def build_fact(entry: Mapping[str, Any]) -> Fact:
    return Fact(
        id=entry["id"],
        kind=entry["kind"],
        text=entry.get("text"),
        since=day_or_none(entry.get("since")),
        until=day_or_none(entry.get("until")),
        lifted_on=day_or_none(entry.get("lifted_on")),
        pillars=texts(entry.get("pillars")),
        severity=entry.get("severity"),
        forbids=texts(entry.get("forbids")),
        value=entry.get("value"),
        source=entry.get("source"),
    )
