"""A plan's activity that matches nothing, while something much like it is being logged."""

from collections.abc import Iterator
from datetime import date, timedelta

from adherence.clock import days_from
from adherence.judge.judge import Judge
from adherence.text import closest, quoted

_RECENT = timedelta(days=28)


def near_misses(judge: Judge, day: date) -> Iterator[str]:
    """Warnings about the four weeks through `day`. They quote signals: keep them out of CI logs."""
    days = list(days_from(day - _RECENT, day))
    unclaimed = [session for each in days for session in judge.unclaimed(each)]
    for pillar in judge.pillars if unclaimed else ():
        target = pillar.target_on(day)
        if target is None:
            continue
        counted = [name for each in days for s in pillar.sessions_on(each) for name in s.activities]
        logged = {
            part: name
            for session in unclaimed
            if session.category == target.category
            for name in session.activities
            if not judge.activities.any_matches(target.exclude_activity, [name])
            for part in (name, *name.split())
        }
        for term in target.match_activity:
            near = closest(term, logged, 0.78)
            if near and not judge.activities.any_matches([term], counted):
                yield (
                    f"{pillar.plan.path}: {quoted(term)} in `match_activity` of "
                    f"{quoted(target.pillar)} matches nothing, but {quoted(logged[near])} is being "
                    "logged. Correct the plan, or join the two under `[aliases]` in adherence.toml."
                )
