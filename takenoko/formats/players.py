"""Reading who plays, and which of them is meant."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import Any, SupportsIndex

from ..explain.catalogue import catalogue, complaint
from ..explain.labels import player_names
from ..rules.components import PLAYER_COUNTS
from ..rules.rulebook import RULE_SETS
from ..rules.state import State
from .shapes import quoted
from .soundness import check_names

_BETWEEN_NAMES = re.compile(r"\s*(?:,|\s(?:och|and|&)\s)\s*")

Names = int | str | Iterable[str]


def gather_names(first: Names, more: tuple[Any, ...]) -> tuple[Names, tuple[Any, ...]]:
    """The names among a game's arguments, and what follows them: at most rules, seed and lang.

    >>> gather_names("Alva", ("Bo", "original", 7))
    (['Alva', 'Bo'], ('original', 7))
    """
    others = [*takewhile(lambda name: isinstance(name, str) and name not in RULE_SETS, more)]
    if isinstance(first, str) and others:
        first, more = [first, *others], more[len(others) :]
    if len(more) > 3:
        raise complaint("game-bad-names", value=quoted((first, *more)))
    return first, more


def read_names(given: Names) -> list[str]:
    """The names of a number of players, or those in a list or in one text.

    >>> read_names(2), read_names("Alva, Bo och Max")
    (['Spelare 1', 'Spelare 2'], ['Alva', 'Bo', 'Max'])
    """
    if isinstance(given, int):
        if given not in PLAYER_COUNTS:
            raise complaint("player-count", count=str(given))
        return [catalogue().say("default-name", number=seat + 1) for seat in range(given)]
    if not isinstance(given, Iterable):
        raise complaint("game-bad-names", value=quoted(given))
    names = _BETWEEN_NAMES.split(given) if isinstance(given, str) else list(given)
    check_names(names)
    return names


def read_seat(given: int | str, state: State) -> int:
    """A seat by its number, or by the name that it is shown under."""
    if isinstance(given, SupportsIndex) and int(given) in range(len(state.players)):
        return int(given)
    names = player_names(state)
    for seat, name in enumerate(names):
        if isinstance(given, str) and given.casefold().split() == name.casefold().split():
            return seat
    facts = {"seat": quoted(given), "names": ", ".join(names)}
    raise complaint("game-no-such-player", last=len(names) - 1, **facts)
