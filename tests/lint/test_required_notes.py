import pytest

from support.garden import PLAN, cases

CASES = cases("lint")


def each_with(key):
    chosen = [case for case in CASES["cases"] if key in case]
    return pytest.mark.parametrize("case", chosen, ids=lambda case: case["name"])


def write_edited(garden, case):
    text = CASES["base"]
    for old, new in case["edit"]:
        assert old in text
        text = text.replace(old, new)
    garden.write(PLAN, text)


@each_with("same")
def test_same_verdicts_as_the_base(garden, case):
    garden.signals(
        {"time": "2026-03-03", "category": "sports", "duration_min": n} for n in (25, 30)
    )
    garden.write(PLAN, CASES["base"])
    expected = garden.show("2026-03-08")
    write_edited(garden, case)
    assert garden.run("lint", "--format", "json").json == []
    assert garden.show("2026-03-08") == expected


@each_with("error_lines")
def test_one_error_on_the_right_line(garden, case):
    write_edited(garden, case)
    (found,) = garden.run("lint", "--format", "json", code=1).json
    assert found["severity"] == "error"
    assert found["line"] in case["error_lines"]
    assert case["says"] in found["message"] + found["hint"]


@each_with("ignored")
def test_other_notes_get_no_diagnostic(garden, case):
    write_edited(garden, case)
    assert garden.run("lint", "--format", "json").json == []
    assert garden.show("2026-03-08") == {"presence": "quiet"}
