"""Which field of a signal a column's heading, or a JSON key, stands for."""

_NAMES = {
    "date": "date, day, jour, start date, date de debut",
    "time": "time, timestamp, datetime, date time, date heure, date et heure, horodatage, "
    "horodateur, heure, heure de debut, start, start time, started at, debut, when, quand",
    "end": "end, end time, ended at, fin, heure de fin",
    "category": "category, signal category, categorie",
    "activity": "activity, activite, activity type, type d activite",
    "name": "habit, habitude, name, nom",
    "type": "type",
    "duration": "duration, duree, temps",
    "quantity": "quantity, quantite, qty, qte, amount, count, nombre, value, valeur",
    "unit": "unit, unite",
    "rpe": "rpe",
    "note": "note, notes, comment, comments, commentaire, commentaires, remarque, remarques",
    "source": "source",
    "id": "id",
}
_MINUTES_BY_UNIT = {
    unit: minutes
    for minutes, units in (
        (1, "min mins mn minute minutes"),
        (60, "h hr hrs hours heures"),
        (1 / 60, "s sec secs seconds secondes"),
        (1 / 60_000, "ms"),
    )
    for unit in units.split()
}
_FIELD_BY_HEADING = {name: field for field, names in _NAMES.items() for name in names.split(", ")}


def split_unit(heading: str) -> tuple[str, float | None]:
    """`duree en min` is `duree`, in units of one minute."""
    rest, _, last = heading.rpartition(" ")
    if last not in _MINUTES_BY_UNIT:
        return heading, None
    return rest.removesuffix(" en").removesuffix(" in"), _MINUTES_BY_UNIT[last]


def field_of(heading: str) -> str | None:
    name, unit = split_unit(heading)
    if unit and name in ("", "time", "duration", "duree", "temps"):
        return "duration"
    return _FIELD_BY_HEADING.get(heading)
