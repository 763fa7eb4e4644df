"""Weeks of a person's life, through the command, in both languages."""

import re

import pytest

from support.coaching import (
    FIXED,
    FLOATING,
    GOAL,
    KNEE,
    brief,
    day,
    follow,
    ride,
    rides,
    stage,
    states,
)

STAGES = ("precontemplation", "contemplation", "preparation", "action", "maintenance")
NOT_NOW = {"fr": "Pas maintenant", "en": "Not now"}
NEVER = re.compile(r"missed|stale|injur|risk|manqué|raté|périmé|bless|risque", re.IGNORECASE)


@pytest.fixture(params=["fr", "en"])
def locale(request, garden):
    garden.settings(f'locale = "{request.param}"')
    return request.param


@pytest.fixture(params=[FIXED, FLOATING], ids=["fixed days", "plain quota"])
def metric(request, garden):
    garden.plan([request.param])
    return request.param


def test_an_absence_brings_a_gentle_return(garden, locale, metric):
    garden.state([GOAL])
    garden.signals(rides(range(8)))
    for days_off, minutes in [(10, 45), (28, 45), (29, 30), (300, 30)]:
        found = brief(garden, day(7, 5 + days_off))
        assert (found["situation"], found["keeps"]) == ("absence", ["ldl"])
        assert found["cap"]["minutes"] == minutes
        assert found["options"][0]["adjustments"]
        assert found["options"][-1]["label"] == NOT_NOW[locale]
        assert all(option["label"] in found["message"] for option in found["options"])
        assert found["message"].count("?") == 1
        garden.run("voice", garden.write("draft.txt", found["message"]))
        assert not NEVER.search(garden.run("brief", "--date", found["as_of"]).out)
    assert set(states(garden, day(8), day(11, 6))) == {"absent"}
    garden.signals([*rides(range(8)), ride(day(12), 15)])
    back = brief(garden, day(12))
    assert (back["situation"], back["cap"]["done"]) == ("reentry", 15)


def test_a_deviation_adapts_the_plan_and_keeps_the_goal(garden, locale, metric):
    garden.state([GOAL])
    swim = [ride(day(week, 2), 40, "natation", id=f"swim{week}") for week in (3, 4)]
    garden.signals(rides(range(3)) + rides([3, 4], [0, 5]) + swim)
    found = brief(garden, day(3, 6))
    assert (found["situation"], found["keeps"]) == ("deviation", ["ldl"])
    assert "natation" in found["message"]
    assert GOAL["text"] in found["message"]
    assert ["swim3"] in [each.get("signals") for each in found["evidence"]]
    assert garden.show(day(4, 6))["Cardio"]["status"] == "partial"
    for option in found["options"][:2]:
        garden.plan([metric])
        follow(garden, option)
        assert garden.show(day(4, 6))["Cardio"]["status"] == "met"
        assert states(garden, day(4), day(4, 6)) == ["done"] * 3


@pytest.mark.parametrize("as_of", [day(3, 6), day(9, 6)], ids=["steady", "away"])
def test_stage_and_level_change_the_coaching_and_nothing_else(garden, locale, metric, as_of):
    garden.signals(rides(range(8)))
    people = [(each, "hobbyist") for each in STAGES] + [("action", "competitive")]
    offered, judged = set(), []
    for value, level in people:
        garden.state([stage(value, "Cardio")], level=level)
        found = brief(garden, as_of)
        offered.add(tuple(option["label"] for option in found["options"]))
        occurrences = states(garden, day(0), as_of)
        judged.append(
            (found["situation"], found["cap"], found["load"], garden.show(as_of), occurrences)
        )
        if value == "precontemplation":
            assert not any(option["adjustments"] for option in found["options"])
            assert " min" not in found["message"]
    assert len(offered) == len(people)
    assert all(each == judged[0] for each in judged)


def test_a_year_on_the_brief_remembers_stays_short_and_knows_more(garden, locale, today):
    garden.plan([FIXED])
    garden.state([GOAL, KNEE])
    runs = [ride(day(week, 5), 30, "course à pied") for week in range(48, 52)]
    garden.signals(rides(range(48)) + rides(range(48, 52), [1, 2]) + runs)
    today(day(53))
    first, last = brief(garden, day(0, 6)), brief(garden, day(51, 6))
    assert last["facts"] == first["facts"]
    assert {"id": "knee", "status": "active"}.items() <= last["facts"][1].items()
    assert "course" not in str(last["options"])
    assert first["patterns"] == []
    assert [{"pillar": "Cardio", "days": ["tue", "wed", "sat"]}] in [
        option["edits"] for option in last["options"]
    ]
    assert_at_most_doubles(garden)


@pytest.mark.parametrize("away", [(), (49, 50)], ids=["busy", "just back"])
def test_a_busy_year_does_not_double_the_brief(garden, locale, metric, today, away):
    today(day(53))
    garden.state([GOAL, KNEE])
    weeks = [week for week in range(1, 52) if week not in away]
    yoga = rides(weeks, [5], activity="yoga")
    garden.signals(rides([0]) + rides(weeks, [1, 2], minutes=17) + yoga)
    assert len(brief(garden, day(51, 6))["patterns"]) == 2
    assert_at_most_doubles(garden)


def test_a_return_with_much_to_offer_does_not_double_the_brief(garden, locale, metric, today):
    today(day(53))
    garden.state([GOAL, KNEE])
    weeks = [*range(1, 48), 51]
    garden.signals(rides([0]) + rides(weeks, minutes=17) + rides(weeks, [5], activity="yoga"))
    assert brief(garden, day(51, 6))["situation"] == "reentry"
    assert_at_most_doubles(garden)


def assert_at_most_doubles(garden):
    for output in ("json", "text"):
        week_one, year_one = (
            garden.run("brief", "--date", day(week, 6), "--format", output).out for week in (0, 51)
        )
        assert len(year_one) <= 2 * len(week_one), (len(week_one), year_one)
