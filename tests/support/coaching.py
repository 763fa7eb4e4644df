"""Plans, weeks of sport and briefs, for the coach's tests."""

from datetime import date, timedelta

import yaml

from support.garden import PLAN, note

MONDAY = date(2026, 1, 5)
FLOATING = {
    "pillar": "Cardio",
    "signal_category": "sports",
    "match_activity": ["vélo"],
    "frequency": "3/week",
    "duration_min": 30,
}
FIXED = FLOATING | {"days": ["mon", "wed", "sat"]}
DAILY = FLOATING | {"frequency": "1/day", "duration_min": 100}
GOAL = {"id": "ldl", "kind": "goal", "text": "Baisser le LDL", "since": "2026-01-01"}
KNEE = {"id": "knee", "kind": "constraint", "forbids": ["running"], "since": "2026-01-01"}


def day(week, weekday=0):
    """By its week's number from MONDAY."""
    return MONDAY + timedelta(weeks=week, days=weekday)


def ride(when, minutes=30, activity="vélo", **fields):
    signal = {"time": str(when), "category": "sports", "activity": activity}
    return signal | {"duration_min": minutes} | fields


def rides(weeks, weekdays=(0, 2, 5), **fields):
    return [ride(day(week, weekday), **fields) for week in weeks for weekday in weekdays]


def every_day(first, values, category="sports", key="duration_min", **fields):
    """One signal a day; none where the value is 0."""
    return [
        {"time": str(first + timedelta(days=index)), "category": category, key: value} | fields
        for index, value in enumerate(values)
        if value
    ]


def stage(value, *pillars):
    return {"id": value, "kind": "stage", "value": value} | (
        {"pillars": [*pillars]} if pillars else {}
    )


def brief(garden, when):
    return garden.run("brief", "--date", when, "--format", "json").json


def reconciled(garden, since, until):
    return garden.run("reconcile", "--since", since, "--until", until, "--format", "json").json


def states(garden, since, until):
    """Each occurrence as `state reason…`, in order."""
    occurrences = reconciled(garden, since, until)["occurrences"]
    return [" ".join([each["state"], *each["reasons"]]) for each in occurrences]


def follow(garden, option):
    """Paste an option into the plan, and check that it passes `lint` without an error."""
    plan = yaml.safe_load(garden.read(PLAN).split("---\n")[1])
    if option["adjustments"]:
        plan.setdefault("coaching_adjustments", []).extend(option["adjustments"])
    for change in option["edits"]:
        (metric,) = (
            each for each in plan["coaching_metrics"] if each["pillar"] == change["pillar"]
        )
        metric.update(change)
        for key in [key for key, value in change.items() if value is None]:
            del metric[key]
    garden.write(PLAN, note(**plan))
    garden.run("lint")
