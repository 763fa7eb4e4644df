"""Filling a template."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

CLEAR_MARKER = "adherence-calendar-in-clear"
"""Every clear page holds it, and no encrypted page does."""


def render(template: str, locale: str, **values: object) -> bytes:
    loader = FileSystemLoader(Path(__file__).parent / "templates")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    page = environment.get_template(template)
    return page.render(locale=locale, clear_marker=CLEAR_MARKER, **values).encode(errors="replace")
