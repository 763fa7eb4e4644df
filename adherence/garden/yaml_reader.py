"""YAML with positions, 1.2 scalars and size limits.

Values are built from the parser's events: its own composer recurses in C, which deep nesting
overflows, keeps only the last of two equal keys, and reads `1:30` as 90 and `no` as false.
"""

import re
from dataclasses import replace
from typing import Any

import yaml

from adherence.garden.document import (
    MAX_DEPTH,
    MAX_NODES,
    Document,
    Duplicate,
    KeyPath,
    Place,
    Span,
    Unreadable,
    too_deep,
    too_large,
)
from adherence.garden.yaml_faults import explain

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LINE_BREAK = re.compile(r"\r\n|[\n\r\x85\u2028\u2029]")
_CONSTANTS = {
    spelling: value
    for word, value in {"": None, "~": None, "null": None, "true": True, "false": False}.items()
    for spelling in (word, word.title(), word.upper())
}
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?(?:[0-9]{1,18}\.[0-9]*|\.[0-9]+)")

Places = dict[KeyPath, Place]
"""Where a value and all that it holds are written, by their paths from that value."""


def read_yaml(document: Document, block: Span) -> None:
    """Fill `document` from the YAML in `block`, or raise `Unreadable`."""
    reader = _Reader(document, block)
    try:
        document.data, document.places = reader.read()
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem):  # the scanner reads ahead, and has its own limit
            raise too_deep(reader.offset(error.problem_mark)) from None
        problem, context = (
            reader.offset(mark) if mark else None
            for mark in (error.problem_mark, error.context_mark)
        )
        raise explain(document, error, problem or block.start, context) from None
    except yaml.YAMLError:
        control = yaml.reader.Reader.NON_PRINTABLE.search(document.text, block.start)
        offset = control.start() if control else block.start
        cause = "the frontmatter holds a control character"
        raise Unreadable("syntax", offset, cause, "Delete it.") from None


class _Reader:
    def __init__(self, document: Document, block: Span) -> None:
        self.document = document
        breaks = _LINE_BREAK.finditer(document.text, *block)
        self.line_starts = [block.start, *(found.end() for found in breaks), block.end]
        self.events = yaml.parse(document.text[block.start : block.end], Loader=_Parser)
        self.anchors: dict[str, tuple[Any, Places]] = {}
        self.nodes = 0

    def offset(self, mark: Any) -> int:
        return int(self.line_starts[mark.line] + mark.column)

    def span(self, event: Any) -> Span:
        return Span(self.offset(event.start_mark), self.offset(event.end_mark))

    def read(self) -> tuple[Any, Places]:
        roots = [self.node(event, ()) for event in self.events if isinstance(event, yaml.NodeEvent)]
        if len(roots) > 1:
            cure = "Keep one block between two lines that hold only `---`."
            start = roots[1][1][()].value.start
            raise Unreadable("syntax", start, "a second YAML document starts here", cure)
        return roots[0] if roots else (None, {})

    def node(self, event: Any, path: KeyPath) -> tuple[Any, Places]:
        span = self.span(event)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, path)
        self.count(1, len(path), span.start)
        if isinstance(event, yaml.ScalarEvent):
            value, places = _scalar(event), dict[KeyPath, Place]({(): Place(span)})
        else:
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value, places, last = self.sequence(path) if is_list else self.mapping(path)
            # A block's end event stands after any comments that follow it.
            ends = [span.end, *(place.value.end for place in places.values() if not place.borrowed)]
            end = self.span(last).end if event.flow_style else max(ends)
            places[()] = Place(Span(span.start, end), flow=bool(event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = value, places
        return value, places

    def count(self, nodes: int, depth: int, offset: int) -> None:
        self.nodes += nodes
        if self.nodes > MAX_NODES:
            raise too_large(offset, f"{MAX_NODES:,} values, aliases expanded")
        if depth > MAX_DEPTH:
            raise too_deep(offset)

    def alias(self, event: Any, path: KeyPath) -> tuple[Any, Places]:
        span = self.span(event)
        if event.anchor not in self.anchors:
            cure = "Define the anchor above, or put the value in double quotes if it is text."
            raise Unreadable("syntax", span.start, "this alias refers to no anchor", cure)
        value, places = self.anchors[event.anchor]
        self.count(len(places), len(path) + max(map(len, places)), span.start)
        borrowed = {inner: replace(place, borrowed=True) for inner, place in places.items()}
        return value, borrowed | {(): Place(span)}

    def sequence(self, path: KeyPath) -> tuple[Any, Places, Any]:
        items: list[Any] = []
        places: Places = {}
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            value, inner = self.node(event, (*path, len(items)))
            places |= {(len(items), *below): place for below, place in inner.items()}
            items.append(value)
        return items, places, event

    def mapping(self, path: KeyPath) -> tuple[Any, Places, Any]:
        entries: dict[str, Any] = {}
        places: Places = {}
        keys: dict[str, Span] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key_span = self.node(event, (*path, ""))[1][()].value
            written = self.document.text[key_span.start : key_span.end]
            key = event.value if isinstance(event, yaml.ScalarEvent) else written
            value, inner = self.node(next(self.events), (*path, key))
            if key in keys:
                self.document.duplicates.append(Duplicate((*path, key), keys[key], key_span))
                continue
            keys[key] = key_span
            if key == "<<" and _merge(value, inner, entries, places):
                # Kept so that the mapping's span covers this line too.
                places[(key,)] = replace(inner[()], key=key_span)
                continue
            if key in entries:  # overrides a merged key
                places = {below: place for below, place in places.items() if below[0] != key}
            entries[key] = value
            places |= {(key, *below): place for below, place in inner.items()}
            places[(key,)] = replace(inner[()], key=key_span)
        return entries, places, event


def _merge(value: Any, inner: Places, entries: dict[str, Any], places: Places) -> bool:
    """Apply `<<`, unless its value is not made of mappings."""
    sources: dict[KeyPath, Any] = {(): value}
    if isinstance(value, list):
        sources = {(index,): item for index, item in enumerate(value)}
    if not all(isinstance(source, dict) for source in sources.values()):
        return False
    for prefix, source in sources.items():
        added = {key: item for key, item in source.items() if key not in entries}
        entries |= added
        for below, place in inner.items():
            rest = below[len(prefix) :]
            if below[: len(prefix)] == prefix and rest and rest[0] in added:
                places[rest] = replace(place, borrowed=True)
    return True


def _scalar(event: Any) -> Any:
    text = event.value
    if event.style or event.tag == "tag:yaml.org,2002:str":
        return text
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else _CONSTANTS.get(text, text)
