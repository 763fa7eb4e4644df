"""`update --stage`: putting in the index what makes the next commit pass its hooks."""

from collections.abc import Collection

from adherence.fiches.folder import FicheFolder
from adherence.fiches.scope import Scope
from adherence.fiches.update import Update, UpdateResult
from adherence.garden.discovery import is_searched
from adherence.garden.git import Repository
from adherence.garden.layout import FICHE_NAME, SETTINGS_FILE, is_under
from adherence.garden.sniff import may_be_ours
from adherence.garden.tree import StagedTree, Tree
from adherence.inputs import Inputs
from adherence.signals.inbox import fold


def update_and_stage(inputs: Inputs, scope: Scope, wholly_staged: Collection[str]) -> UpdateResult:
    """`wholly_staged` plans have no unstaged edit but the dates that were just written in."""
    tree = inputs.tree
    repository = tree.repository
    assert repository is not None
    inputs.judge  # noqa: B018  bad input stops the run before anything is staged
    _stage_signals(inputs, repository)
    repository.add(filter(None, map(tree.in_git, wholly_staged)))
    left_alone = _stage_edits(inputs, repository)
    if FicheFolder(tree, inputs.settings).is_versioned:
        result = Update(Inputs(StagedTree(tree.root)), scope).apply()
        repository.add(filter(None, map(tree.in_git, result.written + result.removed)))
    else:
        result = Update(inputs, scope).apply()
    result.warnings += left_alone
    return result


def _stage_signals(inputs: Inputs, repository: Repository) -> None:
    tree, settings = inputs.tree, inputs.settings
    folder = tree.folder_in_git(settings.signals)
    # Twice: an inbox file can go only once its lines are staged in a monthly file.
    for _ in range(2):
        fold(tree, settings)
        if folder is not None:
            changed = [name for name in repository.unstaged() if is_under(name, folder)]
            repository.add(filter(_is_store_file, changed + repository.untracked(folder)))


def _is_store_file(name: str) -> bool:
    return name.lower().endswith((".jsonl", "coverage.json", ".gitattributes"))


def _stage_edits(inputs: Inputs, repository: Repository) -> list[str]:
    """Stage edited plans, state and settings. Returns a warning for each input left alone."""
    tree, settings = inputs.tree, inputs.settings
    index = StagedTree(tree.root)
    staged, untracked = set(repository.staged()), set(repository.untracked())
    journal = settings.journal
    chosen, warnings = [], []
    differing = {*repository.unstaged(), *untracked}
    for path in tree.listed():
        name = tree.in_git(path)
        if name is None or name not in differing or FICHE_NAME.search(path):
            continue
        reason = None
        if path != SETTINGS_FILE and not _is_ours(path, inputs, tree, index):
            if journal is None or not is_under(path, journal):
                continue
            reason = "is a journal note"
        elif name in staged:
            reason = "is partly staged"
        elif name in untracked and path != SETTINGS_FILE:
            reason = "is untracked"
        if reason:
            warnings.append(f"{path} {reason}, and was left alone; `git add` it to count it in.")
        else:
            chosen.append(name)
    repository.add(chosen)
    return warnings


def _is_ours(path: str, inputs: Inputs, *versions: Tree) -> bool:
    contents = (version.read(path) or b"" for version in versions)
    return is_searched(path, inputs.settings) and any(map(may_be_ours, contents))
