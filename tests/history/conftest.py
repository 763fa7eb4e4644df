import pytest

from support.garden import PLAN
from support.hooked import PLAN_TEXT, TODAY, signal_line


@pytest.fixture
def commit_plan(garden, today):
    """Call it with a plan's text: a garden where that is committed, with its fiches."""

    def commit(text=PLAN_TEXT):
        garden.write(PLAN, text)
        garden.run("update")
        garden.commit_all()
        return garden

    today(TODAY)
    garden.write("signals/log.jsonl", signal_line("2026-03-03") + signal_line("2026-03-06"))
    return commit
