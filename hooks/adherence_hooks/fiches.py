"""`adherence-fiches`: regenerate what is stale, and fail until the index holds it.

It never stages: a hook that does can erase unstaged work, or commit it.
"""

import os
import shlex
from pathlib import Path

from adherence.cli.boundary import FINDINGS, OK, say, warn
from adherence.fiches.data import cited_signals
from adherence.fiches.folder import FicheFolder
from adherence.fiches.scope import Scope
from adherence.fiches.survey import MissingStore
from adherence.fiches.update import Update, UpdateResult
from adherence.garden.tree import StagedTree, Tree
from adherence.inputs import Inputs
from adherence.lint.diagnostic import LintError
from adherence.text import counted
from adherence_hooks.touched import Commit

_MOST_NAMED = 5


def verify_fiches(root: Path, commit: Commit) -> int:
    inputs = Inputs(StagedTree(root))
    settings, scope = inputs.settings, Scope(extend=bool(commit.paths))
    has_store = settings.journal or settings.store or (root / settings.signals).is_dir()
    if inputs.reading.plans and not has_store:
        raise MissingStore(settings.signals)
    if not FicheFolder(inputs.tree, settings).is_versioned:
        return _refresh_unversioned(root, scope)
    update = Update(inputs, scope)
    result = update.apply()
    warn(*result.warnings, *result.problems)
    if result.written:
        _say_how_to_stage(inputs, result, commit)
    return FINDINGS if result.written or update.survey.foreign else OK


def _refresh_unversioned(root: Path, scope: Scope) -> int:
    """Fiches that no commit holds follow the disk, as they do in the nightly run."""
    try:
        inputs = Inputs(Tree(root))
        update = Update(inputs, scope)
    except LintError as error:  # in a note that is no part of this commit
        warn(f"the fiches were not refreshed: {error}")
        return OK
    # The runner has stashed unstaged signals: a fiche must not lose one for being unable to see it.
    gathered = inputs.gathered
    seen = {(signal.source, signal.id) for signal in gathered.signals} | gathered.retracted
    held_back = [
        day
        for day, file in update.stored.items()
        if day in update.survey.stale and file.data and not cited_signals(file.data) <= seen
    ]
    if held_back:
        warn("some signals are out of the hook's sight, so no fiche changed. Run: adherence update")
        return OK
    result = update.apply()
    warn(*result.warnings, *result.problems)
    return OK


def _say_how_to_stage(inputs: Inputs, result: UpdateResult, commit: Commit) -> None:
    tree = inputs.tree
    names = [name for path in result.written if (name := tree.in_git(path))]
    if len(names) > _MOST_NAMED:
        names = [tree.folder_in_git(inputs.settings.fiches) or "."]
    add = shlex.join(["git", "add", "--", *names])
    say(f"{counted(len(result.written), 'fiche')} regenerated. Stage, then commit again:")
    if "next-index" in os.environ.get("GIT_INDEX_FILE", ""):  # `git commit -- path`
        say(f"  {add} && {shlex.join(['git', 'commit', '--', *commit.paths, *names])}")
        return
    garden = tree.folder_in_git(".") or "."
    option = [] if garden == "." else ["-C", garden]
    say(f"  {add}")
    say("Or have new signals, edited plans and their fiches staged together:")
    say(f"  {shlex.join(['adherence', *option, 'update', '--stage'])}")
