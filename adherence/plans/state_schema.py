"""The JSON Schema of `athlete_state`."""

from adherence.plans.schema_parts import (
    DAY,
    DAYS,
    TEXT,
    described,
    list_of,
    minutes,
    one_or_more,
    record,
)

KINDS = (
    "constraint",
    "pause",
    "goal",
    "stage",
    "life_phase",
    "motivation",
    "preference",
    "load_response",
)

_FACT = record(
    "a fact, with `id` and `kind`",
    {
        "id": TEXT | {"examples": ["knee"]},
        "kind": {"title": "a kind of fact", "enum": list(KINDS), "examples": ["pause"]},
        "text": TEXT | {"examples": ["Genou droit"]},
        "since": described(DAY, "The first day on which it is active."),
        "until": described(DAY, "The last day on which it is active."),
        "lifted_on": described(DAY, "The first day on which it no longer holds."),
        "pillars": one_or_more("a pillar or a list of them", ["Cardio"]),
        "severity": {"title": "a severity", "enum": ["hard", "soft"], "examples": ["hard"]},
        "forbids": one_or_more("an activity or a list of them", ["course"]),
        "value": TEXT | {"examples": ["contemplation"]},
        "source": TEXT | {"examples": ["inferred"]},
    },
    "id",
    "kind",
)

STATE = record(
    "a mapping with `level`, `availability` or `facts`",
    {
        "level": {"title": "a level", "enum": ["hobbyist", "competitive"]},
        "availability": record(
            "a mapping with `days` or `minutes_per_week`",
            {"days": DAYS, "minutes_per_week": minutes(7 * 24 * 60, 150)},
        ),
        "facts": list_of("a list of facts", _FACT),
    },
)
