import pytest

from support.hooked import TODAY, HookedGarden


@pytest.fixture(autouse=True)
def _own_runner_caches(monkeypatch, tmp_path, today):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "pre-commit"))
    monkeypatch.setenv("PREK_HOME", str(tmp_path / "prek"))
    today(TODAY)


@pytest.fixture(params=["pre-commit", "prek"])
def runner(request):
    return request.param


@pytest.fixture
def fresh(tmp_path, runner):
    """A plan, signals and hooks, with no commit yet."""
    garden = HookedGarden(tmp_path / "mon jardin", runner)
    garden.plant()
    garden.install()
    return garden


@pytest.fixture
def repo(fresh):
    """The same, committed with its fiches."""
    fresh.settle()
    return fresh
