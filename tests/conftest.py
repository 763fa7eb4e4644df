import os
import sysconfig

import pytest
from hypothesis import HealthCheck, settings

from support.garden import TestGarden

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _own_environment(tmp_path_factory):
    """Keep the user's git settings out, and put this environment's programs first."""
    config = tmp_path_factory.mktemp("git") / "config"
    config.write_text(
        "[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n"
    )
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("GIT_", "ADHERENCE_")) and not name.startswith("GIT_SSL"):
                patch.delenv(name)
        patch.setenv("GIT_CONFIG_GLOBAL", str(config))
        patch.setenv("GIT_CONFIG_NOSYSTEM", "1")
        patch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
        patch.setenv("ADHERENCE_TODAY", "2026-12-01")
        yield


@pytest.fixture
def garden(tmp_path):
    return TestGarden(tmp_path / "garden")


@pytest.fixture
def today(monkeypatch):
    """Call it with a date to make that the day on which commands run."""
    return lambda day: monkeypatch.setenv("ADHERENCE_TODAY", str(day))
