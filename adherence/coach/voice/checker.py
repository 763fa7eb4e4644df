"""Finding the listed faults in a text. Both languages apply, as notes often mix them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from adherence.coach.voice.patterns import Pattern, all_patterns
from adherence.coach.voice.prose import Prose, letters_of

_CUES = re.compile(r"<(?![!=])([^>]+)>")
_LONGEST_CUE = 16


class Fault(NamedTuple):
    start: int
    end: int
    rule: str
    locale: str


def find_faults(prose: Prose) -> list[Fault]:
    """In the order of the text. Of two that overlap, the graver is kept."""
    taken = bytearray(len(prose.text))
    kept = []
    for index in sorted(set().union(*map(_cued_by, prose.words))):
        for fault in matches(prose, all_patterns()[index]):
            if not any(taken[fault.start : fault.end]):
                taken[fault.start : fault.end] = b"\1" * (fault.end - fault.start)
                kept.append(fault)
    return sorted(kept)


def matches(prose: Prose, pattern: Pattern) -> Iterator[Fault]:
    for found in _compiled(pattern.phrase).finditer(prose.flat):
        sentence = prose.sentence_around(*found.span())
        cleared = any(re.search(each, sentence) for each in pattern.unless)
        if not cleared and prose.is_own(found.start()):
            yield Fault(*found.span(), pattern.rule, pattern.locale)


@cache
def _compiled(phrase: str) -> re.Pattern[str]:
    spaced = _CUES.sub(r"(?:\1)", phrase).replace(" ", " ++").replace("'", "' *+")
    return re.compile(rf"\b(?:{spaced})(?!\w)")


@cache
def _patterns_by_cue() -> dict[str, set[int]]:
    by_cue = defaultdict(set)
    for index, pattern in enumerate(all_patterns()):
        for group in _CUES.findall(pattern.phrase):
            for choice in group.split("|"):
                by_cue[max(letters_of(choice).split(), key=len)[:_LONGEST_CUE]].add(index)
    return dict(by_cue)


@lru_cache(maxsize=65536)
def _cued_by(word: str) -> frozenset[int]:
    by_cue = _patterns_by_cue()
    starts = (word[:length] for length in range(1, min(len(word), _LONGEST_CUE) + 1))
    return frozenset(index for start in starts for index in by_cue.get(start, ()))
