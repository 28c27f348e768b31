"""Games at a table, kept in the user's data folder.

A keeper writes only files that it made itself, so two tables or two kernels need no lock.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from ..formats.files import write_atomically
from ..game import Game
from ..rules.engine import Step
from .folder import home

LISTED = 12  # the newest files are offered; the rest stay in the folder


def _new_path() -> Path:
    return home().path / "games" / f"{datetime.now():%Y-%m-%d-%H%M}-{os.urandom(6).hex()}.json"


def archive(data: bytes, path: Path | None = None) -> None:
    path = path or _new_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


class Saved(Struct, frozen=True):
    path: Path
    when: datetime
    game: Game | None  # None if the file cannot be read


def _files() -> Iterator[tuple[float, Path]]:
    with suppress(OSError):
        for path in home().path.glob("games/*.json"):
            with suppress(OSError):  # a dead link must not hide the other games
                yield path.stat().st_mtime, path


def saved_games() -> list[Saved]:
    """The latest games, newest first, less those that another one carries on from."""
    saved = list[Saved]()
    for time, path in sorted(_files(), reverse=True):
        try:
            game = Game.load(path)
        except (OSError, ValueError):
            game = None
        if not (game and any(_carries_on(other.game, game) for other in saved)):
            saved.append(Saved(path, datetime.fromtimestamp(time), game))
        if len(saved) == LISTED:
            break
    return saved


def _carries_on(later: Game | None, game: Game) -> bool:
    if not later or later.start != game.start or len(later.history) < len(game.history):
        return False
    return all(a.move == b.move for a, b in zip(game.history, later.history, strict=False))


class Keeper:
    """Saves one game after every move, from the first that a human makes."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.trouble: OSError | None = None
        self._path: Path | None = None
        self._kept: Sequence[Step] = list(game.history)

    def keep(self) -> bytes | None:
        """Save the game if it has gone on; returns the save even if it could not be written."""
        history, kept = self.game.history, self._kept
        common = min(len(history), len(kept))
        while common and history[common - 1] is not kept[common - 1]:
            common -= 1
        if common == len(history):  # an undo alone loses nothing, so it is not saved
            return None
        if not self._path and all(s.before.current in self.game.computers for s in history):
            return None
        # Playing on from an earlier turn is a new game, and the old one stays.
        if not self._path or any(step.move.verb == "end" for step in kept[common:]):
            self._path = _new_path()
        data, self._kept, self.trouble = self.game.to_bytes(), list(history), None
        try:
            archive(data, self._path)
        except OSError as error:
            self.trouble = error
        return data
