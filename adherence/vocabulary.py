"""The French and English names of weekdays, categories and activities."""

from adherence.text import plain

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY_NAMES = (
    "monday lundi lun",
    "tuesday mardi mar",
    "wednesday mercredi mer",
    "thursday jeudi jeu",
    "friday vendredi ven",
    "saturday samedi sam",
    "sunday dimanche dim",
)
WEEKDAY_BY_NAME = {
    name: short
    for short, names in zip(WEEKDAYS, _WEEKDAY_NAMES, strict=True)
    for name in (short, *names.split())
}

SLOTS = ("morning", "afternoon", "evening")
SLOT_BY_NAME = dict(zip((*SLOTS, "matin", "apres-midi", "soir"), SLOTS * 2, strict=True))

_CATEGORY_NAMES = {
    "sports": "sport, exercise, exercice, workout, entraînement, activité physique",
    "breathing": "respiration, breathwork",
    "meditation": "mindfulness, pleine conscience",
    "supplements": "supplement, compléments, complément, compléments alimentaires",
    "alcohol": "alcool",
    "cannabis": "",
    "eating": "alimentation, repas, nutrition, meal, meals, food",
    "hrv": "vfc",
    "sleep": "sommeil",
    "steps": "pas",
}
CATEGORIES = tuple(_CATEGORY_NAMES)
PASSIVE_CATEGORIES = frozenset({"hrv", "sleep", "steps"})
"""A device records these without the person acting."""
DOSE_CATEGORIES = frozenset({"supplements"})
"""A dose is never moved, swapped, resized or carried over."""
CATEGORY_BY_NAME = {
    plain(name): category
    for category, names in _CATEGORY_NAMES.items()
    for name in (category, *filter(None, names.split(", ")))
}

ACTIVITY_GROUPS: dict[str, tuple[str, ...]] = {
    "sports": (
        "vélo, cyclisme, bicyclette, vtt, vélotaf, home trainer, cycling, bike, biking, bicycle, "
        "ride, spinning",
        "course, course à pied, courir, footing, jogging, jog, run, running, trail",
        "marche, marcher, promenade, balade, walk, walking",
        "randonnée, rando, hike, hiking",
        "natation, nage, nager, piscine, swim, swimming",
        "musculation, muscu, renforcement, renforcement musculaire, renfo, haltères, strength, "
        "strength training, weight training, weightlifting, weights",
        "élastiques, bandes élastiques, resistance bands",
        "bellicon, trampoline, rebounding, rebounder",
        "aviron, rameur, rowing, rower",
        "elliptique, elliptical",
        "étirements, stretching, stretch, flexibility",
        "gainage, core training, plank",
        "escalade, grimpe, climbing, bouldering",
        "danse, dance, dancing",
        "boxe, boxing",
        "corde à sauter, jump rope",
        "fractionné, hiit, high intensity interval training",
        "football, soccer",
        "ski, skiing",
        "yoga",
        "pilates",
        "tennis",
    ),
    "breathing": (
        "cohérence cardiaque, coherent breathing, cardiac coherence, resonance breathing",
        "respiration carrée, box breathing",
    ),
    "meditation": ("scan corporel, balayage corporel, body scan",),
    "alcohol": ("vin, wine", "bière, beer", "cidre, cider"),
}
"""By category, the names that mean one activity. A change here can change verdicts."""
