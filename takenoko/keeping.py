"""Games at a table, kept in the user's data folder.

A keeper writes only files that it made itself, so two tables or two kernels need no lock.
"""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Literal

from msgspec import Struct, to_builtins

from .bots import Bot
from .explain.catalogue import complaint
from .formats.files import read_at_most, write_atomically
from .formats.save import MAX_BYTES, read_save, write_save
from .formats.shapes import shaped
from .game import Chooser, Game
from .rules.engine import Step
from .storage import home

LISTED = 12  # the newest files are offered; the rest stay in the folder


class _Computer(Struct):
    level: Literal["easy", "medium", "hard", "own"]
    seed: int = 0


class _Seats(Struct):
    computers: list[_Computer | None] = []


class StandIn(Bot):
    """Takes the seat of a user's own bot, since nothing in a file is ever executed."""


def _described(chooser: Chooser | None) -> _Computer | None:
    if type(chooser) is Bot:
        return _Computer(chooser.level, chooser.seed)  # type: ignore[arg-type]
    return None if chooser is None else _Computer("own")


def pack(game: Game) -> bytes:
    """A save that also says which seats are computers."""
    seats = [_described(game.computers.get(seat)) for seat in range(len(game.start.players))]
    return write_save(game.start, game.history, computers=to_builtins(seats))


def unpack(data: bytes) -> Game:
    game = Game.from_state(*read_save(data))
    computers = shaped(json.loads(data), _Seats, "save-damaged", ()).computers
    if len(computers) not in (0, len(game.start.players)):
        raise complaint("save-computers")
    for seat, each in enumerate(computers):
        if each:
            own = each.level == "own"
            game.computers[seat] = StandIn(seed=0) if own else Bot(each.level, each.seed)
    return game


def open_game(path: str | os.PathLike[str]) -> Game:
    return unpack(read_at_most(Path(path), MAX_BYTES))


def _new_path() -> Path:
    return home() / "games" / f"{datetime.now():%Y-%m-%d-%H%M}-{os.urandom(6).hex()}.json"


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
        for path in home().glob("games/*.json"):
            with suppress(OSError):  # a dead link must not hide the other games
                yield path.stat().st_mtime, path


def saved_games() -> list[Saved]:
    """The latest games, newest first, less those that another one carries on from."""
    saved = list[Saved]()
    for time, path in sorted(_files(), reverse=True):
        try:
            game = open_game(path)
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
        data, self._kept, self.trouble = pack(self.game), list(history), None
        try:
            archive(data, self._path)
        except OSError as error:
            self.trouble = error
        return data
