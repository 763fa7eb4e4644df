"""Every rule, on a whole garden."""

from collections.abc import Iterable

from adherence.activities import Activities
from adherence.garden.today import today
from adherence.garden.tree import Tree
from adherence.lint.dropped import check_dropped
from adherence.lint.overlap import check_overlap
from adherence.lint.reading import Reading, read_garden, read_last_commit


def lint_garden(tree: Tree, also: Iterable[str] = ()) -> Reading:
    """The garden as it is read for judging, with the rules that only give advice added."""
    reading = read_garden(tree, also)
    settings = reading.settings
    activities, day = Activities(settings.aliases), today(settings.clock)
    for plan in reading.plans:
        check_overlap(reading.findings[plan.path], plan, activities, day)
    check_dropped(reading, read_last_commit(tree, settings)[0])
    return reading
