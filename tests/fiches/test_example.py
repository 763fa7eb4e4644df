import json

from support.garden import SIX_PILLARS

SIGNALS = [
    {
        "time": "2026-03-29T07:12:00+02:00",
        "category": "breathing",
        "activity": "coherent-breathing",
        "duration_min": 5,
    },
    {
        "time": "2026-03-29T17:30:00+02:00",
        "category": "sports",
        "activity": "bellicon",
        "duration_min": 20,
    },
]
FRENCH = """\
---
title: "Adhérence coaching — 2026-03-29"
date: 2026-03-29
draft: true
private: true
locale: fr
tags: [coaching, adherence]
---

## Cardio
- Cible : 3×/semaine, 30min
- Relevé : 20min bellicon ✓
- Semaine en cours : 1/3
- Statut : ⚠️ partiel (1 séance plus courte que 30min)

## Respiration
- Cible : 2×/jour, 5min
- Relevé : 1× matin (5min coherent-breathing) ✓ / soir ✗
- Adhérence : 50%
- Statut : ⚠️ partiel

## Suppléments
- Cible : quotidien
- Relevé : aucun signal ✗

## Alcool
- Cible : ≤1 verre
- Relevé : aucun signal ✓

"""
ENGLISH = """\
---
title: "Coaching adherence — 2026-03-29"
date: 2026-03-29
draft: true
private: true
locale: en
tags: [coaching, adherence]
---

## Cardio
- Target: 3×/week, 30min
- Logged: 20min bellicon ✓
- This week: 1/3
- Status: ⚠️ partial (1 session shorter than 30min)

## Respiration
- Target: 2×/day, 5min
- Logged: 1× morning (5min coherent-breathing) ✓ / evening ✗
- Adherence: 50%
- Status: ⚠️ partial

## Suppléments
- Target: daily
- Logged: no signal ✗

## Alcool
- Target: ≤1 drink
- Logged: no signal ✓

"""


def example_fiche(garden, **frontmatter):
    garden.plan([SIX_PILLARS[index] for index in (0, 2, 3, 4)], **frontmatter)
    garden.signals(SIGNALS)
    garden.run("update", "--date", "2026-03-29")
    return garden.fiche("2026-03-29").split("<!-- adherence: ")


def test_the_example_comes_out_line_for_line(garden):
    assert example_fiche(garden)[0] == FRENCH


def test_the_plans_locale_gives_english(garden):
    assert example_fiche(garden, locale="en-GB")[0] == ENGLISH


def test_the_comment_is_one_line_with_what_show_prints(garden):
    comment = example_fiche(garden)[1]
    assert comment.startswith('{"format":1,')
    assert comment.count("\n") == 1
    data = json.loads(comment.removesuffix(" -->\n"))
    del data["digest"], data["revision"]
    assert data == garden.run("show", "2026-03-29", "--format", "json").json
    markdown = garden.run("show", "2026-03-29", "--format", "markdown").out
    assert markdown == garden.fiche("2026-03-29")
