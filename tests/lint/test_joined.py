"""Activities run together in one name match nothing, which must not pass in silence."""

import pytest

CARDIO = {"pillar": "Cardio", "signal_category": "sports", "frequency": "3/week"}


def found_in(garden):
    return garden.run("lint", "--format", "json").json


@pytest.mark.parametrize("key", ["match_activity", "exclude_activity"])
@pytest.mark.parametrize("joint", ["/", " / ", "|", "; ", " ou ", " and ", " + "])
@pytest.mark.parametrize("in_a_list", [True, False])
def test_a_target_gets_the_list_to_write(garden, key, joint, in_a_list):
    name = f"marche{joint}vélo"
    garden.plan([CARDIO | {key: ["yoga", name] if in_a_list else name}])
    (found,) = found_in(garden)
    assert (found["rule"], found["severity"]) == ("joined-activities", "warning")
    assert "`[marche, vélo]`" in found["hint"]
    line = garden.read(found["path"]).splitlines()[found["line"] - 1]
    assert line[found["column"] - 1 :].startswith(name)


def test_a_slash_joins_activities_that_no_group_knows(garden):
    garden.plan([CARDIO | {"match_activity": ["squats/fentes"]}])
    (found,) = found_in(garden)
    assert "`[squats, fentes]`" in found["hint"]


@pytest.mark.parametrize(
    "name", ["track and field", "marche nordique", "vélo/", "D3/K2", "30/30", "Run/Walk"]
)
def test_a_real_name_passes(garden, name):
    garden.settings('[aliases]\ncourse = ["Run/Walk"]')
    garden.plan([CARDIO | {"match_activity": [name]}])
    assert found_in(garden) == []
