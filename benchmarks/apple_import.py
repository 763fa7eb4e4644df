"""Import a synthetic Apple Health export, and compare with bare expat passes over the same file.

    python benchmarks/apple_import.py [MEGABYTES]

The export (1,000 MB by default) is made in a temporary folder and deleted. A day of it is a day
with a watch: about 1,500 records, most of them heart rate and energy. Times are CPU seconds of
whole processes. Needs a POSIX system, for `wait4`.
"""

import os
import random
import subprocess
import sys
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

MOST_MEGABYTES_OF_MEMORY = 100
MOST_TIMES_EXPAT = 1.5

DEVICE = (
    "&lt;&lt;HKDevice: 0x283a1c5f0&gt;, name:Apple Watch, manufacturer:Apple Inc., model:Watch, "
    "hardware:Watch6,1, software:10.6&gt;"
)
MOTION = '  <MetadataEntry key="HKMetadataKeyHeartRateMotionContext" value="1"/>\n'
ZONE = '  <MetadataEntry key="HKTimeZone" value="Europe/Paris"/>\n'
BEATS = (
    "  <HeartRateVariabilityMetadataList>\n"
    + '   <InstantaneousBeatsPerMinute bpm="61" time="00:20:37,80"/>\n' * 55
    + "  </HeartRateVariabilityMetadataList>\n"
)
# Type, records a day, unit, children.
RECORDS = (
    ("HKQuantityTypeIdentifierHeartRate", 400, "count/min", MOTION),
    ("HKQuantityTypeIdentifierActiveEnergyBurned", 600, "kcal", ""),
    ("HKQuantityTypeIdentifierBasalEnergyBurned", 200, "kcal", ""),
    ("HKQuantityTypeIdentifierDistanceWalkingRunning", 150, "km", ""),
    ("HKQuantityTypeIdentifierStepCount", 100, "count", ""),
    ("HKCategoryTypeIdentifierSleepAnalysis", 25, "", ZONE),
    ("HKQuantityTypeIdentifierHeartRateVariabilitySDNN", 8, "ms", BEATS),
    ("HKQuantityTypeIdentifierNumberOfAlcoholicBeverages", 1, "count", ""),
    ("HKCategoryTypeIdentifierMindfulSession", 2, "", ""),
)
EXPAT = """
import sys
from xml.parsers import expat
parser = expat.ParserCreate()
if sys.argv[2] == "handler":
    parser.StartElementHandler = lambda tag, attributes: None
with open(sys.argv[1], "rb") as file:
    while chunk := file.read(256 * 1024):
        parser.Parse(chunk)
parser.Parse(b"", True)
"""


def one_day(midnight: datetime, chance: random.Random) -> Iterator[str]:
    def span(minute: float, length: int) -> str:
        start = midnight + timedelta(minutes=int(minute))
        end = start + timedelta(minutes=length)
        return f'creationDate="{end} +0200" startDate="{start} +0200" endDate="{end} +0200"'

    source = f'sourceName="Apple Watch" sourceVersion="10.6" device="{DEVICE}"'
    for kind, count, unit, children in RECORDS:
        for index in range(count):
            value = chance.randint(1, 120) if unit else "HKCategoryValueSleepAnalysisAsleepCore"
            when = span(index * 1440 / count, 5)
            end = f">\n{children} </Record>" if children else "/>"
            yield f' <Record type="{kind}" {source} unit="{unit}" {when} value="{value}"{end}\n'
    yield (
        ' <Workout workoutActivityType="HKWorkoutActivityTypeCycling" duration="41.5" '
        f'durationUnit="min" {source} {span(1080, 45)}>\n{ZONE} </Workout>\n'
    )


def write_export(path: Path, megabytes: int) -> int:
    """Returns the number of days."""
    chance, days = random.Random(0), 0
    with path.open("wb") as file:
        file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<HealthData locale="fr_FR">\n')
        while file.tell() < megabytes * 1e6:
            midnight = datetime(2010, 1, 1) + timedelta(days=days)
            file.write("".join(one_day(midnight, chance)).encode())
            days += 1
        file.write(b"</HealthData>\n")
    return days


def measure(*arguments: object) -> tuple[float, float]:
    """The CPU seconds and the peak megabytes of one Python process."""
    process = subprocess.Popen([sys.executable, *map(str, arguments)])
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(process.returncode)
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return usage.ru_utime + usage.ru_stime, peak_bytes / 1e6


def main(megabytes: int = 1000) -> int:
    with TemporaryDirectory() as folder:
        export = Path(folder, "export.xml")
        Path(folder, "adherence.toml").write_text('timezone = "Europe/Paris"\n')
        print(f"{megabytes} MB, {write_export(export, megabytes)} days", flush=True)
        bare, _ = measure("-c", EXPAT, export, "handler")
        unheard, _ = measure("-c", EXPAT, export, "none")
        command = ("-m", "adherence", "-C", folder, "import", export.name)
        runs = {"import": measure(*command), "import again": measure(*command)}
    print(f"expat, with a handler that does nothing: {bare:.1f} s")
    print(f"expat, with no handler: {unheard:.1f} s")
    for name, (seconds, peak) in runs.items():
        ratios = f"{seconds / bare:.2f} and {seconds / unheard:.2f} times those"
        print(f"{name}: {seconds:.1f} s ({ratios}), {peak:.0f} MB at most")
    return any(
        seconds > MOST_TIMES_EXPAT * bare or peak > MOST_MEGABYTES_OF_MEMORY
        for seconds, peak in runs.values()
    )


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
