"""Rewriting an edited plan so that the edit starts today. Pure: it returns the note's bytes."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

from adherence.clock import ONE_DAY
from adherence.garden.document import Document, KeyPath
from adherence.garden.layout import METRICS_KEY
from adherence.garden.yaml_editor import YamlEditor
from adherence.judge.periods import period_of
from adherence.plans.lineage import pair_metrics
from adherence.plans.metric import Metric, Target, build_metric, build_target, past_versions
from adherence.plans.plan import Plan
from adherence.plans.schema import SCHEMA, TARGET_KEYS
from adherence.plans.spelling import respelt

_ADJUSTMENTS = "coaching_adjustments"

Entry = Mapping[str, Any]


class Dating:
    """`is_forbidden` tells whether a constraint rules a target out on some day from today on."""

    def __init__(
        self,
        note: Document,
        today: date,
        week_starts: int,
        is_forbidden: Callable[[Target, date], bool],
    ) -> None:
        self.editor = YamlEditor(note)
        self.today = today
        self.yesterday = today - ONE_DAY
        self.week_starts = week_starts
        self.is_forbidden = is_forbidden

    @property
    def data(self) -> dict[str, Any]:
        data: dict[str, Any] = respelt(self.editor.note.data, SCHEMA)
        return data

    def metric(self, index: int) -> Metric:
        return build_metric(self.data[METRICS_KEY][index], self.data)

    def date_new_plan(self, plan: Plan) -> bytes:
        for index in range(len(plan.metrics)):
            self._start_today(index)
        return self.editor.content

    def date_edits(self, old_note: Document, old: Plan, new: Plan) -> bytes:
        old_data = respelt(old_note.data, SCHEMA)
        self._restore_default_since(old_data)
        pairs = pair_metrics(old, new)
        # In the note's order: what is added to an anchor reaches the entries that merge it.
        for now, was in sorted((now, was) for was, now in pairs if now is not None):
            if was is None or (old.metrics[was].since or date.min) > self.yesterday:
                self._start_today(now)
            else:
                self._keep_dates(now, old.metrics[was])
                self._keep_targets(now, old.metrics[was], old_data[METRICS_KEY][was])
        self._put_back(old_note, old, pairs)
        self._put_back_adjustments(old_data)
        return self.editor.content

    def _start_today(self, index: int) -> None:
        metric = self.metric(index)
        if (metric.since or date.min) < self.today <= (metric.until or date.max):
            self.editor.set((METRICS_KEY, index, "since"), self.today.isoformat())

    def _restore_default_since(self, old_data: Entry) -> None:
        was, now = old_data.get("coaching_since"), self.data.get("coaching_since")
        if was != now and (was or "") <= self.yesterday.isoformat():
            self._set_or_delete(("coaching_since",), was)

    def _set_or_delete(self, path: KeyPath, value: date | str | None) -> None:
        if value:
            self.editor.set(path, str(value))
        else:
            self.editor.delete(path)

    def _keep_dates(self, index: int, old: Metric) -> None:
        if self.metric(index).since != old.since:
            self._set_or_delete((METRICS_KEY, index, "since"), old.since)
        until, last_day = self.metric(index).until, self._last_day(old)
        if until and until < last_day:
            self.editor.set((METRICS_KEY, index, "until"), last_day.isoformat())

    def _last_day(self, old: Metric) -> date:
        """When a pillar can end without changing the past: prorating looks at the whole period."""
        target = old.target_on(self.yesterday)
        if target is None:
            return old.until or self.yesterday
        return min(self._period_end(target), old.until or date.max)

    def _period_end(self, target: Target) -> date:
        unit = "week" if target.max_per_week is not None else target.period
        end = period_of(self.yesterday, unit, self.week_starts).last
        return self.yesterday if self.is_forbidden(target, end) else end

    def _keep_targets(self, index: int, old: Metric, old_entry: Entry) -> None:
        path, entry = (METRICS_KEY, index, "earlier"), self.data[METRICS_KEY][index]
        was, now = old.target_on(self.yesterday), self.metric(index).target_on(self.today)
        waits = was and now and _waits_for_next_period(was, now)
        cutoff = (self._period_end(was) if was and waits else self.yesterday).isoformat()
        written = {change["until"]: change for change in entry.get("earlier", [])}
        past = {change["until"] for change in old_entry.get("earlier", [])}
        version, changes = _version_on(entry, date.max.isoformat()), {}
        for until in sorted(
            {*written, cutoff, *(day for day in past if day < cutoff)}, reverse=True
        ):
            wanted = _version_on(old_entry if until <= cutoff else entry, until)
            laid_over = {
                k: v for k, v in {**version, **written.get(until, {})}.items() if v is not None
            }
            if build_target(laid_over) != build_target(wanted):
                differing = (key for key in TARGET_KEYS if wanted.get(key) != version.get(key))
                changes[until] = {"until": until} | {key: wanted.get(key) for key in differing}
            version = wanted
        if changes and not self.editor.owns(path):
            self.editor.set(path, [change for _, change in sorted((written | changes).items())])
            return
        for until, change in sorted(changes.items()):
            ends = [each["until"] for each in self.data[METRICS_KEY][index]["earlier"]]
            if until in ends:
                self.editor.set((*path, ends.index(until)), change)
            else:
                newest_first = ends != sorted(ends)
                position = sum((end > until) == newest_first for end in ends)
                self.editor.insert(path, position, change)

    def _put_back(
        self, old_note: Document, old: Plan, pairs: list[tuple[int | None, int | None]]
    ) -> None:
        """Return each removed pillar to its place, after the one that it used to follow."""
        order: list[int | None] = [
            was
            for was, _ in sorted((pair for pair in pairs if pair[1] is not None), key=_new_index)
        ]
        for was, now in pairs:
            if was is None or now is not None or (old.metrics[was].since or date.min) >= self.today:
                continue
            index = max(
                (i + 1 for i, each in enumerate(order) if each is not None and each < was),
                default=0,
            )
            order.insert(index, was)
            written = YamlEditor(old_note).written((METRICS_KEY, was))
            self.editor.insert((METRICS_KEY,), index, old_note.data[METRICS_KEY][was], written)
            last_day = self._last_day(old.metrics[was])
            if self.metric(index).until != last_day:
                self.editor.set((METRICS_KEY, index, "until"), last_day.isoformat())

    def _put_back_adjustments(self, old_data: Entry) -> None:
        for adjustment in old_data.get(_ADJUSTMENTS, []):
            present = self.data.get(_ADJUSTMENTS)
            begun = min(adjustment["date"], adjustment.get("to", "9")) <= self.yesterday.isoformat()
            if begun and present is None:
                self.editor.set((_ADJUSTMENTS,), [adjustment])
            elif begun and present is not None and adjustment not in present:
                self.editor.insert((_ADJUSTMENTS,), len(present), adjustment)


def _new_index(pair: tuple[int | None, int | None]) -> int:
    return pair[1] or 0


def _version_on(entry: Entry, day: str) -> dict[str, Any]:
    versions = [entry, *(version for _, version in past_versions(entry) if version["until"] >= day)]
    return {key: versions[-1][key] for key in TARGET_KEYS if key in versions[-1]}


def _waits_for_next_period(was: Target, now: Target) -> bool:
    """Whether the change would be unfair to a week or a month that has begun."""
    if was.is_ceiling or now.is_ceiling:
        return was.max_per_week != now.max_per_week
    if was.period != now.period or bool(was.frequency) != bool(now.frequency):
        return True

    def asked(target: Target) -> tuple[float, float]:
        amount = target.frequency.times if target.frequency else target.minutes_per_week
        return amount or 0, target.duration_min or 0

    return any(after > before for before, after in zip(asked(was), asked(now), strict=True))
