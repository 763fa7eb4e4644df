"""Reading the fiches folder: all that the page knows."""

import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from adherence.clock import parse_day
from adherence.errors import AdherenceError
from adherence.fiches.file import Stored
from adherence.fiches.folder import FicheFolder
from adherence.garden.decoding import decode
from adherence.garden.layout import FICHE_NAME
from adherence.garden.settings_file import load_settings
from adherence.garden.tree import Tree
from adherence.settings import LOCALES, language_of
from adherence_site.page.records import Damaged, Record, read_record

_FRONTMATTER = re.compile(r"\A\s*---[ \t]*\r?\n(.*?)^---[ \t]*\r?$", re.DOTALL | re.MULTILINE)
_LOCALE = re.compile(r"^locale: *[\"']?([\w-]+)", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Sheet:
    """One day's file. `text` and `notes` are Markdown; a damaged one has no `record`."""

    text: str
    notes: str = ""
    message: str = ""
    record: Record | None = None
    locale: str | None = None


@dataclass(frozen=True)
class Shelf:
    sheets: dict[date, Sheet]
    """Oldest first."""
    damaged: dict[date, AdherenceError]
    locale: str
    week_starts: int


def read_shelf(root: Path) -> Shelf:
    tree = Tree(root)
    settings = load_settings(tree)
    folder = FicheFolder(tree, settings)
    files = folder.read()
    sheets, damaged = {}, {}
    for day in _days_named(folder):
        stored = files.pop(day, None)
        sheets[day] = _sheet(day, stored) if stored else Sheet("")
        if sheets[day].record is None:
            damaged[day] = _fault(stored).at(folder.path(day))
    written_in = next((each.locale for each in reversed(sheets.values()) if each.locale), None)
    return Shelf(sheets, damaged, settings.locale or written_in or LOCALES[0], settings.week_starts)


def _days_named(folder: FicheFolder) -> list[date]:
    """Empty files too, which `FicheFolder.read` passes over."""
    return [
        day
        for path in folder.tree.files(folder.folder)
        if (name := FICHE_NAME.fullmatch(path.rpartition("/")[2]))
        and (day := parse_day(name[1]))
        and path == folder.path(day)
    ]


def _sheet(day: date, stored: Stored) -> Sheet:
    text, notes = decode(stored.head).text, decode(stored.tail).text.strip("\r\n")
    locale = None
    if frontmatter := _FRONTMATTER.match(text):
        text = text[frontmatter.end() :]
        locale = (found := _LOCALE.search(frontmatter[1])) and language_of(found[1])
    try:
        record = None if stored.conflicted else read_record(day, stored.data)
    except Damaged:
        record = None
    message = (stored.data or {}).get("message", "")
    if not isinstance(message, str):
        message, record = "", None
    return Sheet(text, notes, message, record, locale)


def _fault(stored: Stored | None) -> AdherenceError:
    if stored and stored.payload is None:
        cure = "Give it another name, then run `adherence update`."
        return AdherenceError("this file has no data comment, so it is not a fiche", cure)
    if stored and stored.is_newer:
        return AdherenceError("a later release wrote this fiche", "Upgrade coaching-adherence.")
    cure = "Run `adherence update`, which writes it again and keeps your notes."
    return AdherenceError("this fiche is damaged, so its day counts for nothing", cure)
