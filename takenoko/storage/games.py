"""The saved games in the data folder. Files with the same start are branches of one game."""

import json
import os
from datetime import datetime
from functools import cached_property
from pathlib import PurePosixPath

from msgspec import Struct

from ..explain.catalogue import complaint
from ..formats.save import GAME, parse_save
from ..game import Game
from .folder import SavedAs
from .home import home

SAVED, DELETED = "games", "deleted-games"


class SavedFile(SavedAs, frozen=True, dict=True):
    @cached_property
    def game(self) -> Game | None:
        """For showing what the file holds. None if it cannot be read, and `load` then says why."""
        try:
            return load(self.name)
        except (OSError, ValueError):
            return None


class SavedGame(Struct, frozen=True):
    files: list[SavedFile]
    branches: list[SavedFile]  # newest first, less the files that a newer one carries on from

    @property
    def name(self) -> str:
        return self.branches[0].name


def new_name() -> str:
    return f"{SAVED}/{datetime.now():%Y-%m-%d-%H%M}-{os.urandom(6).hex()}.json"


def stem(name: str) -> str:
    """What an address calls a saved file."""
    return PurePosixPath(name).stem


def carried_on(named: str) -> str:
    """The newest file that goes on from the one with this stem, which may be that file itself."""
    newer = []
    for file in saved_files():
        newer.append(file)
        if stem(file.name) == named:
            start, moves = _outline(file)
            outlines = ((each.name, *_outline(each)) for each in newer)
            return next(name for name, a, b in outlines if a == start and b.startswith(moves))
    raise complaint("no-such-game")


def load(name: str) -> Game:
    return Game.from_bytes(home().read(name, GAME.max_bytes))


def saved_files(shelf: str = SAVED) -> list[SavedFile]:
    """Newest first."""
    return [SavedFile(file.stamp, file.name) for file in home().saved_in(shelf)]


def saved_games(shelf: str = SAVED) -> list[SavedGame]:
    """Every game, the latest played first. A file that cannot be read is a game of its own."""
    games: dict[str, SavedGame] = {}
    lines: dict[str, list[str]] = {}
    for file in saved_files(shelf):
        start, moves = _outline(file)
        game, newer = games.setdefault(start, SavedGame([], [])), lines.setdefault(start, [])
        game.files.append(file)
        if not any(line.startswith(moves) for line in newer):
            game.branches.append(file)
            newer.append(moves)
    return list(games.values())


def _outline(file: SavedFile) -> tuple[str, str]:
    """The start and the moves as text, without the cost of a replay."""
    try:
        save = parse_save(home().read(file.name, GAME.max_bytes))
    except (OSError, ValueError):
        return file.name, ""
    return json.dumps(save.start, sort_keys=True), "\n".join((*save.moves, ""))


def move_to(shelf: str, game: SavedGame) -> SavedGame:
    """Delete a game, or bring it back. No file is ever erased."""
    moved = {}
    for file in game.files:
        moved[file] = SavedFile(file.stamp, f"{shelf}/{PurePosixPath(file.name).name}")
        if home().stamp(moved[file].name):  # a table that was still open has saved it again
            moved[file] = SavedFile(file.stamp, new_name().replace(SAVED, shelf, 1))
        home().move(file.name, moved[file].name)
    return SavedGame(list(moved.values()), [moved[file] for file in game.branches])
