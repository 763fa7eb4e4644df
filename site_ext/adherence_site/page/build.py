"""From a garden's fiches to the page's bytes."""

from dataclasses import dataclass
from pathlib import Path

from adherence.fiches.folder import FicheFolder
from adherence.garden.settings_file import load_settings
from adherence.garden.tree import Tree
from adherence_site.page.document import render
from adherence_site.page.encryption import checked, sealed


@dataclass(frozen=True)
class Page:
    content: bytes
    warnings: list[str]


def build_page(root: Path, passphrase: str | None = None) -> Page:
    """The page, in clear only when `passphrase` is None: an empty one is refused."""
    secret = None if passphrase is None else checked(passphrase)
    tree = Tree(root)
    settings = load_settings(tree)
    folder = FicheFolder(tree, settings)
    fiches = folder.read()
    locale = settings.locale or "fr"
    warnings = [f"{folder.path(day)}: damaged" for day, each in fiches.items() if not each.data]
    content = render("calendar.html", locale, fiches=fiches)
    if secret:
        content = render("locked.html", locale, sealed=sealed(content, secret))
    return Page(content, warnings)
