"""Daily adherence fiches from coaching plans. The public API is `__all__`, and nothing else."""

# Names load on first use, and `typing` not at all: a hook imports this package at every commit.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from adherence.api import Garden
    from adherence.errors import AdherenceError
    from adherence.fiches.update import UpdateResult
    from adherence.lint.diagnostic import Diagnostic
    from adherence.signals.signal import Signal, SignalStore

__all__ = ["AdherenceError", "Diagnostic", "Garden", "Signal", "SignalStore", "UpdateResult"]

_MODULES = {
    "AdherenceError": "errors",
    "Diagnostic": "lint.diagnostic",
    "Garden": "api",
    "Signal": "signals.signal",
    "SignalStore": "signals.signal",
    "UpdateResult": "fiches.update",
}


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
