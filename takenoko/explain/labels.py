"""The short labels that the board shows, explanations use and moves may name."""

from collections.abc import Mapping
from functools import lru_cache
from string import ascii_uppercase

from ..rules.garden import Land
from ..rules.hexes import POND, Cell
from ..rules.plots import sites
from ..rules.state import State

LETTERS = ascii_uppercase + "Å"  # one for each of the 27 plots
POND_LABEL = "Start"


@lru_cache(maxsize=64)
def tile_labels(land: Land) -> Mapping[Cell, str]:
    """Plots have letters in the order laid."""
    return {POND: POND_LABEL} | dict(zip(land.plots, LETTERS, strict=False))


def labels(state: State) -> Mapping[Cell, str]:
    """The tiles' labels, and numbers for the open sites while a plot is placed."""
    land = state.garden.land
    open_sites = sites(land.tiles) if state.phase == "place" else ()
    return {**tile_labels(land), **{cell: str(n) for n, cell in enumerate(open_sites, 1)}}
