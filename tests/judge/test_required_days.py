import pytest

from support.garden import cases


@pytest.mark.parametrize("case", cases("days"), ids=lambda case: case["name"])
def test_required_verdicts(garden, case):
    garden.lay_out(case)
    for day, expected in case["expect"].items():
        shown = garden.show(day)
        for name, value in expected.items():
            found = shown.get(name)
            if isinstance(value, dict):
                found = {key: found[key] for key in value}
            assert found == value, (day, name)
