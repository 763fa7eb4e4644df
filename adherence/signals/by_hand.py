"""A signal from what a person types."""

import os
import re
from datetime import date, datetime, time, timedelta

from adherence.amounts import parse_minutes, parse_number
from adherence.clock import Clock
from adherence.errors import AdherenceError
from adherence.settings import Settings
from adherence.signals.records import parse_time
from adherence.signals.signal import Signal
from adherence.text import caseless, closest, plain, quoted
from adherence.vocabulary import CATEGORY_BY_NAME

_DAYS_AGO = {"today": 0, "aujourd'hui": 0, "yesterday": 1, "hier": 1, "avant-hier": 2}
_CLOCK_TIME = re.compile(r"(?:^| )(?:a |at )?([01]?[0-9]|2[0-3])(?::([0-5][0-9])|h([0-5][0-9])?)$")


def typed_signal(
    settings: Settings,
    now: datetime,
    category: str,
    activity: str | None = None,
    *,
    at: str | None = None,
    minutes: str | float | None = None,
    quantity: str | float | None = None,
    rpe: str | float | None = None,
) -> Signal:
    """Without `at`, a session that has just ended."""
    duration = _minutes(minutes)
    return Signal(
        id=os.urandom(6).hex(),
        time=_start(at, settings, now)
        if at
        else now - timedelta(seconds=round((duration or 0) * 60)),
        category=_category(category, settings),
        activity=(activity or "").strip() or None,
        duration_min=duration,
        quantity=_number("quantity", quantity),
        rpe=_number("rpe", rpe, most=10),
    )


def _category(name: str, settings: Settings) -> str:
    known = settings.known_categories
    category = caseless(name) if caseless(name) in known else CATEGORY_BY_NAME.get(plain(name))
    if category is None:
        meant = closest(name, [*known, *CATEGORY_BY_NAME])
        choice = f"Did you mean `{meant}`?" if meant else f"Use one of: {', '.join(known)}."
        cure = f"{choice} A new one goes under `categories` in adherence.toml."
        raise AdherenceError(f"unknown category {quoted(name)}, so nothing was logged", cure)
    return category


def _minutes(typed: str | float | None) -> float | None:
    if typed is None:
        return None
    minutes = parse_minutes(typed)
    if minutes is None or not 0 < minutes <= 7 * 24 * 60:
        raise AdherenceError(f"{quoted(typed)} is not a duration", "Write it like 45 or 1h15.")
    return minutes


def _number(name: str, typed: str | float | None, most: float | None = None) -> float | None:
    if typed is None:
        return None
    number = parse_number(typed)
    if number is None or not 0 <= number <= (most or number):
        expected = f"from 0 to {most}" if most else "of 0 or more"
        cause = f"the {name} {quoted(typed)} is not a number {expected}"
        raise AdherenceError(cause, "Write it like 2 or 1.5.")
    return number


def _start(typed: str, settings: Settings, now: datetime) -> date:
    clock = settings.clock
    moment = _spoken(plain(typed).replace("’", "'"), clock, now) or parse_time(typed)
    if moment is None:
        cure = 'Write it like 18:30, hier, "yesterday 7h15", 2026-03-29 or 2026-03-29T18:30.'
        raise AdherenceError(f"{quoted(typed)} is not a day or a time", cure)
    if clock.day_of(moment) > clock.day_of(now):
        raise AdherenceError(f"{quoted(typed)} has not come yet", "Log it once it has happened.")
    if not isinstance(moment, datetime) or moment.tzinfo or settings.timezone is None:
        return moment
    return moment.replace(tzinfo=clock.zone)


def _spoken(text: str, clock: Clock, now: datetime) -> date | None:
    """A day in words, a time of day, or both; a time is naive."""
    found = _CLOCK_TIME.search(text)
    word = text[: found.start()].strip() if found else text
    clock_time = found and time(int(found[1]), int(found[2] or found[3] or 0))
    if word and word not in _DAYS_AGO:
        day = parse_time(word)
        return datetime.combine(day, clock_time) if day and clock_time else None
    day = clock.day_of(now) - timedelta(days=_DAYS_AGO.get(word, 0))
    return clock.at(day, clock_time).replace(tzinfo=None) if clock_time else day
