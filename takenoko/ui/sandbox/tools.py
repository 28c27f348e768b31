"""The palette: what each tool does to the place that is clicked. Soundness is judged afterwards."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from ...rules.bamboo import growth_fault
from ...rules.chips import CHIP_ON_POND, chip_fault
from ...rules.components import IMPROVEMENTS, MAX_HEIGHT, PLOTS, Improvement, Plot
from ...rules.garden import Garden, Land
from ...rules.hexes import POND, Cell, Edge, edge
from ...rules.pawns import off_garden
from ...rules.plots import site_fault
from ...rules.rulebook import Refusal, Rule
from ...rules.state import State


class Tool(NamedTuple):
    kind: str
    piece: Any = ""  # the plot, chip or height that it puts down


PALETTE = {
    "plots": [Tool("plot", name) for name in PLOTS],
    "bamboo": [Tool("bamboo", height) for height in range(MAX_HEIGHT + 1)],
    "chips": [Tool("chip", chip) for chip in IMPROVEMENTS],
    "others": [Tool("channel"), Tool("panda"), Tool("gardener"), Tool("erase")],
}
_ON_POND = {
    "plot": site_fault(Land().tiles, POND),
    "bamboo": growth_fault(Garden(), POND),
    "chip": CHIP_ON_POND,
    "erase": Refusal("sandbox-pond-stays", Rule.SETUP_GARDEN, (POND,)),
}


def use(tool: Tool, state: State, cells: tuple[Cell, ...]) -> State | Refusal:
    garden, cell = state.garden, cells[0]
    if cell == POND and (fault := _ON_POND.get(tool.kind)):
        return fault
    match tool.kind:
        case "channel":
            garden = _toggle_channel(garden, edge(*cells))
        case "panda" | "gardener":
            garden = replace(garden, **{tool.kind: cell})
        case "plot":
            garden = garden.with_plot(cell, PLOTS[tool.piece])
        case _ if fault := off_garden(garden.land, cell, Rule.PLOT_PLACEMENT):
            return fault
        case "chip":
            return _toggle_chip(state, cell, tool.piece)
        case "bamboo":
            garden = garden.with_height(cell, tool.piece)
        case "erase":
            garden = _erase(garden, cell)
    return replace(state, garden=garden)


def _toggle_channel(garden: Garden, side: Edge) -> Garden:
    return replace(garden, land=Land(garden.land.laid, garden.land.channels ^ {side}))


def _toggle_chip(state: State, cell: Cell, chip: Improvement) -> State | Refusal:
    """Bamboo is no obstacle here, since it may have grown after the chip was laid."""
    plot = state.garden.land.plots[cell]
    bare, chipped = Plot(plot.colour) if plot.chip else plot, plot.with_chip(chip)
    if fault := chip_fault(state.with_player(chips=(chip,)), chip, bare, (cell,)):
        return fault
    return replace(state, garden=state.garden.with_plot(cell, bare if plot == chipped else chipped))


def _erase(garden: Garden, cell: Cell) -> Garden:
    laid = tuple((other, plot) for other, plot in garden.land.laid if other != cell)
    heights = tuple(garden.height(other) for other, _ in laid)
    return replace(garden, land=Land(laid, garden.land.channels), heights=heights)
