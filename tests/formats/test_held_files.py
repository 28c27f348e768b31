"""On Windows a virus scanner may hold a file for a moment, and nobody else can then use it."""

import errno
from pathlib import Path

import pytest

from takenoko import Game
from takenoko.formats import files
from takenoko.storage.folder import Folder


@pytest.fixture
def hold(monkeypatch):
    """Refuses the next so many calls of a method of `Path`."""
    monkeypatch.setattr(files, "PAUSES", (0, 0, 0))

    def refuse(method, times):
        plain, refusals = getattr(Path, method), iter(range(times))

        def held(*arguments):
            for _ in refusals:
                raise PermissionError(errno.EACCES, "used by another process")
            return plain(*arguments)

        monkeypatch.setattr(Path, method, held)

    return refuse


def test_a_file_that_is_held_for_a_moment_is_saved_moved_and_read(hold, tmp_path):
    game = Game(2, seed=1)
    hold("replace", 3)
    game.save(tmp_path / "a.json")
    hold("replace", 3)
    Folder(tmp_path).move("a.json", "b.json")
    hold("open", 3)
    assert Game.load(tmp_path / "b.json").position() == game.position()


def test_a_file_that_stays_held_is_named_and_kept(hold, tmp_path):
    (path := tmp_path / "a.json").write_bytes(b"old")
    hold("replace", 4)
    with pytest.raises(PermissionError, match=r"a\.json"):
        Game(2).save(path)
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"old")]
