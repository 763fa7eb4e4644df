import pytest

from support.garden import TestGarden


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ('\ntimzone = "UTC"', 2, "`timezone`"),
        ('timezone = "Paris"', 1, '"Europe/Paris"'),
        ('timezone = "america/new york"', 1, '"America/New_York"'),
        ('timezone = "../../etc/passwd"', 1, "time zone"),
        ("timezone = Europe/Paris", 1, "quotes"),
        ('locale\xa0= "fr"', 1, "no-break space"),
        ("locale = “fr”", 1, "typographic quote"),
        ('```toml\nlocale = "fr"\n```', 1, "code fence"),
        ('locale = "fr"\rfiches = "f"', 1, "CR alone"),
        ("day_starts = 4", 1, '"04:00"'),
        ('week_starts = "weekend"', 1, "weekday"),
        ('locale = "de"', 1, "fr or en"),
        ('notes = ["a",\n "../b"]', 2, "inside the garden"),
        ('signals = "data\\new"', 1, "forward slashes"),
        ('fiches = ""', 1, "plain text"),
        ('locale = "fr"\nlocale = "en"', 2, "twice"),
        ('[names]\n"Oméga 3" = "suplements"', 2, '"supplements"'),
        ('[feeds]\nstrava = ["sports", "reading"]', 2, "`categories`"),
        ('[aliases]\na = ["b"]\ntimezone = "UTC"', 3, "above the first table"),
        ("aliases = 3", 1, "[aliases]"),
        ('[store]\nsqlite = "x.db"', 1, "`query`"),
        ('[store]\npyhton = "a:B"', 2, "`python`"),
        ('[store]\npython = "store.py"', 2, "class"),
    ],
)
def test_a_bad_setting_is_one_line_with_its_cure(garden, text, line, says):
    garden.plan()
    garden.settings(text)
    (found,) = garden.run("lint", "--format", "json", code=1).json
    assert (found["path"], found["line"]) == ("adherence.toml", line)
    (message,) = garden.run("update", code=2).err.splitlines()
    assert f"adherence.toml:{line}:" in message
    assert says in message
    assert garden.snapshot() == {}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_as_windows_saves_them(garden, encoding):
    text = 'fiches = "privé\\\\fiches\\\\"\r\nday_starts = 04:00:00\r\nweek_starts = "Dimanche"\r\n'
    garden.write("adherence.toml", text.encode(encoding))
    garden.plan()
    garden.run("update")
    assert len(garden.snapshot("privé/fiches")) == 1
    assert garden.show("2026-03-04")["Cardio"]["period_start"] == "2026-03-01"


def test_a_folder_of_notes_that_does_not_exist(garden):
    garden.plan()
    garden.settings('notes = ["note"]')
    assert "`note`, which does not exist" in garden.run("lint", code=1).out


def test_a_named_plan_that_would_never_be_read(garden):
    garden.plan()
    assert "not tracked" not in garden.run("lint", "notes/sante.md").err
    garden.settings('exclude = ["notes/**"]')
    assert "notes/sante.md is not tracked" in garden.run("lint", "notes/sante.md").err


def test_the_root_is_the_nearest_settings_else_the_git_top(garden):
    garden.plan()
    below = TestGarden(garden.root / "notes" / "deep")
    assert below.show("2026-03-04") == {"presence": "quiet"}
    garden.git("init")
    assert below.show("2026-03-04")["Cardio"]["plan"] == "notes/sante.md"
    garden.write("notes/adherence.toml", "")
    assert below.show("2026-03-04")["Cardio"]["plan"] == "sante.md"


def test_a_garden_that_an_outer_repository_ignores_still_has_its_plans(garden):
    outer = TestGarden(garden.root.parent)
    outer.write(".gitignore", "*\n")
    outer.git("init")
    garden.settings("")
    garden.plan()
    assert "Cardio" in garden.show("2026-03-04")


@pytest.mark.parametrize("key", ["signals", "fiches", "journal"])
@pytest.mark.parametrize("folder", ["log.jsonl", "log.jsonl/2026"])
def test_a_file_where_a_folder_is_asked_for_is_refused_at_its_line(garden, key, folder):
    garden.plan()
    garden.write("log.jsonl", "")
    garden.settings(f'locale = "fr"\n{key} = "{folder}"\n')
    (found,) = garden.run("lint", "--format", "json", code=1).json
    assert (found["path"], found["line"], found["rule"]) == ("adherence.toml", 2, "settings")
    for verb in (["update"], ["show"], ["log", "sports"]):
        said = garden.run(*verb, code=2).err
        assert said.startswith(f"error: adherence.toml:2: `{key}` is `{folder}`, where there is a")
