import pytest

from support.garden import cases


@pytest.mark.parametrize("case", cases("days") + cases("more_days"), ids=lambda case: case["name"])
def test_required_verdicts(garden, case):
    garden.lay_out(case)
    for day, expected in case["expect"].items():
        shown = garden.show(day)
        for name, value in expected.items():
            found = shown.get(name)
            if isinstance(value, dict):
                found = {key: found[key] for key in value}
            assert found == value, (day, name)


def test_nothing_is_missed_until_the_day_is_over(garden, today):
    garden.plan()
    today("2026-03-29")
    statuses = {each["status"] for each in garden.run("show", "--format", "json").json["pillars"]}
    assert statuses == {"open", "met"}
    assert "✗" not in garden.run("show").out
    today("2026-03-30")
    assert garden.show("2026-03-29")["Cardio"]["status"] == "missed"
