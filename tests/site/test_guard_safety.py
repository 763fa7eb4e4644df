"""The guard leaves no leak behind, loses nothing, and fails when it cannot do its job."""

import gzip
import zipfile

import pytest

from support.garden import TestGarden
from support.sites import FICHE, STATE_BODY, USERS_LINE, canaries, lived_in


@pytest.fixture
def garden(tmp_path):
    garden = lived_in(tmp_path / "garden", "notes")
    garden.write("dist/index.html", "<h1>Accueil</h1>")
    return garden


def withheld(garden):
    files = {}
    for path in (garden.root / ".adherence/withheld").iterdir():
        with zipfile.ZipFile(path) as archive:
            files |= {name: archive.read(name) for name in archive.namelist()}
    return files


def test_leaks_move_to_an_archive_that_git_ignores(garden):
    garden.commit_all()
    garden.write("dist/a/b.html", USERS_LINE)
    garden.write("dist/a/b.html.br", b"unreadable")
    garden.write("dist/sante.md", garden.read("notes/sante.md"))
    before = garden.snapshot("dist")
    assert ".adherence/withheld/" in garden.run("guard", "dist", code=1).err
    assert list(garden.snapshot("dist")) == ["index.html"]
    assert withheld(garden) | garden.snapshot("dist") == before
    assert garden.git("status", "--porcelain").out == ""


@pytest.mark.parametrize(
    "folder", [".", "..", "notes", "notes/fiches", "notes/signals/inbox", "notes/journal"]
)
def test_the_gardens_own_folders_are_refused(garden, folder):
    before = garden.snapshot(".")
    assert "garden's own files" in garden.run("guard", folder, code=2).err
    assert garden.snapshot(".") == before


@pytest.mark.parametrize(
    "files",
    [
        {"brouillon.md": f"Voir {FICHE}"},
        {"layout.html": "<main>", "moi.md": "---\nathlete_state: {level: hobbyist}\n---\n"},
    ],
)
def test_a_folder_of_sources_is_reported_and_left_alone(garden, files):
    for name, text in files.items():
        garden.write(f"src/{name}", text)
    before = garden.snapshot(".")
    assert "Nothing was moved" in garden.run("guard", "src", code=1).err
    assert garden.snapshot(".") == before


def test_only_the_link_goes_when_the_site_links_to_private_files(garden):
    (garden.root / "dist/linked").symlink_to(garden.root / "notes")
    (garden.root / "dist/one.md").symlink_to(garden.root / "notes/etat.md")
    (garden.root / "dist/loop").symlink_to(garden.root / "dist")
    before = garden.snapshot("notes")
    assert f"linked/fiches/{FICHE}: " in garden.run("guard", "dist", code=1).out
    assert garden.snapshot("notes") == before
    assert sorted(each.name for each in (garden.root / "dist").iterdir()) == ["index.html", "loop"]


def test_nothing_leaves_the_site_unless_the_archive_is_written(garden):
    garden.write("dist/leak.html", USERS_LINE)
    garden.write(".adherence/withheld", "a file in the folder's way")
    assert "cannot write" in garden.run("guard", "dist", code=2).err
    assert garden.read("dist/leak.html") == USERS_LINE


def test_a_missing_or_empty_folder_fails(garden):
    assert "not a folder" in garden.run("guard", "dits", code=2).err
    (garden.root / "empty").mkdir()
    assert "Build the site first" in garden.run("guard", "empty", code=2).err


def nested(content, times):
    return nested(gzip.compress(content), times - 1) if times else content


@pytest.mark.parametrize(
    "content", [b"\x1f\x8b\x08" + b"\xff" * 30, b"PK\x03\x04 cut short", nested(b"deep", 9)]
)
def test_a_file_that_cannot_be_opened_fails(garden, content):
    garden.write("dist/packed", content)
    assert "packed: this is" in garden.run("guard", "dist", code=2).err


def test_faulty_settings_fail_and_leaks_still_go(garden):
    garden.write("adherence.toml", "fiches = [")
    assert "adherence.toml:1" in garden.run("guard", "dist", code=2).err
    garden.write("dist/leak.html", USERS_LINE)
    garden.run("guard", "dist", code=1)
    assert canaries(garden.root / "dist") == []


def test_the_garden_is_found_below_the_site(tmp_path):
    site = TestGarden(tmp_path)
    site.write("dist/index.html", STATE_BODY)
    assert "no garden here" in site.run("guard", "dist", code=2).err
    lived_in(tmp_path / "src/one")
    assert "the state note" in site.run("guard", "dist", code=1).out
    lived_in(tmp_path / "src/other")
    assert "several gardens" in site.run("guard", "dist", code=2).err
