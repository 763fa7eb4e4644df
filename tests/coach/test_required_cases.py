from datetime import date, timedelta

import pytest

from support.coaching import brief, reconciled
from support.garden import cases


def weekly(spec):
    fields = {key: spec[key] for key in spec.keys() - {"from", "weeks", "weekdays"}}
    first = date.fromisoformat(spec["from"])
    return [
        {"time": str(first + timedelta(weeks=week, days=weekday)), "category": "sports"} | fields
        for week in range(spec["weeks"])
        for weekday in spec["weekdays"]
    ]


def part(found, expected):
    if not isinstance(expected, dict):
        return found
    return {key: part(found[key], value) for key, value in expected.items()}


@pytest.mark.parametrize("case", cases("coach"), ids=lambda case: case["name"])
def test_required_coaching(garden, case):
    garden.lay_out(case | ({"signals": weekly(case["weekly"])} if "weekly" in case else {}))
    wanted = case["reconcile"]
    found = reconciled(garden, wanted["since"], wanted["until"])["occurrences"]
    assert [[each["due"], each["state"], *each["reasons"]] for each in found] == wanted[
        "occurrences"
    ]
    if wanted := case.get("brief"):
        assert part(brief(garden, wanted["date"]), wanted["expect"]) == wanted["expect"]
