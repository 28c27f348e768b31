"""The calls for a game: the table, the sandbox and a link."""

import os
from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any

from ...bots.seating import as_chooser
from ...explain.catalogue import DEFAULT_LANGUAGE, complaint, languages
from ...formats.arguments import argument, checked
from ...formats.house_rules import GivenRules, read_rules, spell_rules
from ...formats.link import plain
from ...formats.position import read_seed
from ...game import Chooser, Game
from ...rules.rulebook import SVENSKA
from ...storage.settings import learners_rules
from ..parts import places as go
from ..routes import widget
from ..widget.host import Host

Computer = Chooser | str
Computers = Mapping[int, Computer] | Sequence[Computer | None] | Computer


@checked
def play(
    game: Game | int | Sequence[str] | os.PathLike[str] | None = None,
    *,
    computers: Computers = (),
    rules: GivenRules | None = None,
    lang: str | None = None,
    seed: int | None = None,
) -> Host:
    """A table on a game, a saved file or some players; with none of them, the set-up form.

    `computers` are bots or levels: by seat, as `{1: Bot("hard")}`, or for the last seats, as
    `["easy"]`. `seed` deals everyone the same game, by the default rules unless `rules` is given.
    """
    seed = None if seed is None else read_seed(seed)
    given = _spelt(rules)
    seats = _listed(computers)
    if game is None and not seats:
        return widget(go.Table("", seed, given or _class_rules(seed)), lang or DEFAULT_LANGUAGE)
    if isinstance(game, os.PathLike) or (isinstance(game, str) and game.endswith(".json")):
        game = Game.load(game, lang=lang or DEFAULT_LANGUAGE)
    if not isinstance(game, Game):
        dealt_by = given or _class_rules(seed) or learners_rules()
        players = _count(seats) if game is None else game
        if not isinstance(players, int | list | tuple):
            raise complaint("table-needs-game")
        game = Game(players, dealt_by, seed, lang=lang or DEFAULT_LANGUAGE)
    elif given not in (None, spell_rules(game.start.rules)):
        raise complaint("table-has-rules")
    _seat(game, seats, lang or game.lang)
    return widget(go.AtTable(game, seed), lang or game.lang)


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
def replay(source: Game | str | os.PathLike[str], *, lang: str | None = None) -> Host:
    """A saved game, or a copy of a game, at its first move. The original is never changed."""
    if not isinstance(source, Game):
        source = Game.load(source, lang=lang or DEFAULT_LANGUAGE)
    return widget(go.AtTable(copy(source), from_start=True), lang or source.lang)


@checked
def sandbox(
    position: Mapping[str, Any] | Game | None = None,
    *,
    rules: GivenRules | None = None,
    lang: str = DEFAULT_LANGUAGE,
) -> Host:
    """A sandbox on a position or a game, or else on what was last built."""
    if isinstance(position, Game):
        position = position.position()
    if rules and isinstance(position, Mapping | None):
        position = {**(position or {}), "rules": read_rules(rules)}
    return widget(go.Sandbox() if position is None else go.InSandbox(position), lang)


@checked
def companion(lang: str = DEFAULT_LANGUAGE, *, rules: GivenRules | None = None) -> Host:
    """Help for a game with the real box: setting up, explaining, disputes and the score."""
    return widget(go.Companion(rules=_spelt(rules)), lang)


def _spelt(rules: GivenRules | None) -> str | None:
    return spell_rules(read_rules(rules)) if rules else None


@checked
def open_link(text: str = "", lang: str | None = None) -> Host:
    """The widget that a link, or its fragment, opens. By default it speaks the link's language.

    With no link, or one that cannot be opened, it is a page that says so and asks for one.
    """
    text = argument("text", text, str)
    named = (each for each in languages() if f"/{each}/open.html" in plain(text))
    return widget(
        go.Open(text if text.strip("# \n") else ""), lang or next(named, DEFAULT_LANGUAGE)
    )
