"""`update --keep-history`: dating the plans' uncommitted edits, so that the past stays."""

from datetime import date

from adherence.errors import AdherenceError
from adherence.fiches.dating import Dating
from adherence.fiches.rejudged import committed, count_rejudged
from adherence.garden.notes import read_note
from adherence.inputs import Inputs
from adherence.lint.reading import read_notes
from adherence.plans.lineage import pair_plans
from adherence.plans.metric import Target
from adherence.text import counted


def dated_plans(inputs: Inputs) -> dict[str, bytes]:
    """The new content of each plan that needs dates. Raises if the past would change even so."""
    tree = inputs.tree
    if tree.repository is None or not tree.repository.has_commits():
        cause = "`--keep-history` compares plans with the last commit, and there is none"
        raise AdherenceError(cause, "Date the change yourself, with `earlier`, `since` or `until`.")
    old_plans, before = committed(inputs)
    edited = {}
    for old, new in pair_plans(old_plans, inputs.reading.plans) if old_plans else ():
        if new is None or (old and old.metrics == new.metrics):
            continue
        note = inputs.reading.findings[new.path].document
        dating = Dating(
            note,
            inputs.today,
            inputs.settings.week_starts,
            lambda target, until: _is_forbidden(inputs, target, until),
        )
        content = (
            dating.date_edits(before.findings[old.path].document, old, new)
            if old
            else dating.date_new_plan(new)
        )
        if dating.editor.note is not note:
            edited[new.path] = content
    after = read_notes((read_note(*file) for file in edited.items()), inputs.settings)
    cure = "Nothing was changed. Date the edit yourself, with `earlier`, `since` or `until`."
    if errors := after.errors():
        cause = f"with its history kept, the plan would have an error ({errors[0].message})"
        raise AdherenceError(cause, cure, errors[0].path)
    plans = [plan for plan in inputs.reading.plans if plan.path not in edited] + after.plans
    # A plan that is gone is `update`'s to refuse, with its own cure.
    kept = [old for old, new in pair_plans(old_plans, plans) if old and new]
    if count := count_rejudged(inputs, kept, plans):
        cause = f"dates cannot keep this edit from changing {counted(count, 'closed period')}"
        raise AdherenceError(cause, f"{cure} A pillar that resumes after a gap needs a new name.")
    return edited


def _is_forbidden(inputs: Inputs, target: Target, until: date) -> bool:
    """Whether a constraint rules the target out on some day from today through `until`."""
    named = (*target.match_activity, target.category)
    return not target.is_ceiling and any(
        inputs.judge.activities.any_matches(fact.forbids, named)
        and fact.is_active(max(inputs.today, min(fact.since or until, until)))
        for fact in inputs.reading.state.of_kind("constraint")
    )
