"""A day's verdict as a fiche."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import groupby
from typing import NamedTuple

from adherence.fiches.data import day_data
from adherence.fiches.escaping import as_text
from adherence.fiches.file import Fiche
from adherence.fiches.phrases import Phrases
from adherence.judge.judge import Judge
from adherence.judge.verdicts import DayVerdict

_FRONTMATTER = """---
title: "{title}"
date: {date}
draft: true
private: true
locale: {locale}
tags: [coaching, adherence]
---"""


class Section(NamedTuple):
    """A heading with a list under it; at level 0, a paragraph."""

    level: int
    heading: str
    lines: list[str]


def sections(verdict: DayVerdict, phrases: Phrases) -> Iterator[Section]:
    """What a fiche says, apart from how Markdown or a terminal lays it out."""
    words, quote = phrases.words, phrases.quote
    plans = [list(group) for _, group in groupby(verdict.pillars, lambda each: each.plan.path)]
    if not plans:
        yield Section(0, words("nothing_tracked"), [])
    several = len(plans) > 1
    for pillars in plans:
        if several:
            yield Section(2, quote(pillars[0].plan.title), [])
        for pillar in pillars:
            yield Section(2 + several, quote(pillar.target.pillar), phrases.lines(pillar))
    if verdict.unclaimed:
        lines = [
            words("unclaimed_line", category=quote(each.category), text=phrases.session(each))
            for each in verdict.unclaimed
        ]
        yield Section(2, words("unclaimed"), lines)


def render(judge: Judge, day: date, locale: str, *, over: bool = True) -> Fiche:
    verdict = judge.day(day, over=over)
    phrases = _markdown_phrases(locale)
    title = phrases.words("title", date=day.isoformat())
    blocks = [_FRONTMATTER.format(title=title, date=day.isoformat(), locale=locale)]
    for level, heading, lines in sections(verdict, phrases):
        blocks.append("\n- ".join([f"{'#' * level} {heading}".lstrip(), *lines]))
    return Fiche("\n\n".join(blocks) + "\n\n", day_data(verdict))


@cache
def _markdown_phrases(locale: str) -> Phrases:
    return Phrases(locale, as_text)
