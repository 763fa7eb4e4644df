"""A fiche's file: generated text, one comment line of data, then the user's own text."""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from adherence.fiches.data import Data, cited_signals
from adherence.fiches.escaping import as_comment_json

REVISION = 1
"""Raised whenever a release changes what is rendered."""

_COMMENT = re.compile(rb"^[ \t]*<!-- adherence:([^\r\n]*?)(?:-->|(?=[\r\n])|\Z)", re.MULTILINE)
_REVISION = re.compile(rb'"revision": ?([0-9]{1,9})')
_CONFLICT = re.compile(
    rb"^<{7}[^\n]*\n(.*?)(?:^\|{7}[^\n]*\n.*?)?^={7}\r?\n(.*?)^>{7}[^\n]*(?:\n|\Z)",
    re.MULTILINE | re.DOTALL,
)


def digest(text: str) -> str:
    """The same for two texts that differ only as a formatter or a CRLF checkout makes them."""
    normal = " ".join(text.removeprefix("\ufeff").replace("'", '"').split())
    return sha256(normal.encode(errors="replace")).hexdigest()[:16]


@dataclass(frozen=True)
class Fiche:
    """What the product generates for a day."""

    text: str
    data: Data

    @cached_property
    def digest(self) -> str:
        return digest(self.text)

    @cached_property
    def payload(self) -> bytes:
        return as_comment_json(self.data | {"revision": REVISION, "digest": self.digest}).encode()

    def content(self, replacing: "Stored | None" = None) -> bytes:
        """The whole file, with the line endings and the user's text of the one that it replaces."""
        generated = self.text.encode() + b"<!-- adherence: " + self.payload + b" -->"
        if replacing is None:
            return generated + b"\n"
        newline = b"\r\n" if b"\r\n" in replacing.head else b"\n"
        return generated.replace(b"\n", newline) + (replacing.tail or newline)


@dataclass(frozen=True)
class Stored:
    """A file at a fiche's path. With no `payload`, it is the user's own and not a fiche."""

    content: bytes
    head: bytes
    payload: bytes | None
    tail: bytes
    conflicted: bool = False

    @cached_property
    def text(self) -> str:
        return self.head.decode(errors="replace")

    @cached_property
    def data(self) -> Data | None:
        """None when the comment is damaged."""
        try:
            data = json.loads(self.payload or b"")
            cited_signals(data)
            named = all(
                isinstance(pillar[key], str)
                for pillar in data["pillars"]
                for key in ("plan", "pillar", "status")
            )
        except (ValueError, RecursionError, LookupError, TypeError, AttributeError):
            return None
        return data if named and isinstance(data["pillars"], list) else None

    @property
    def is_newer(self) -> bool:
        """Whether a later release wrote it, whose data this one may not understand."""
        found = _REVISION.search(self.payload or b"")
        return found is not None and int(found[1]) > REVISION

    @property
    def is_edited(self) -> bool:
        """Whether the generated part is no longer as it was written."""
        return self.conflicted or self.data is None or self.data.get("digest") != digest(self.text)

    @property
    def has_users_text(self) -> bool:
        return bool(self.tail.strip())

    def says(self, fiche: Fiche) -> bool:
        if self.conflicted or self.payload != fiche.payload:
            return False
        return self.text == fiche.text or digest(self.text) == fiche.digest


def parse(content: bytes) -> Stored | None:
    """None for an empty file, which is what a power cut can leave."""
    if not content.strip(b"\0 \t\r\n"):
        return None
    comment = _COMMENT.search(content)
    if comment is None:
        return Stored(content, content, None, b"")
    conflict = _CONFLICT.search(content) if b"<<<<<<<" in content else None
    if conflict and conflict.start() < comment.start():
        return _both_sides(content)
    return Stored(content, content[: comment.start()], comment[1].strip(), content[comment.end() :])


def _both_sides(content: bytes) -> Stored:
    """A fiche with a merge conflict in its generated part. The user's text of each side stays."""
    sides = [_CONFLICT.sub(side, content) for side in (rb"\1", rb"\2")]
    found = [(side, comment) for side in sides if (comment := _COMMENT.search(side))]
    if not found:
        return Stored(content, content, None, b"")
    tails = sorted((side[comment.end() :] for side, comment in found), key=len)
    tail = tails[-1] if tails[0].strip() in tails[-1] else b"".join(tails)
    side, comment = found[0]
    return Stored(content, side[: comment.start()], comment[1].strip(), tail, conflicted=True)
