"""Whether a source that should keep arriving has stalled."""

from collections.abc import Mapping, Sequence
from datetime import date


class Feeds:
    def __init__(self, feeds: Mapping[str, Sequence[str]], coverage: Mapping[str, date]) -> None:
        self._covered = [
            (coverage[source], categories)
            for source, categories in feeds.items()
            if source in coverage
        ]

    def lag(self, day: date, category: str | None = None) -> bool:
        """Whether any feed, or any feed of `category`, has yet to deliver `day`."""
        return any(
            day > last and (category is None or category in categories)
            for last, categories in self._covered
        )
