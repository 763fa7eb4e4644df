"""What users stored with a release opens whole in every later one.

Each `format-N` folder is a garden as that release left it, with the `signals.json` that it listed
and an export that it had imported. Never change one: add another.
"""

import json
import re
import shutil
from pathlib import Path

import pytest

from support.garden import TestGarden

FROZEN = sorted(Path(__file__).parent.glob("format-*"))


@pytest.fixture(params=FROZEN, ids=lambda folder: folder.name)
def frozen(request, tmp_path, today):
    today("2026-03-09")
    return TestGarden(shutil.copytree(request.param, tmp_path / "garden"))


def holds(now, then):
    """Whether `now` says all that `then` said. It may have more keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def parts(fiche):
    _, comment, users_text = re.split(rb"<!-- adherence: | -->", fiche, maxsplit=2)
    data = json.loads(comment)
    del data["revision"], data["digest"]
    return data, users_text


def test_plans_state_and_settings_have_no_error(frozen):
    assert "2 valid plans" in frozen.run("lint").err
    facts = frozen.run("brief", "--format", "json").json["facts"]
    assert {"knee", "drink", "ldl", "baby", "hills", "early", "slow"} <= {f["id"] for f in facts}


def test_every_signal_is_read_with_the_same_id_and_day(frozen):
    listed = json.loads(frozen.read("signals.json"))
    assert holds(frozen.run("signals", "--format", "json").json, listed)
    frozen.run("import", "export.csv")
    frozen.run("update")
    assert holds(frozen.run("signals", "--format", "json").json, listed)


def test_fiches_keep_their_verdicts_and_the_users_text(frozen):
    before = frozen.snapshot()
    assert frozen.run("update").err == ""
    after = frozen.snapshot()
    assert before.keys() == after.keys()
    for name, fiche in before.items():
        (data, users_text), (old_data, old_text) = parts(after[name]), parts(fiche)
        assert holds(data, old_data), name
        assert users_text == old_text


def test_a_fiche_changes_only_with_a_higher_revision(frozen):
    before = frozen.snapshot()
    frozen.run("update")
    for name, fiche in frozen.snapshot().items():
        now, then = (
            int(re.search(rb'"revision":(\d+)', each)[1]) for each in (fiche, before[name])
        )
        assert fiche == before[name] or now > then, f"{name} changed: raise REVISION"


def test_the_calendar_reads_the_fiches_as_they_were_stored(frozen):
    assert frozen.run("calendar", "--out", "page").err == ""
    assert "Belle sortie au bord du canal" in frozen.read("page/index.html")
