"""What `--keep-history` writes. Today is Wednesday 11 March, and the week ends on the 15th."""

import re

import pytest

from support.garden import PLAN, TestGarden
from support.hooked import PLAN_TEXT, SECOND_PLAN

CARDIO = """\
  - pillar: Cardio
    signal_category: sports
    frequency: 2/week # pour commencer
"""
BREATHING = "  - {pillar: Respiration, signal_category: breathing, frequency: 1/day}\n"


def plan(*lines):
    body = "".join(line if line.endswith("\n") else f"{line}\n" for line in lines)
    return PLAN_TEXT.replace(CARDIO + BREATHING, body)


def keep(garden, typed):
    """The note once `typed` is dated, which must leave every fiche as it was."""
    before = garden.snapshot()
    garden.write(PLAN, typed)
    assert "0 fiches written" in garden.run("update", "--keep-history").out
    assert garden.snapshot() == before
    return (garden.root / PLAN).read_bytes() if isinstance(typed, bytes) else garden.read(PLAN)


@pytest.mark.parametrize(
    ("old", "new", "earlier"),
    [
        ("frequency: 2/week", "frequency: 3/week", "until: 2026-03-15, frequency: 2/week"),
        ("frequency: 2/week", "frequency: 1/week", "until: 2026-03-10, frequency: 2/week"),
        ("frequency: 8/month", "frequency: 9/month", "until: 2026-03-31, frequency: 8/month"),
        ("frequency: 1/day", "frequency: 2/day", "until: 2026-03-10, frequency: 1/day"),
        ("frequency: 1/day", "frequency: 3/week", "until: 2026-03-10, frequency: 1/day"),
        ("frequency: 2/week", "frequency: 1/day", "until: 2026-03-15, frequency: 2/week"),
        ("max_per_day: 2", "max_per_day: 1", "until: 2026-03-10, max_per_day: 2"),
        ("max_per_week: 2", "max_per_week: 1", "until: 2026-03-15, max_per_week: 2"),
        (
            "frequency: 2/week",
            "frequency: 2/week, duration_min: 30",
            "until: 2026-03-15, duration_min: null",
        ),
        (
            "frequency: 2/week",
            "max_per_day: 1",
            "until: 2026-03-15, frequency: 2/week, max_per_day: null",
        ),
        ("frequency: 2/week", "frequency: 2×/semaine", None),
    ],
)
def test_when_a_changed_target_starts(commit_plan, old, new, earlier):
    def with_target(target):
        return plan(f"  - {{pillar: Cardio, signal_category: sports, {target}}}")

    dated = keep(commit_plan(with_target(old)), with_target(new))
    assert dated == with_target(f"{new}, earlier: [{{{earlier}}}]" if earlier else new)


def test_a_raised_target_starts_today_when_the_week_does(commit_plan, today):
    today("2026-03-16")
    assert "until: 2026-03-15" in keep(commit_plan(), PLAN_TEXT.replace("2/week", "3/week"))


def test_weeks_start_when_the_settings_say(garden, commit_plan):
    garden.settings('week_starts = "sunday"\n')
    assert "until: 2026-03-14" in keep(commit_plan(), PLAN_TEXT.replace("2/week", "3/week"))


def test_a_renamed_pillar(commit_plan):
    renamed = CARDIO.replace("Cardio", "Endurance")
    assert keep(commit_plan(), plan(renamed, BREATHING)) == plan(
        renamed, "    earlier:", "      - {until: 2026-03-10, pillar: Cardio}", BREATHING
    )


def test_an_added_pillar_starts_today(commit_plan):
    assert keep(commit_plan(plan(BREATHING)), PLAN_TEXT) == plan(
        CARDIO, "    since: 2026-03-11", BREATHING
    )


def test_an_added_pillar_with_older_signals_adds_no_earlier_fiche(garden, commit_plan):
    garden.signals([{"time": "2026-01-05", "category": "breathing"}], "signals/old.jsonl")
    undated = PLAN_TEXT.replace("coaching_since: 2026-03-02\n", "")
    assert "since: 2026-03-11" in keep(commit_plan(undated.replace(BREATHING, "")), undated)


def test_an_added_plan_starts_today(commit_plan):
    garden = commit_plan()
    garden.write("notes/tabac.md", SECOND_PLAN)
    assert keep(garden, PLAN_TEXT) == PLAN_TEXT
    assert "max_per_day: 0, since: 2026-03-11}" in garden.read("notes/tabac.md")


def test_a_removed_pillar_comes_back_with_its_comments_and_runs_to_the_weeks_end(commit_plan):
    assert keep(commit_plan(), plan(BREATHING)) == plan(CARDIO, "    until: 2026-03-15", BREATHING)


def test_a_removed_pillar_that_a_constraint_forbids_ends_yesterday(commit_plan):
    garden = commit_plan(PLAN_TEXT.replace("Cardio", "Course"))
    knee = {"id": "genou", "kind": "constraint", "text": "Genou", "severity": "hard"}
    garden.state([knee | {"forbids": ["course"], "since": "2026-03-11"}])
    garden.write(PLAN, plan(BREATHING))
    garden.run("update", "--keep-history")
    assert "until: 2026-03-10" in garden.read(PLAN)
    assert garden.show("2026-03-08")["Course"]["status"] == "met"


def test_a_plan_that_is_ended_in_mid_week_lets_the_week_finish(commit_plan):
    def ended(text):
        return text.replace("coaching_metrics", "coaching_until: 2026-03-10\ncoaching_metrics")

    assert keep(commit_plan(), ended(PLAN_TEXT)) == ended(
        plan(CARDIO, "    until: 2026-03-15", BREATHING)
    )


def test_a_start_that_was_moved_to_today_is_restored(commit_plan):
    assert keep(commit_plan(), PLAN_TEXT.replace("03-02", "03-11")) == PLAN_TEXT


def test_an_earlier_entry_is_added_to_in_place(commit_plan):
    def with_earlier(frequency, duration, *more):
        entry = CARDIO.replace("2/week", frequency) + f"    duration_min: {duration}\n"
        return plan(entry, "    earlier:", "    - until: 2026-03-15 # la grippe", *more)

    garden = commit_plan(with_earlier("3/week", 20, "      frequency: 2/week"))
    assert keep(garden, with_earlier("3/week", 30, "      frequency: 2/week")) == with_earlier(
        "3/week", 30, "      frequency: 2/week", "      duration_min: 20"
    )


def test_what_an_anchor_gains_does_not_reach_the_entries_that_merge_it(commit_plan):
    def anchored(first, second=""):
        return plan(
            f"  - &base {{pillar: A, signal_category: sports, frequency: {first}}}",
            f"  - {{<<: *base, pillar: B, frequency: 1/week{second}}}",
        )

    assert keep(commit_plan(anchored("2/week")), anchored("3/week")) == anchored(
        "3/week, earlier: [{until: 2026-03-15, frequency: 2/week}]", ", earlier: []"
    )


def test_past_adjustments_are_put_back_once_and_coming_ones_are_left(commit_plan):
    def adjusted(name, *days):
        lines = (f"  - {{pillar: {name}, date: {day}, action: rest}}" for day in days)
        return plan(BREATHING.replace("Respiration", name), "coaching_adjustments:", *lines)

    garden = commit_plan(adjusted("Respiration", "2026-03-04", "2026-03-05", "2026-03-20"))
    dated = keep(garden, adjusted("Souffle", "2026-03-05", "2026-03-21"))
    assert re.findall(r"date: 2026-03-(..)", dated) == ["05", "21", "04"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_note_keeps_its_encoding(commit_plan, encoding):
    text = PLAN_TEXT.replace("Cardio", "Cœur").replace("\n", "\r\n")
    dated = keep(
        commit_plan(text.encode(encoding)), text.replace("1/day", "2/day").encode(encoding)
    )
    earlier = "2/day, earlier: [{until: 2026-03-10, frequency: 1/day}]"
    assert dated == text.replace("1/day", earlier).encode(encoding)


def test_in_a_shallow_clone_with_ignored_fiches_that_were_regenerated(garden, commit_plan):
    garden.write(".gitignore", "fiches/\n")
    commit_plan().commit_all()
    garden.git("clone", "--quiet", "--depth=1", garden.root.as_uri(), "../clone")
    clone = TestGarden(garden.root.parent / "clone")
    clone.edit(PLAN, "2/week", "3/week")
    clone.run("update")
    assert clone.snapshot() != garden.snapshot()
    clone.run("update", "--keep-history")
    assert clone.snapshot() == garden.snapshot()


TOML_PLAN = """\
+++
tags = ["coaching"]
coaching_since = 2026-03-02

[[coaching_metrics]]
pillar = "Cardio"
signal_category = "sports"
frequency = "2/week"
+++
"""


def test_for_toml_it_says_what_to_write_and_that_keeps_the_past(commit_plan):
    garden = commit_plan(TOML_PLAN)
    typed = TOML_PLAN.replace("2/week", "3/week")
    garden.write(PLAN, typed)
    refusal = garden.run("update", "--keep-history", code=2).err
    assert garden.read(PLAN) == typed
    (line,) = re.findall(r"in the pillar `Cardio`, write `(.*)`", refusal)
    assert line == 'earlier = [{until = 2026-03-15, frequency = "2/week"}]'
    followed = typed.replace('"3/week"', f'"3/week"\n{line}')
    assert keep(garden, followed) == followed


def test_toml_cannot_say_that_a_key_is_new(commit_plan):
    garden = commit_plan(TOML_PLAN)
    garden.edit(PLAN, "frequency", "duration_min = 30\nfrequency")
    assert "TOML has no `null`" in garden.run("update", "--keep-history", code=2).err


def test_a_pillar_that_resumes_after_a_gap_is_refused_and_nothing_changes(commit_plan):
    garden = commit_plan(plan(CARDIO, BREATHING.replace("}", ", until: 2026-03-04}")))
    before = garden.snapshot()
    typed = PLAN_TEXT.replace("2/week", "3/week")
    garden.write(PLAN, typed)
    assert "a new name" in garden.run("update", "--keep-history", code=2).err
    assert (garden.read(PLAN), garden.snapshot()) == (typed, before)
    dated = keep(garden, plan(CARDIO, BREATHING.replace("Respiration", "Souffle")))
    assert re.findall(r"(?:since|until): 2026-03-(..)}", dated) == ["04", "11"]


def test_a_new_adjustment_of_a_past_day_is_refused(commit_plan):
    garden = commit_plan()
    rest = "coaching_adjustments: [{pillar: Respiration, date: 2026-03-04, action: rest}]"
    garden.write(PLAN, plan(CARDIO, BREATHING, rest))
    assert "1 closed period" in garden.run("update", "--keep-history", code=2).err


def test_it_needs_a_commit(garden):
    garden.write(PLAN, PLAN_TEXT)
    assert "there is none" in garden.run("update", "--keep-history", code=2).err


def test_a_pillar_is_renamed_along_with_its_pause(commit_plan, garden):
    week = {"since": "2026-03-02", "until": "2026-03-08"}
    garden.state([{"id": "trip", "kind": "pause", "pillars": ["Cardio"], **week}])
    commit_plan()
    garden.edit("notes/etat.md", "Cardio", "Endurance")
    garden.edit(PLAN, "Cardio", "Endurance")
    assert "pillar: Cardio" in keep(garden, garden.read(PLAN))


FIXED_DAYS = "  - {pillar: Cardio, signal_category: sports, frequency: 2/week, days: [mon, wed]}"


def adjusted(action, *metrics):
    entry = f"  - {{pillar: Cardio, date: 2026-03-04, action: {action}}}"
    return plan(*metrics, BREATHING, "coaching_adjustments:", entry)


@pytest.mark.parametrize("action", ["rest", "move, to: 2026-03-06", "resize, duration_min: 10"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("mon, wed", "tue, fri"),
        ("mon, wed", "wed, fri"),
        ("frequency: 2/week, days: [mon, wed]", "minutes_per_week: 90"),
        ("frequency: 2/week, days: [mon, wed]", "max_per_week: 2"),
        ("{pillar: Cardio, signal", "{pillar: Endurance, signal"),
        (f"{FIXED_DAYS}\n", ""),
    ],
)
def test_a_past_adjustment_stays_with_the_target_of_its_day(commit_plan, action, old, new):
    committed = adjusted(action, FIXED_DAYS)
    assert old in committed
    garden = commit_plan(committed)
    assert f"action: {action}" in keep(garden, committed.replace(old, new))
    garden.run("lint")


@pytest.mark.parametrize("days", ["tue, fri", "mon, wed"])
def test_a_coming_adjustment_must_fit_the_new_target(commit_plan, days):
    garden = commit_plan(plan(FIXED_DAYS, BREATHING))
    typed = adjusted("rest", FIXED_DAYS.replace("mon, wed", days)).replace("03-04", "03-19")
    garden.write(PLAN, typed)
    said = garden.run("update", "--keep-history", code=1).err
    assert said.startswith(f"{PLAN}:8:28: error[bad-adjustment]")
    assert garden.read(PLAN) == typed
