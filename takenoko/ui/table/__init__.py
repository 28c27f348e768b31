"""The table's calls."""

import os
from collections.abc import Mapping, Sequence
from copy import copy

from ...bots.seating import as_chooser
from ...explain.catalogue import DEFAULT_LANGUAGE, complaint
from ...formats.arguments import checked
from ...formats.position import read_rules, read_seed
from ...game import Chooser, Game
from ...rules.rulebook import SVENSKA
from ...storage.settings import learners_rules
from .host import Table

Computer = Chooser | str
Computers = Mapping[int, Computer] | Sequence[Computer | None] | Computer


@checked
def play(
    game: Game | int | Sequence[str] | os.PathLike[str] | None = None,
    *,
    computers: Computers = (),
    rules: str | None = None,
    lang: str | None = None,
    seed: int | None = None,
) -> Table:
    """A table on a game, a saved file or some players; with none of them, the set-up form.

    `computers` are bots or levels: by seat, as `{1: Bot("hard")}`, or for the last seats, as
    `["easy"]`. `seed` deals everyone the same game, by the default rules unless `rules` is given.
    """
    seed = None if seed is None else read_seed(seed)
    given = read_rules(rules).name if rules else None
    seats = _listed(computers)
    if game is None and not seats:
        return Table(None, lang or DEFAULT_LANGUAGE, seed, given or _class_rules(seed))
    if isinstance(game, os.PathLike) or (isinstance(game, str) and game.endswith(".json")):
        game = Game.load(game, lang=lang or DEFAULT_LANGUAGE)
    if not isinstance(game, Game):
        dealt_by = given or _class_rules(seed) or learners_rules()
        players = _count(seats) if game is None else game
        if not isinstance(players, int | list | tuple):
            raise complaint("table-needs-game")
        game = Game(players, dealt_by, seed, lang=lang or DEFAULT_LANGUAGE)
    elif given not in (None, game.start.rules.name):
        raise complaint("table-has-rules")
    _seat(game, seats, lang or game.lang)
    return Table(game, lang or game.lang, seed)


def _class_rules(seed: int | None) -> str | None:
    return None if seed is None else SVENSKA.name


Seats = Mapping[int, Computer] | list[Computer | None]


def _listed(computers: Computers | None) -> Seats:
    if isinstance(computers, Mapping):
        return computers
    if isinstance(computers, Sequence) and not isinstance(computers, str):
        return list(computers)
    return [] if computers is None else [computers]


def _count(seats: Seats) -> int:
    """How many players there are when only the computers are given."""
    if isinstance(seats, Mapping):
        return max([2, *(seat + 1 for seat in seats if isinstance(seat, int))])
    return len(seats) + (None not in seats)


def _seat(game: Game, seats: Seats, lang: str) -> None:
    """Either all the computers get their seats, or none does."""
    if isinstance(seats, list):
        if (first := len(game.start.players) - len(seats)) < 0:
            raise complaint("table-too-many", count=len(seats), limit=len(game.start.players))
        seats = {seat: each for seat, each in enumerate(seats, first) if each is not None}
    numbered = {game.view(seat).seat: each for seat, each in seats.items()}
    game.computers |= {seat: as_chooser(each, seat, lang) for seat, each in numbered.items()}


@checked
def replay(source: Game | str | os.PathLike[str], *, lang: str | None = None) -> Table:
    """A saved game, or a copy of a game, at its first move. The original is never changed."""
    if not isinstance(source, Game):
        source = Game.load(source, lang=lang or DEFAULT_LANGUAGE)
    table = Table(copy(source), lang or source.lang)
    table.rewind()
    return table
