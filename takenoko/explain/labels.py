"""The short labels that the board shows, explanations use and moves may name."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count
from string import ascii_uppercase

from ..rules.garden import Land
from ..rules.hexes import POND, Cell
from ..rules.plots import sites
from ..rules.state import State

LETTERS = ascii_uppercase + "Å"  # one for each of the 27 plots
POND_LABEL = "Start"
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]")  # XML, and so SVG, forbids most


@lru_cache(maxsize=64)
def tile_labels(land: Land) -> Mapping[Cell, str]:
    """Plots have letters in the order laid."""
    return {POND: POND_LABEL} | dict(zip(land.plots, LETTERS, strict=False))


def labels(state: State) -> Mapping[Cell, str]:
    """The tiles' labels, and numbers for the open sites while a plot is placed."""
    land = state.garden.land
    open_sites = sites(land.tiles) if state.phase == "place" else ()
    return {**tile_labels(land), **{cell: str(n) for n, cell in enumerate(open_sites, 1)}}


def told_apart(names: Sequence[str]) -> list[str]:
    """Namesakes get the lowest numbers that make every name different.

    >>> told_apart(["Bo", "Alva", "bo ", "Bo 1"])
    ['Bo 2', 'Alva', 'bo 3', 'Bo 1']
    """
    names = [_UNPRINTABLE.sub(" ", name) for name in names]
    plain = [" ".join(name.casefold().split()) for name in names]
    taken, shown = set(plain), []
    for name, key in zip(names, plain, strict=True):
        if plain.count(key) > 1:
            number = next(n for n in count(1) if f"{key} {n}" not in taken)
            taken.add(f"{key} {number}")
            name = f"{name.rstrip()} {number}"
        shown.append(name)
    return shown


def player_names(state: State) -> list[str]:
    """What each seat is called wherever a player reads it."""
    return told_apart([player.name for player in state.players])
