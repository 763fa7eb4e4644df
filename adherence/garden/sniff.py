"""Telling, without parsing it, whether a note could be a plan or the state note."""

import re
from functools import lru_cache

from adherence.garden.decoding import decode
from adherence.garden.layout import METRICS_KEY, STATE_KEY
from adherence.text import closest

_OPENING = re.compile(r"[\s\ufeff]*(?:---|\+\+\+)")
# What a language model leaves when it drops the opening fence, or wraps its answer in a code block.
FENCELESS = re.compile(r"\s*(?:```(?:markdown|md)\s+---|(?=\w+:(?:[^\n`]*+\n(?!\r?\n\w+ ))+?---))")
_CLUE = re.compile(r"coach|m[eé]tri|athl|state", re.IGNORECASE)
_KEY = re.compile(
    r"""(?:^|[{,])[ \t\xa0]*\[{0,2}["']?(\w[\w -]{8,24}+)["']?[ \t\xa0]*(?:[:=\].]|\r?$)""",
    re.MULTILINE,
)


def may_be_ours(content: bytes) -> bool:
    """Whether the frontmatter, even broken or unclosed, seems to have one of our two keys."""
    text = decode(content).text
    opening = _OPENING.match(text) or FENCELESS.match(text)
    if not opening:
        return False
    if "\n" not in text:
        text = text.replace("\r", "\n")
    end = text.find("\n+++" if opening[0].endswith("+") else "\n---", opening.end())
    block = text[opening.end() : end if end >= 0 else None].partition("\n```")[0]
    return bool(_CLUE.search(block)) and any(meant_key(key[1]) for key in _KEY.finditer(block))


@lru_cache(maxsize=4096)
def meant_key(key: str) -> str | None:
    """`coaching_metrics` or `athlete_state`, if `key` is that or a near miss of it."""
    if key in (METRICS_KEY, STATE_KEY):
        return key
    if not _CLUE.search(key):
        return None
    # `athlete_stats` and `athlete_status` are other people's keys, so the shorter key allows less.
    spellings = [METRICS_KEY, "metrics_coaching", "métriques_de_coaching"]
    return METRICS_KEY if closest(key, spellings, 0.86) else closest(key, [STATE_KEY], 0.93)
