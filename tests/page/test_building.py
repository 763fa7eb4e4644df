import json
import re
import shutil
import tomllib
from string import Formatter

import pytest

from adherence_site.page import CLEAR_MARKER, build_page
from support.calendar import DRINK, RUN, SIT, built, live, logs, march
from support.decade import lay_out_years
from support.garden import PLAN
from support.programs import PROJECT

DAY = "2026-03-04"


@pytest.fixture
def week(garden):
    metrics = [SIT | {"slots": ["morning"]}, RUN | {"days": ["mon", "wed", "sat"]}, DRINK]
    return live(garden, metrics, logs("meditation", [2, 4]) + logs("sports", [3]), until=5)


def test_the_page_comes_from_the_fiches_alone_and_reads_no_clock(week, today):
    before = built(week).read_bytes()
    week.write(PLAN, "---\ncoaching_metrics: [\n---\n")
    week.write("signals/log.jsonl", "not json")
    today("not even a date")
    assert built(week).read_bytes() == before
    shutil.rmtree(week.root / "notes")
    shutil.rmtree(week.root / "signals")
    (week.root / "adherence.toml").unlink()  # the language is then the fiches' own
    assert built(week).read_bytes() == before


def test_the_head_is_neutral_and_strict(demo_page):
    head = demo_page.read_text("utf-8").partition("<style>")[0]
    assert '<html lang="fr">' in head
    assert "<title>Calendrier</title>" in head
    assert '<meta name="robots" content="noindex' in head
    assert "default-src 'none'" in head
    assert "unsafe" not in head


def test_the_demo_says_where_its_page_is(garden):
    page = garden.root.resolve() / "demo" / "calendar" / "index.html"
    assert str(page) in garden.run("demo").out
    assert CLEAR_MARKER in page.read_text("utf-8")


def test_no_fiche_gives_a_helpful_page(garden):
    assert "adherence update" in garden.run("calendar", "--out", "out").err
    page = garden.read("out/index.html")
    assert "Pas encore de fiche" in page
    assert CLEAR_MARKER in page


def test_another_index_is_never_overwritten(week):
    week.write("site/index.html", "<h1>My garden</h1>")
    assert "not a calendar" in week.run("calendar", "--out", "site", code=2).err
    assert week.read("site/index.html") == "<h1>My garden</h1>"
    assert PLAN in week.run("calendar", "--out", PLAN, code=2).err


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: b"",
        lambda text: b"\xff\xfe\x00binary\x9f",
        lambda text: "Just a note of mine.",
        lambda text: text[: text.index('"count"')],
        lambda text: text.replace(f'"date":"{DAY}"', '"date":"2026-03-03"'),
        lambda text: text.replace('"format":1', '"format":2'),
        lambda text: f"<<<<<<< ours\n{text}=======\n{text}>>>>>>> theirs\n",
    ],
    ids=["empty", "binary", "no comment", "cut", "copied", "format", "conflict"],
)
def test_a_damaged_fiche_is_named_and_the_rest_still_shows(week, damage):
    week.write(week.fiche_path(DAY), damage(week.fiche(DAY)))
    (warning,) = week.run("calendar", "--out", "out").err.splitlines()
    assert warning.startswith(f"warning: {week.fiche_path(DAY)}: ")
    page = week.read("out/index.html")
    assert f">coaching-adherence-{DAY}.md</a>" in page
    assert f"<a href=#{DAY} class=unknown" in page
    assert "Left out: 1 day without data" in page


def test_a_damaged_fiche_keeps_its_notes_even_when_it_is_the_only_one(garden):
    garden.write(garden.fiche_path(DAY), "## Sit\n<!-- adherence: {oops -->\nSlept well.\n")
    assert "<p>Slept well.</p>" in built(garden).read_text("utf-8")


def test_a_later_release_is_told_from_damage(week):
    text = re.sub(r'"revision":\d+', '"revision":999', week.fiche(DAY))
    week.write(week.fiche_path(DAY), text.replace('"status":"met"', '"status":"splendid"'))
    assert "Upgrade" in week.run("calendar", "--out", "out").err


def test_a_windows_checkout_gives_the_same_page(week):
    week.append(week.fiche_path(DAY), "\nFirst line\nsecond, déjà.\n")
    before = built(week).read_bytes()
    for name, content in week.snapshot().items():
        week.write(f"fiches/{name}", b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"))
    assert built(week).read_bytes() == before


GONE = object()
WRONG = [GONE, None, True, -1, 0, 1e300, float("nan"), 10**400, "\ud800", [[]], {"a": {}}]
MISPLACED = ["exceeded", "open", "absent", "1900-01-01", "2/month"]


def variants(value):
    """`value` with one part, however deep, removed or replaced."""
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        others = MISPLACED if isinstance(value[key], str) else []
        deeper = () if key == "signals" else variants(value[key])
        for other in [*WRONG, *others, *deeper]:
            copy = value.copy()
            copy[key] = other
            if other is GONE:
                del copy[key]
            yield copy


def test_no_wrong_value_anywhere_in_the_newest_fiche_stops_the_page(garden):
    metrics = [RUN | {"frequency": "1/week", "days": ["mon"]}, DRINK | {"unit": "cl"}]
    live(garden, metrics, logs("sports", [3]), until=3)
    path = garden.fiche_path(march(3))
    text, comment = garden.fiche(march(3)).split("<!-- adherence: ")
    named = 0
    for data in variants(json.loads(comment.removesuffix(" -->\n")) | {"message": "Hello"}):
        garden.write(path, f"{text}<!-- adherence: {json.dumps(data)} -->\n")
        warnings = build_page(garden.root).warnings
        assert all(each.startswith(path) for each in warnings)
        named += len(warnings)
    assert named > 300


def test_both_languages_have_the_same_entries_and_fields():
    def fields(locale):
        source = PROJECT / "adherence" / "wording" / locale / "page.toml"
        return {
            key: {
                field
                for text in (entry.values() if isinstance(entry, dict) else [entry])
                for _, field, _, _ in Formatter().parse(text)
                if field
            }
            for key, entry in tomllib.loads(source.read_text("utf-8")).items()
        }

    assert fields("fr") == fields("en")


def test_ten_busy_years_fit_in_five_megabytes(garden):
    lay_out_years(garden, 10)
    content = build_page(garden.root).content
    assert content.count(b"<article ") == 3652
    assert len(content) < 5_000_000
