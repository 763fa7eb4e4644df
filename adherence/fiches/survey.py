"""Comparing the fiches that exist with those that the inputs call for. Nothing is written."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from adherence.errors import AdherenceError
from adherence.fiches.data import cited_signals
from adherence.fiches.file import Fiche, Stored
from adherence.fiches.render import render
from adherence.fiches.scope import Scope
from adherence.fiches.seals import Seals
from adherence.inputs import Inputs
from adherence.plans.lineage import carries_on
from adherence.plans.plan import Plan
from adherence.settings import Settings
from adherence.signals.signal import JOURNAL
from adherence.signals.store import MissingStore


class VanishedPlan(AdherenceError):
    """Fiches come from a plan that is gone."""

    is_finding = True


@dataclass
class Survey:
    stale: dict[date, Fiche | None] = field(default_factory=dict)
    """What each missing or outdated fiche should say; None for one to prune."""
    current: int = 0
    foreign: list[date] = field(default_factory=list)
    """The user's own files, at a fiche's path."""
    newer: list[date] = field(default_factory=list)


def survey(inputs: Inputs, stored: Mapping[date, Stored], scope: Scope, seals: Seals) -> Survey:
    judge = inputs.judge
    _require_store(inputs, stored)
    fiches = [day for day, file in stored.items() if file.payload is not None]
    found = Survey()
    for day in scope.days(judge, fiches, inputs.today):
        file = stored.get(day)
        tracked = any(pillar.target_on(day) for pillar in judge.pillars)
        if file and file.payload is None:
            found.foreign += [day] * tracked
        elif file and file.is_newer:
            found.newer.append(day)
        elif not tracked and (file is None or (scope.prune and _is_only_generated(file))):
            found.stale |= {day: None} if file else {}
        elif (file and seals.holds(day, file)) or not (
            fiche := _if_stale(inputs, day, file, seals)
        ):
            found.current += 1
        else:
            if file and not scope.prune:
                _require_plans(file, day, inputs.reading.plans)
            found.stale[day] = fiche
    return found


def _if_stale(inputs: Inputs, day: date, file: Stored | None, seals: Seals) -> Fiche | None:
    fiche = render(inputs.judge, day, inputs.locale)
    current = file if file and file.says(fiche) else None
    seals.add(day, current or fiche)
    return None if current else fiche


def _is_only_generated(file: Stored) -> bool:
    return not file.has_users_text and not file.is_edited


def _require_store(inputs: Inputs, stored: Mapping[date, Stored]) -> None:
    """A new garden may have no store yet. One that settings name, or fiches cite, must be there."""
    gathered, folder = inputs.gathered, inputs.settings.signals
    if gathered.has_store_files:
        return
    elsewhere = {JOURNAL, *(signal.source for signal in gathered.signals)}
    cited = (cited_signals(data) for file in stored.values() if (data := file.data))
    if any(source not in elsewhere for signals in cited for source, _ in signals) or (
        folder != Settings.signals and not (inputs.tree.root / folder).is_dir()
    ):
        raise MissingStore(folder)


def _require_plans(file: Stored, day: date, plans: list[Plan]) -> None:
    """Each plan that the fiche came from is still there, if only under another path."""
    was = file.pillars_by_plan
    for path in sorted(was.keys() - {plan.path for plan in plans}):
        if not any(
            plan.path not in was
            and any(metric.target_on(day) for metric in plan.metrics)
            and carries_on(plan, was[path])
            for plan in plans
        ):
            raise VanishedPlan(
                "fiches come from this plan, which is gone or no longer a plan",
                "No fiche was changed. To keep its history, restore it and end it with "
                "`coaching_until`; to drop it, run `adherence update --prune`.",
                path,
            )
