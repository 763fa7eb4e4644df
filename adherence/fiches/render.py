"""A day's verdict as a fiche."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import groupby
from typing import NamedTuple

from adherence.coach.review import Review, review_day
from adherence.fiches.data import day_data
from adherence.fiches.escaping import as_text
from adherence.fiches.file import Fiche
from adherence.fiches.phrases import Phrases
from adherence.judge.judge import Judge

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


def sections(review: Review, phrases: Phrases) -> Iterator[Section]:
    """What a fiche says, apart from how Markdown or a terminal lays it out."""
    words, quote = phrases.words, phrases.quote
    plans = [list(group) for _, group in groupby(review.pillars, lambda each: each[0].plan.path)]
    if review.greeting:
        yield Section(0, words(review.greeting), [])
    if not plans:
        yield Section(0, words("nothing_tracked"), [])
    several = len(plans) > 1
    for pillars in plans:
        if several:
            yield Section(2, quote(pillars[0][0].plan.title), [])
        for pillar, occurrences in pillars:
            lines = phrases.lines(pillar, occurrences)
            yield Section(2 + several, quote(pillar.target.pillar), lines)
    if unclaimed := review.verdict.unclaimed:
        lines = [
            words("unclaimed_line", category=quote(each.category), text=phrases.session(each))
            for each in unclaimed
        ]
        yield Section(2, words("unclaimed"), lines)


def render(judge: Judge, day: date, locale: str, *, over: bool = True) -> Fiche:
    review = review_day(judge, day, over=over)
    phrases = _markdown_phrases(locale)
    title = phrases.words("title", date=day.isoformat())
    blocks = [_FRONTMATTER.format(title=title, date=day.isoformat(), locale=locale)]
    for level, heading, lines in sections(review, phrases):
        blocks.append("\n- ".join([f"{'#' * level} {heading}".lstrip(), *lines]))
    message = review.greeting and phrases.words(review.greeting)
    return Fiche("\n\n".join(blocks) + "\n\n", day_data(review, message))


@cache
def _markdown_phrases(locale: str) -> Phrases:
    return Phrases(locale, as_text)
