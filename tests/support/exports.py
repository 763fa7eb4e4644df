"""Small synthetic exports, written from each format's description."""

import io
import struct
import zipfile
from datetime import UTC, datetime

from fitdecode.utils import compute_crc

PARIS = 'timezone = "Europe/Paris"\n'
STRAVA_HEADER = "Activity ID,Activity Date,Activity Name,Activity Type,Elapsed Time\n"


def imported(garden, content, *options, name="export", code=0):
    """Run `import` on this content. The name has no suffix: only content tells the format."""
    garden.write(name, content)
    return garden.run("import", name, *options, code=code)


def stored(garden, *keys):
    """The garden's signals, each as the values of these keys."""
    signals = garden.run("signals", "--format", "json").json
    return [tuple(signal.get(key) for key in keys) for signal in signals]


def refused(garden, content, *options):
    """The one line with which this content is refused, once it is sure that nothing changed."""
    before = garden.snapshot("signals")
    result = imported(garden, content, *options, code=2)
    assert garden.snapshot("signals") == before
    assert (result.out, result.err.count("\n")) == ("", 1)
    return result.err


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def strava(*rows):
    """Each row is an id, a time in UTC, a type and seconds."""
    return STRAVA_HEADER + "".join(f"{id_},{at},Title,{kind},{s}\n" for id_, at, kind, s in rows)


def apple(*elements, prolog="", exported="2026-07-01 09:00:00 +0200"):
    body = "\n".join(elements)
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n{prolog}<HealthData locale="fr_FR">\n'
        f'<ExportDate value="{exported}"/>\n{body}\n</HealthData>\n'
    )


def record(kind, start, end=None, value=None, app="Montre de Zoé", within=""):
    family = "Category" if kind in ("MindfulSession", "SleepAnalysis") else "Quantity"
    more = "" if value is None else f' value="{value}"'
    return (
        f'<Record type="HK{family}TypeIdentifier{kind}" sourceName="{app}" '
        f'startDate="{start}" endDate="{end or start}"{more}>{within}</Record>'
    )


def workout(kind, start, minutes, app="Montre de Zoé", within=""):
    return (
        f'<Workout workoutActivityType="HKWorkoutActivityType{kind}" duration="{minutes}" '
        f'durationUnit="min" sourceName="{app}" startDate="{start}" endDate="{start}">'
        f"{within}</Workout>"
    )


def fit(*sessions, offset=None):
    """Each session is a time in UTC, a sport, a sub-sport and seconds. So is `offset`."""

    def stamp(text):
        epoch = datetime(1989, 12, 31, tzinfo=UTC)
        return int((datetime.fromisoformat(f"{text}Z") - epoch).total_seconds())

    def message(number, *fields):
        kinds = {"B": (1, 0x00), "I": (4, 0x86)}
        layout = b"".join(bytes([field, *kinds[kind]]) for field, kind, _ in fields)
        values = b"".join(struct.pack(f"<{kind}", value) for _, kind, value in fields)
        return struct.pack("<BBBHB", 0x40, 0, 0, number, len(fields)) + layout + b"\0" + values

    body = message(0, (0, "B", 4))
    for start, sport, sub_sport, seconds in sessions:
        times = (2, "I", stamp(start)), (7, "I", seconds * 2000), (8, "I", seconds * 1000)
        body += message(18, (5, "B", sport), (6, "B", sub_sport), *times)
    if offset is not None:
        last = stamp(sessions[-1][0])
        body += message(34, (253, "I", last), (5, "I", last + offset))
    content = struct.pack("<BBHI4s", 12, 0x10, 2100, len(body), b".FIT") + body
    return content + struct.pack("<H", compute_crc(content))
