"""The plot action: draw three, place one."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from .bamboo import grow, water_report
from .chips import chip_fault, improvement_report, kept_chips, spend_chip
from .components import PLOTS
from .hexes import POND, Cell, neighbours
from .moves import Move, PlainVerb, Verb, move_at
from .rulebook import Event, Refusal, Rule
from .state import State, without

DRAWN = 3


def site_fault(tiles: frozenset[Cell], cell: Cell) -> Refusal | None:
    if cell in tiles:
        return Refusal("site-taken", Rule.PLOT_PLACEMENT, (cell,), {"at": cell})
    touching = tiles & neighbours(cell)
    if POND in touching or len(touching) >= 2:
        return None
    facts = {"count": len(touching), "plots": touching}
    return Refusal("site-loose", Rule.PLOT_PLACEMENT, (cell, *touching), facts)


def rim(tiles: frozenset[Cell]) -> list[Cell]:
    """The empty cells beside the tiles, in reading order."""
    cells = frozenset[Cell]().union(*map(neighbours, tiles)) - tiles
    return sorted(cells, key=lambda cell: (cell.r, cell.q))


@lru_cache(maxsize=128)
def sites(tiles: frozenset[Cell]) -> tuple[Cell, ...]:
    """Where a new plot may go."""
    return tuple(cell for cell in rim(tiles) if not site_fault(tiles, cell))


class DrawPlots(PlainVerb):
    name, phase, action = "draw", "act", "plot"

    def closed(self, state: State) -> Refusal | None:
        return None if state.stack else Refusal("stack-empty", Rule.SHORT_STACK)

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        drawn = state.stack[:DRAWN]
        kind, rule = (
            ("drew-plots", Rule.DRAW_PLOTS)
            if len(drawn) == DRAWN
            else ("drew-last-plots", Rule.SHORT_STACK)
        )
        events.append(Event(kind, rule, (), {"count": len(drawn)}))
        return replace(state, drawn=drawn, stack=state.stack[DRAWN:], phase="place")


class PlacePlot(Verb):
    name, phase = "place", "place"

    def options(self, state: State) -> Sequence[Move]:
        return [
            move_at(self.name, cell, plot, chip)
            for plot in dict.fromkeys(state.drawn)
            for chip in (None, *kept_chips(state))
            if not (chip and chip_fault(state, chip, PLOTS[plot]))
            for cell in sites(state.garden.land.tiles)
        ]

    def fault(self, state: State, move: Move) -> Refusal | None:
        if move.piece not in state.drawn:
            return Refusal("plot-not-drawn", Rule.DRAW_PLOTS, (), {"plot": PLOTS[move.piece]})
        if move.chip and (fault := chip_fault(state, move.chip, PLOTS[move.piece], move.cells)):
            return fault
        return site_fault(state.garden.land.tiles, move.cells[0])

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        (cell,), plot = move.cells, PLOTS[move.piece]
        touching = state.garden.land.tiles & neighbours(cell)
        facts = {"at": cell, "colour": plot.colour, "chip": move.chip or plot.improvement}
        if POND in touching:
            events.append(Event("placed-by-pond", Rule.PLOT_PLACEMENT, move.cells, facts))
        else:
            beside = facts | {"plots": touching}
            events.append(Event("placed-by-plots", Rule.PLOT_PLACEMENT, move.cells, beside))
        if move.chip:
            state, plot = spend_chip(state, move.chip, plot)
            events.append(Event("chip-with-plot", Rule.CHIP_WITH_PLOT, move.cells, facts))
        elif plot.improvement:
            events.append(Event("printed", Rule.PRINTED_IMPROVEMENT, move.cells, facts))
        garden = state.garden.with_plot(cell, plot)
        if plot.improvement == "enclosure":
            events.append(improvement_report(plot.improvement, cell))
        events.append(water_report(garden.land, cell))
        garden = grow(garden, cell, events, Rule.PLACED_GROWTH)
        if rest := without(state.drawn, move.piece):
            rule = Rule.RETURN_ORDER if len(rest) > 1 else Rule.DRAW_PLOTS
            events.append(Event("returned-plots", rule, (), {"count": len(rest)}))
        return replace(state, garden=garden, drawn=(), stack=state.stack + rest, phase="act")
