"""Adding signals to the embedded store without ever losing one.

A hook runner stashes unstaged changes and may roll tracked files back, which erases a line that
was appended meanwhile. It leaves untracked files alone. So each writer adds a new file to the
inbox, and `fold` later copies its lines into the monthly files. A repeat counts once.
"""

import os
from collections import defaultdict
from collections.abc import Iterable

from adherence.garden.tree import StagedTree, Tree
from adherence.garden.writing import locked, write_whole
from adherence.settings import Settings
from adherence.signals.records import Retraction, parse_line, to_line
from adherence.signals.signal import Signal
from adherence.signals.store import EmbeddedStore, read_lines

Lines = dict[str, list[str]]
"""Lines by the path of the file that they belong in."""


def append(tree: Tree, settings: Settings, entries: Iterable[Signal | Retraction]) -> None:
    """Store all of these entries, each with an id, or none. They are on disk on return."""

    def checked(entry: Signal | Retraction) -> bytes:
        line = to_line(entry)
        parse_line(line)
        return f"{line}\n".encode()

    name = f"{os.urandom(8).hex()}.jsonl"
    write_whole(tree.root / settings.signals / "inbox" / name, map(checked, entries))


def fold(tree: Tree, settings: Settings) -> None:
    """Copy the inbox into the monthly files, and delete what no rollback can lose any more."""
    if not _waiting(tree, settings):
        return
    with locked(tree.root):
        sorted_files = {
            path: lines
            for path, content in tree.read_all(_waiting(tree, settings))
            if (lines := _by_destination(path, content, settings))
        }
        arriving: Lines = defaultdict(list)
        for lines in sorted_files.values():
            for destination, added in lines.items():
                arriving[destination] += added
        keep_merges_whole(tree, settings)
        for destination, added in arriving.items():
            _add_lines(tree, destination, added, settings)
        safe = {destination: _safe_lines(tree, destination) for destination in arriving}
        for path, lines in sorted_files.items():
            if all(safe[destination].issuperset(lines[destination]) for destination in lines):
                (tree.root / path).unlink()


def keep_merges_whole(tree: Tree, settings: Settings) -> bool:
    """Have git merge two machines' signals by keeping the lines of both. True if that is new."""
    path = tree.root / settings.signals / ".gitattributes"
    if path.exists():
        return False
    write_whole(path, b"*.jsonl merge=union\n")
    return True


def _waiting(tree: Tree, settings: Settings) -> list[str]:
    paths = EmbeddedStore(tree, settings).paths()
    return [path for path in paths if path.rpartition("/")[0] == f"{settings.signals}/inbox"]


def _by_destination(path: str, content: bytes, settings: Settings) -> Lines:
    """Nothing for a file with a signal that has no id: its copy would count a second time."""
    lines: Lines = defaultdict(list)
    for _, line, entry in read_lines(path, content):
        if not entry.id:
            return {}
        name = (
            f"{settings.clock.day_of(entry.time):%Y-%m}"
            if isinstance(entry, Signal)
            else "retracted"
        )
        lines[f"{settings.signals}/{name}.jsonl"].append(line)
    return lines


def _add_lines(tree: Tree, path: str, added: list[str], settings: Settings) -> None:
    present = [(line, entry) for _, line, entry in read_lines(path, tree.read(path) or b"")]
    missing = set(added).difference(line for line, _ in present)
    if not missing:
        return

    def order(item: tuple[str, Signal | Retraction]) -> tuple[float, str]:
        line, entry = item
        if isinstance(entry, Retraction):
            return 0, line
        return settings.clock.instant(entry.time).timestamp(), line

    merged = sorted(present + [(line, parse_line(line)) for line in missing], key=order)
    write_whole(tree.root / path, "".join(f"{line}\n" for line, _ in merged).encode())


def _safe_lines(tree: Tree, path: str) -> set[str]:
    """The lines that the file has now and would still have after a rollback to the index."""
    versions = [tree.read(path) or b""]
    if tree.repository and (staged := StagedTree(tree.root).read(path)) is not None:
        versions.append(staged)
    return set.intersection(*({line for _, line, _ in read_lines(path, v)} for v in versions))
