"""How the learner has done against each level of computer, and when the next one is due."""

import json
from hashlib import blake2b
from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from ...bots import LEVELS, Bot
from ...formats.envelope import Envelope
from ...formats.position import write_position
from ...game import Game
from ...rules.ending import winners
from ...rules.state import State
from ...storage.home import home
from ...storage.kept import Kept, kind_of, shared
from .clock import Time, now

KEPT_GAMES = 1000
READY_WINS, READY_GAMES = 3, 5  # so many wins in the latest so many games


class Played(Struct, frozen=True, order=True):
    ended: Time
    level: Annotated[str, Meta(max_length=20)]
    won: bool  # a shared win too


class Results(Struct, frozen=True):
    games: dict[str, Played] = {}  # by their deals

    def __or__(self, other: "Results") -> "Results":
        """A deal counts as it first ended, however often its turns are tried again."""
        both = [*self.games.items(), *other.games.items()]
        first = dict(sorted(both, key=lambda item: item[::-1], reverse=True))
        return Results(dict(sorted(first.items(), key=lambda item: item[::-1])[-KEPT_GAMES:]))

    def against(self, level: str) -> list[bool]:
        """Whether each game was won, the latest last."""
        return [game.won for game in sorted(self.games.values()) if game.level == level]

    @property
    def next_level(self) -> str | None:
        """The one above the hardest that has been met, once that is mostly beaten."""
        hardest = next((level for level in reversed(LEVELS) if self.against(level)), "")
        ready = sum(self.against(hardest)[-READY_GAMES:]) >= READY_WINS
        return dict[str, str](pairwise(LEVELS)).get(hardest) if ready else None


_KIND = kind_of(Results, Envelope("results", 1, max_bytes=1_000_000), Results(), Results.__or__)


def results() -> Kept[Results]:
    return shared(_KIND, home(), "results.json")


def fingerprint(state: State) -> str:
    text = json.dumps(write_position(state), sort_keys=True)
    return blake2b(text.encode(), digest_size=8).hexdigest()


def note_result(game: Game) -> None:
    """A whole game of one human's against our computers counts, against the hardest of them."""
    start = game.start
    levels = {seat: bot.level for seat, bot in game.computers.items() if type(bot) is Bot}
    is_whole = game.over and start.round == 1 and not any(start.scores)
    if is_whole and len(levels) == len(game.computers) == len(start.players) - 1:
        won = any(seat not in levels for seat in winners(game.state))
        played = Played(now(), max(levels.values(), key=LEVELS.index), won)
        results().note(lambda _: Results({fingerprint(start): played}))
