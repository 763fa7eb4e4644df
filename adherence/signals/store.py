"""The embedded store: every `*.jsonl` under the signals folder."""

from collections.abc import Iterator

from adherence.errors import AdherenceError
from adherence.garden.decoding import decode
from adherence.garden.tree import Tree
from adherence.settings import Settings
from adherence.signals.ledger import Ledger
from adherence.signals.records import Retraction, parse_line
from adherence.signals.signal import Signal


class EmbeddedStore:
    def __init__(self, tree: Tree, settings: Settings) -> None:
        self._tree = tree
        self._settings = settings

    def paths(self) -> list[str]:
        # `._x.jsonl` is macOS metadata, and `.#x.jsonl` an editor's lock.
        return [
            path
            for path in self._tree.files(self._settings.signals)
            if path.lower().endswith(".jsonl") and not path.rpartition("/")[2].startswith(".")
        ]

    def read_into(self, ledger: Ledger) -> None:
        for path, content in self._tree.read_all(self.paths()):
            for number, _, entry in read_lines(path, content):
                ledger.enter(entry, path, number)


def read_lines(path: str, content: bytes) -> Iterator[tuple[int, str, Signal | Retraction]]:
    """Each line that is not blank: its number, its text, and what it says."""
    text, encoding, _, damaged_at = decode(content)
    if damaged_at is not None:
        cause = f"this line is not valid {encoding.upper()}"
        line_number = text.count("\n", 0, damaged_at) + 1
        raise AdherenceError(cause, "Mend it, and save the file as UTF-8.", path, line_number)
    for number, raw in enumerate(text.split("\n"), 1):
        if line := raw.strip().lstrip("\ufeff"):
            try:
                yield number, line, parse_line(line)
            except AdherenceError as error:
                raise error.at(path, number) from None
