"""Reading who plays, and which of them is meant."""

import re
from collections.abc import Iterable
from typing import SupportsIndex

from ..explain.catalogue import catalogue, complaint
from ..explain.labels import player_names
from ..rules.components import PLAYER_COUNTS
from ..rules.state import State
from .shapes import quoted
from .soundness import check_names

_BETWEEN_NAMES = re.compile(r"\s*(?:,|\s(?:och|and|&)\s)\s*")


def read_names(given: int | str | Iterable[str]) -> list[str]:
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
