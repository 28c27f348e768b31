"""Laying a kept improvement chip."""

from collections.abc import Iterable

from msgspec.structs import replace

from .bamboo import grow
from .components import IMPROVEMENTS, Improvement, Plot
from .hexes import POND, Cell
from .moves import Move, Verb, move_at
from .pawns import off_garden
from .rulebook import Event, Refusal, Rule
from .state import State, without

RULE_OF: dict[Improvement, Rule] = {
    "watershed": Rule.WATERSHED,
    "enclosure": Rule.ENCLOSURE,
    "fertilizer": Rule.FERTILIZER,
}
CHIP_ON_POND = Refusal("chip-on-pond", Rule.CHIP_PLACEMENT, (POND,))


def improvement_report(improvement: Improvement, cell: Cell) -> Event:
    """What an improvement does for its plot."""
    return Event("improves", RULE_OF[improvement], (cell,), {"at": cell, "chip": improvement})


def kept_chips(state: State) -> list[Improvement]:
    return [chip for chip in IMPROVEMENTS if chip in state.player.chips]


def chip_fault(
    state: State,
    chip: Improvement,
    plot: Plot,
    cells: tuple[Cell, ...] = (),
    at: Cell | None = None,
) -> Refusal | None:
    """What stops a chip from going on a plot, which lies `at` a cell or is about to be placed."""
    if chip not in state.player.chips:
        return Refusal("chip-not-kept", Rule.FREE_CHIP, (), {"chip": chip})
    if plot.improvement:
        facts = {"chip": plot.improvement, "at": at}
        return Refusal("chip-on-chip", Rule.CHIP_PLACEMENT, cells, facts)
    return None


def spend_chip(state: State, chip: Improvement, plot: Plot) -> tuple[State, Plot]:
    state = state.with_player(chips=without(state.player.chips, chip))
    return state, plot.with_chip(chip)


class LayChip(Verb):
    name = "chip"

    def closed(self, state: State) -> Refusal | None:
        return None if state.player.chips else Refusal("no-chip-kept", Rule.FREE_CHIP)

    def candidates(self, state: State) -> Iterable[Move]:
        garden = state.garden
        bare = [c for c, high in zip(garden.land.plots, garden.heights, strict=True) if not high]
        return [move_at(self.name, cell, chip) for chip in kept_chips(state) for cell in bare]

    def fault(self, state: State, move: Move) -> Refusal | None:
        (cell,), garden = move.cells, state.garden
        if cell == POND:
            return CHIP_ON_POND
        fault = off_garden(garden.land, cell, Rule.CHIP_PLACEMENT) or chip_fault(
            state, move.piece, garden.land.plots[cell], move.cells, at=cell
        )
        if not fault and garden.height(cell):
            return Refusal("chip-on-bamboo", Rule.CHIP_PLACEMENT, move.cells, {"at": cell})
        return fault

    def dead_end(self, state: State) -> Refusal:
        return Refusal("nowhere-for-chip", Rule.CHIP_PLACEMENT)

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        (cell,), before = move.cells, state.garden.land
        state, plot = spend_chip(state, move.piece, before.plots[cell])
        garden, facts = state.garden.with_plot(cell, plot), {"at": cell, "chip": move.piece}
        events.append(Event("laid-chip", Rule.CHIP_PLACEMENT, move.cells, facts))
        events.append(improvement_report(move.piece, cell))
        if move.piece == "watershed" and cell in before.water:
            events.append(Event("watered-before", Rule.FIRST_WATER, move.cells, facts))
        elif move.piece == "watershed":
            garden = grow(garden, cell, events, Rule.WATERSHED_GROWTH)
        events.append(Event("free-chip", Rule.FREE_CHIP))
        return replace(state, garden=garden)
