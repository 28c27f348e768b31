"""Every saved game, each with its branches under it."""

from collections import Counter
from pathlib import PurePosixPath
from typing import Self

from msgspec import Struct

from ...explain.catalogue import catalogue
from ...explain.labels import player_names
from ...storage.games import DELETED, SAVED, SavedFile, SavedGame, move_to, saved_games
from ..board import panels
from ..parts.messages import Message
from ..parts.scene import Scene
from ..parts.voice import Voice
from .macros import html
from .messages import Delete, Undelete, Unfold

PAGE = 10  # each row that is shown is replayed for its scores


class Row(Struct, frozen=True):
    """A saved file in words."""

    file: str
    players: str
    facts: str
    over: bool = False

    @classmethod
    def of(cls, file: SavedFile, lang: str) -> Self:
        say, when = catalogue(lang).say, f"{file.when:%Y-%m-%d %H:%M}"
        if not file.game:
            unreadable = say("ui-saved-unreadable", file=PurePosixPath(file.name).name)
            return cls(file.name, unreadable, when)
        state, moves = file.game.state, len(file.game.history)
        scores = zip(player_names(state), state.scores, strict=True)
        players = ", ".join(f"{name}: {say('ui-points', points=n)}" for name, n in scores)
        facts = say("ui-saved-game", when=when, round=state.round, phase=state.phase, moves=moves)
        return cls(file.name, players, facts, file.game.over)


class Entry(Struct, frozen=True):
    row: Row
    deleted: bool
    branches: list[Row]
    folded: int  # how many more branches there are


class LibraryScreen:
    """A game that is deleted keeps its place in the list, with a way to bring it back."""

    def __init__(self, voice: Voice, *, deleted: bool) -> None:
        self.voice, self.deleted = voice, deleted
        self._games = saved_games(DELETED if deleted else SAVED)
        self._unfolded = Counter({"": PAGE})  # rows shown: a game's branches by its name, or games

    def handle(self, message: Message) -> None:
        match message:
            case Unfold(file):
                self._unfolded[file] += PAGE
            case Delete(file):
                self._move(file, DELETED)
            case Undelete(file):
                self._move(file, SAVED)

    def _move(self, file: str, shelf: str) -> None:
        try:
            self._games = [move_to(shelf, g) if g.name == file else g for g in self._games]
        except OSError as error:
            self.voice.warn("ui-refused", self.voice.cause(error))

    def _entry(self, game: SavedGame) -> Entry:
        newest, *older = game.branches
        shown = [Row.of(file, self.voice.lang) for file in older[: self._unfolded[game.name]]]
        deleted = game.name.startswith(DELETED)
        return Entry(Row.of(newest, self.voice.lang), deleted, shown, len(older) - len(shown))

    def scene(self) -> Scene:
        lang, notice = self.voice.lang, self.voice.notice
        entries = list(map(self._entry, self._games[: self._unfolded[""]]))
        listing = html(lang, "library", entries, len(self._games) - len(entries))
        left = sum(game.name.startswith(SAVED) for game in self._games)
        return Scene(
            panels={
                "heading": html(lang, "library_heading", self.deleted),
                "news": panels.notices(lang, notice),
                "page": listing,
            },
            flags=["page"],
            speech=str(notice or self.voice.say("ui-game-count", count=left)),
        )
