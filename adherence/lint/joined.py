"""Several activities written as one name, which then names none of them."""

import re
from collections.abc import Iterator
from typing import Any

from adherence.activities import Activities
from adherence.garden.document import KeyPath
from adherence.garden.layout import METRICS_KEY, STATE_KEY
from adherence.lint.reading import Reading
from adherence.text import quoted

_JOINT = re.compile(r"[/|;,+&]|\s(?:ou|or|et|and|ni|nor)\s", re.IGNORECASE)


def check_joined(reading: Reading, activities: Activities) -> None:
    for note in filter(None, {reading.state_path, *(plan.path for plan in reading.plans)}):
        findings = reading.findings[note]
        for path, name in _names(findings.document.data) if findings.is_sound() else ():
            parts = [part.strip() for part in _JOINT.split(name) if part.strip()]
            known = [part for part in parts if activities.groups_in(part)]
            if len(parts) > 1 and known and not activities.any_matches([name], known):
                listed = quoted(f"[{', '.join(parts)}]")
                findings.at_value(
                    "joined-activities",
                    path,
                    f"{quoted(name)} is read as one name, so it does not match {quoted(known[0])}",
                    f"Give each its own entry of the list, as in {listed}.",
                )


def _names(data: dict[str, Any]) -> Iterator[tuple[KeyPath, str]]:
    """Each activity that a current target or a constraint names."""
    for index, metric in enumerate(data.get(METRICS_KEY, [])):
        for key in ("match_activity", "exclude_activity"):
            yield from _one_or_more((METRICS_KEY, index, key), metric.get(key))
    for index, fact in enumerate(data.get(STATE_KEY, {}).get("facts", [])):
        yield from _one_or_more((STATE_KEY, "facts", index, "forbids"), fact.get("forbids"))


def _one_or_more(path: KeyPath, value: str | list[str] | None) -> list[tuple[KeyPath, str]]:
    if isinstance(value, str):
        return [(path, value)]
    return [((*path, index), name) for index, name in enumerate(value or [])]
