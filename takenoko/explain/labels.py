"""The short labels that the board shows, explanations use and moves may name."""

from string import ascii_uppercase

from ..rules.hexes import POND, Cell
from ..rules.plots import sites
from ..rules.state import State

LETTERS = ascii_uppercase + "Å"  # one for each of the 27 plots
POND_LABEL = "Start"


def labels(state: State) -> dict[Cell, str]:
    """Plots have letters in the order laid; open sites have numbers while a plot is placed."""
    land = state.garden.land
    shown = {POND: POND_LABEL} | dict(zip(land.plots, LETTERS, strict=False))
    if state.phase == "place":
        shown |= {cell: str(number) for number, cell in enumerate(sites(land.tiles), 1)}
    return shown
