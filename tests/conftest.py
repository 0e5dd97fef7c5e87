import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty data folder of its own."""
    monkeypatch.setenv("BLUFFCATCHER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def few_deals(monkeypatch):
    """Decisions at a table are priced from 400 deals, which is enough for a clear case."""
    monkeypatch.setattr("trainer.pool.rollouts.CHUNK", 100)
    from trainer.study.table import grading

    for name in ("QUICK_EFFORT", "CAREFUL_EFFORT"):
        monkeypatch.setattr(
            grading, name, getattr(grading, name)._replace(most_deals=400, least_deals=400, looks=0)
        )


@pytest.fixture(scope="session")
def shared():
    """The folder of reference answers and users' sample files, which is not part of the repository."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("../shared is absent")
    return folder
