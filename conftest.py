"""Settings for every test, the notebooks' too."""

import os
from datetime import timedelta
from tempfile import TemporaryDirectory

import pytest

from takenoko.course.progress import clock
from takenoko.storage.settings import rule_followers

# They play thousands of games. tests/course/test_simulations.py runs them with a few.
collect_ignore = ["notebooks/vad_lonar_sig.ipynb", "notebooks/en/what_pays.ipynb"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a data folder of its own."""
    monkeypatch.setenv("TAKENOKO_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    for follower in list(rule_followers):
        follower.__self__.close()  # or a later test's choice of rules would redraw the widget


def pytest_configure(config):
    # nbval's kernels start outside any fixture, and must not find the user's folder either.
    folder = TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    os.environ["TAKENOKO_HOME"] = folder.name
    os.environ["TAKENOKO_RAISE"] = "1"


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.suffix == ".ipynb" or {"browser", "user"} & {
            *getattr(item, "fixturenames", ())
        }:
            item.add_marker(pytest.mark.slow)


@pytest.fixture
def wait(monkeypatch):
    """Lets days pass for the course."""

    def days_later(days):
        then = clock.now() + timedelta(days)
        monkeypatch.setattr(clock, "now", lambda: then)

    return days_later
