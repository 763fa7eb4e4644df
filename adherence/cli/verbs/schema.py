import click

from adherence.cli.options import print_json
from adherence.plans.schema import SCHEMA


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of a note's frontmatter."""
    print_json(SCHEMA)
