"""A signal from what a person types."""

import os
import re
from datetime import UTC, date, datetime, time, timedelta

from adherence.amounts import parse_minutes, parse_number
from adherence.clock import Clock, parse_day
from adherence.errors import AdherenceError
from adherence.settings import Settings
from adherence.signals.naming import Habit, Naming
from adherence.signals.records import parse_time
from adherence.signals.signal import Signal
from adherence.text import closest, plain, quoted
from adherence.vocabulary import CATEGORY_BY_NAME, WEEKDAY_BY_NAME, WEEKDAYS

_DAYS_AGO = {"today": 0, "aujourd'hui": 0, "yesterday": 1, "hier": 1, "avant-hier": 2}
_CLOCK_TIME = re.compile(
    r"(?:^| )(?:a |at )?(?:"
    r"(?P<hour>[01]?[0-9]|2[0-3])(?::(?=[0-9])|h)(?P<minute>[0-5][0-9])?"
    r"|(?P<hour12>0?[1-9]|1[0-2])(?::(?P<minute12>[0-5][0-9]))? ?(?P<half>am|pm)"
    r")$"
)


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
    habit = _habit(category, settings)
    return Signal(
        id=os.urandom(6).hex(),
        time=_start(at, settings, now) if at else _minutes_before(now, duration or 0),
        category=habit.category,
        activity=f"{habit.activity or ''} {_activity(activity or '')}".strip() or None,
        duration_min=duration,
        quantity=_number("quantity", quantity),
        rpe=_number("rpe", rpe, most=10),
    )


def _minutes_before(now: datetime, minutes: float) -> datetime:
    # In UTC, since the clocks may have changed meanwhile.
    start = now.astimezone(UTC) - timedelta(seconds=round(minutes * 60))
    return start.astimezone(now.tzinfo)


def _habit(name: str, settings: Settings) -> Habit:
    known = settings.known_categories
    habit = Naming(settings).resolve(name)
    if habit is None:
        meant = closest(name, known) or closest(name, [*CATEGORY_BY_NAME, *settings.names])
        choice = f"Did you mean `{meant}`?" if meant else f"Use one of: {', '.join(known)}."
        cure = f"{choice} A new one goes under `categories` in adherence.toml."
        raise AdherenceError(f"unknown category {quoted(name)}, so nothing was logged", cure)
    return habit


def _activity(typed: str) -> str:
    if parse_minutes(typed) is not None:
        cause = f"{quoted(typed)} is an amount, not an activity, so nothing was logged"
        raise AdherenceError(cause, "Put `--minutes` or `--quantity` before it.")
    return typed.strip()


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
    words = " ".join(plain(typed).replace("’", "'").split())
    moment = _spoken(words, clock, now) or parse_time(typed)
    if moment is None:
        cure = 'Write it like 18:30, hier, lundi, "yesterday 7h15", 2026-03-29 or 2026-03-29T18:30.'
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
    clock_time = found and _clock_time(found)
    day = _named_day(word or "today", clock.day_of(now))
    if day is None:
        day = parse_day(word)
        return datetime.combine(day, clock_time) if day and clock_time else None
    return clock.at(day, clock_time).replace(tzinfo=None) if clock_time else day


def _clock_time(found: re.Match[str]) -> time:
    if found["half"]:
        hour = int(found["hour12"]) % 12 + (12 if found["half"] == "pm" else 0)
        return time(hour, int(found["minute12"] or 0))
    return time(int(found["hour"]), int(found["minute"] or 0))


def _named_day(word: str, today: date) -> date | None:
    """A weekday is the latest one, which may be today."""
    if word in WEEKDAY_BY_NAME:
        return today - timedelta((today.weekday() - WEEKDAYS.index(WEEKDAY_BY_NAME[word])) % 7)
    return today - timedelta(_DAYS_AGO[word]) if word in _DAYS_AGO else None
