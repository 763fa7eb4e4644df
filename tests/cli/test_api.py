from datetime import UTC, date, datetime

import pytest

import adherence
from support.garden import PLAN


def test_a_program_gets_what_the_command_prints(garden):
    garden.plan()
    garden.signals([{"time": "2026-11-29", "category": "sports", "activity": "vélo"}])
    opened = adherence.Garden(garden.root)
    assert opened.lint() == []
    assert (
        opened.judge(date(2026, 11, 29))
        == garden.run("show", "2026-11-29", "--format", "json").json
    )
    assert opened.check().problems
    assert opened.update().written == [garden.fiche_path(f"2026-11-{day}") for day in (29, 30)]
    assert opened.check() == adherence.UpdateResult(unchanged=2)


def test_a_garden_is_a_signal_store_whose_until_is_exclusive(garden):
    garden.settings('timezone = "Europe/Paris"')
    times = ["2026-03-02T00:59:00+01:00", "2026-03-02T01:00", "2026-03-03", "2026-03-03T00:00:00Z"]
    garden.signals({"id": n, "time": time, "category": "sports"} for n, time in enumerate(times))
    store = adherence.Garden(garden.root)
    assert isinstance(store, adherence.SignalStore)
    found = store.list_signals(datetime(2026, 3, 2, tzinfo=UTC), datetime(2026, 3, 3, tzinfo=UTC))
    assert [signal.id for signal in found] == ["1", "2"]


def test_bad_input_raises_the_one_error_type(garden):
    garden.plan()
    garden.edit(PLAN, "frequency", "frequence")
    opened = adherence.Garden(garden.root)
    (diagnostic,) = opened.lint()
    with pytest.raises(adherence.AdherenceError) as raised:
        opened.update()
    assert (raised.value.path, raised.value.line) == (PLAN, diagnostic.line)
