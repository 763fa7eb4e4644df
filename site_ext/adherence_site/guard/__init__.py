"""The check that a built site holds no trace of private data."""

from adherence_site.guard.run import Report, guard

__all__ = ["Report", "guard"]
