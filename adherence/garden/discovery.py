"""Finding the notes that are, or were meant to be, plans or the state note."""

import posixpath
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Any

from adherence.garden.document import Document, KeyPath, Unreadable
from adherence.garden.layout import METRICS_KEY, SETTINGS_FILE, STATE_KEY, is_note, is_under
from adherence.garden.notes import read_note
from adherence.garden.sniff import may_be_ours, meant_key, stray_metrics
from adherence.garden.tree import Tree
from adherence.settings import Settings


def note_paths(tree: Tree, settings: Settings) -> list[str]:
    """Where a plan could be."""
    return _searched(tree.listed(), settings)


def ignored_state_note(tree: Tree, settings: Settings) -> Document | None:
    """A note that would be the state note, if git did not ignore it."""
    disk = Tree(tree.root)
    for path in _searched(disk.ignored(), settings):
        with suppress(OSError):
            for note in our_notes(disk.read_all([path])):
                if isinstance(note.data, dict) and STATE_KEY in note.data:
                    return note
    return None


def _searched(listed: list[str], settings: Settings) -> list[str]:
    """A folder with settings of its own is another garden."""
    others = tuple(
        path.removesuffix(SETTINGS_FILE) for path in listed if path.endswith(f"/{SETTINGS_FILE}")
    )
    return [path for path in listed if is_searched(path, settings) and not path.startswith(others)]


def is_searched(path: str, settings: Settings) -> bool:
    if not is_note(path):
        return False
    if "." not in settings.notes and not any(is_under(path, folder) for folder in settings.notes):
        return False
    return not (settings.exclude and any(_excludes(pattern, path) for pattern in settings.exclude))


def _excludes(pattern: str, path: str) -> bool:
    if "/" not in pattern and fnmatchcase(posixpath.basename(path), pattern):
        return True
    spellings = {pattern, pattern.replace("**/", "")}
    return any(fnmatchcase(path, each) or fnmatchcase(path, f"{each}/*") for each in spellings)


def our_notes(files: Iterable[tuple[str, bytes]]) -> list[Document]:
    """The would-be plans and state notes among these files, parsed."""
    notes = (read_note(path, content) for path, content in files if may_be_ours(content))
    return list(filter(_is_ours, notes))


def _is_ours(note: Document) -> bool:
    """Metrics outside the frontmatter become the note's `fault`."""
    if note.fault or any(our_keys(note.data)):
        return True
    if (offset := stray_metrics(note.text)) is not None:
        cause = f"`{METRICS_KEY}` stands outside the frontmatter, where nothing reads it"
        cure = (
            "Make `---` the file's first line, with no text or code block around the note, "
            "and put the closing `---` after the last key."
        )
        note.fault = Unreadable("misplaced-key", offset, cause, cure)
    return bool(note.fault) or _is_prose(note)


def our_keys(data: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    """Each key, at any depth, that is one of our two or a near miss, with the key that it means."""
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from our_keys(item, (*path, index))
    elif isinstance(data, dict):
        for key, value in data.items():
            if meant := meant_key(key):
                yield (*path, key), meant
            elif METRICS_KEY not in data and _lists_metrics(value):
                yield (*path, key), METRICS_KEY
            else:
                yield from our_keys(value, (*path, key))


def _lists_metrics(value: Any) -> bool:
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, dict) and {"pillar", "signal_category"} <= first.keys()


def _is_prose(note: Document) -> bool:
    """Frontmatter whose colons all lack their space parses as one piece of text."""
    return isinstance(note.data, str) and ":" in note.data
