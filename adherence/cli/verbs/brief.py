import sys
from collections.abc import Iterator
from datetime import date
from textwrap import fill

import click
import yaml

from adherence.cli.boundary import warn
from adherence.cli.options import DAY, format_option, print_json
from adherence.cli.place import Place
from adherence.cli.terminal import print_sections
from adherence.coach.brief import Brief
from adherence.fiches.render import Section
from adherence.garden.tree import Tree
from adherence.inputs import Inputs
from adherence.plans.state import Fact
from adherence.text import printable
from adherence.wording import Words, words_for


@click.command("brief")
@click.option("--date", "day", type=DAY, help="As of this day; by default, today.")
@format_option("text", "json")
@click.pass_obj
def command(place: Place, day: date | None, output: str) -> None:
    """Sum up where the person stands, with options for what comes next."""
    inputs = Inputs(Tree(place.root))
    coverage = inputs.gathered.coverage
    brief = Brief(inputs.judge, coverage, day or inputs.today, inputs.today, inputs.locale)
    if output == "json":
        print_json(brief.data())
    else:
        _print(brief, words_for(inputs.locale, "brief"))
    warn(*inputs.gathered.warnings)


def _print(brief: Brief, words: Words) -> None:
    day, message = brief.context.spoken(brief.context.day, weekday=True), brief.message()
    click.secho(words("title", date=day, situation=words(brief.situation.name)), bold=True)
    opening, _, options = message.partition("\n")
    click.echo(f"\n{fill(opening, 96) if sys.stdout.isatty() else opening}\n{options}")
    texts = [each["text"] for each in brief.evidence()] + [each.text for each in brief.patterns]
    unsaid = [text for text in map(printable, texts) if text not in message]
    sections = [
        Section(2, words("evidence"), unsaid),
        Section(2, words("facts"), list(_person(brief, words))),
        *_changes(brief, words),
    ]
    print_sections(section for section in sections if section.lines)


def _person(brief: Brief, words: Words) -> Iterator[str]:
    state = brief.context.state
    yield from (_fact(brief, fact, words) for fact in brief.facts)
    if state.level:
        yield words("fact", kind=words("level"), text=words(state.level))
    free = list(map(words.weekday, state.available_days))
    if state.available_minutes:
        free.append(words("minutes_per_week", n=state.available_minutes))
    if free:
        yield words("fact", kind=words("availability"), text=", ".join(free))


def _fact(brief: Brief, fact: Fact, words: Words) -> str:
    details = [*fact.pillars]
    if fact.value:
        details.append(words(fact.value))
    if fact.forbids:
        details.append(words("forbids", activities=", ".join(fact.forbids)))
    if not fact.is_active(brief.context.day):
        details.append(words("expired"))
    elif fact.until:
        details.append(words("until", date=brief.context.spoken(fact.until)))
    text = (fact.text or fact.id) + (f" ({', '.join(details)})" if details else "")
    return printable(words("fact", kind=words(fact.kind), text=text))


def _changes(brief: Brief, words: Words) -> Iterator[Section]:
    """Each option of the message as YAML, ready to paste."""
    for number, option in enumerate(brief.offered, 1):
        for key, changes in (("adjustments", option.adjustments), ("edits", option.edits)):
            for plan in dict.fromkeys(change.plan for change in changes):
                lines = [f"- {_flow(each.entry)}" for each in changes if each.plan == plan]
                yield Section(2, words(key, n=number, plan=printable(plan)), lines)


def _flow(entry: object) -> str:
    text = yaml.safe_dump(
        entry, default_flow_style=True, allow_unicode=True, sort_keys=False, width=sys.maxsize
    )
    return printable(text.strip())
