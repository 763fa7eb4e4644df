"""Years of six pillars with ten signals a day: the largest garden that the page is held to."""

from datetime import date, timedelta
from random import Random

LAST_DAY = date(2026, 11, 30)


def lay_out_years(garden, years):
    first = LAST_DAY - timedelta(days=round(365.25 * years) - 1)
    garden.settings('timezone = "Europe/Paris"\n')
    garden.plan(coaching_since=first)
    garden.signals(_signals(first))
    garden.run("update", "--since", first, "--until", LAST_DAY)


def _signals(first):
    dice = Random(4)
    kinds = [
        ("sports", ["bellicon", "marche", "vélo", "natation"], (15, 70)),
        ("sports", ["élastiques", "musculation"], (10, 40)),
        ("breathing", ["cohérence cardiaque"], (3, 12)),
        ("breathing", ["cohérence cardiaque", "respiration carrée"], (3, 12)),
        ("meditation", ["scan corporel", "assise"], (5, 30)),
        ("supplements", ["oméga 3", "vitamine D"], None),
    ]
    drink = ("alcohol", ["vin", "bière"], None)
    for offset in range((LAST_DAY - first).days + 1):
        day = first + timedelta(days=offset)
        for hour, (category, names, minutes) in enumerate(dice.choices([*kinds, drink], k=10), 8):
            yield {
                "time": f"{day}T{hour:02}:{dice.randrange(60):02}",
                "category": category,
                "activity": dice.choice(names),
                "duration_min": minutes and dice.randint(*minutes),
            }
