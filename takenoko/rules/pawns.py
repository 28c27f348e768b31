"""The panda's and the gardener's actions."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from .bamboo import feed_panda, grow
from .garden import Land
from .hexes import POND, Cell, line, neighbours, steps_from
from .moves import Move, Verb, move_at
from .rulebook import Event, Refusal, Rule
from .state import State


def off_garden(land: Land, cell: Cell, rule: Rule) -> Refusal | None:
    return None if cell in land.tiles else Refusal("no-tile", rule, (cell,))


def reach(tiles: frozenset[Cell], start: Cell) -> list[Cell]:
    """Where a figure may stop: one or more steps in a straight line, over tiles only."""
    stops = []
    for direction, cell in enumerate(steps_from(start)):
        while cell in tiles:
            stops.append(cell)
            cell = steps_from(cell)[direction]
    return stops


def walk_fault(land: Land, figure: str, start: Cell, stop: Cell) -> Refusal | None:
    """Why a stop is out of reach."""
    if stop in reach(land.tiles, start):
        return None
    if fault := off_garden(land, stop, Rule.NO_GAPS):
        return fault
    facts = {"figure": figure, "start": start, "stop": stop}
    if not (path := line(start, stop)):
        kind = "standing-still" if start == stop else "not-straight"
        return Refusal(kind, Rule.STRAIGHT_LINE, (start, stop), facts)
    route = (start, *path)
    gap = next(i for i, cell in enumerate(route) if cell not in land.tiles)
    beyond = next(i for i in range(gap, len(route)) if route[i] in land.tiles)
    near, far = route[gap - 1], route[beyond]
    place = {"near": near, "far": far, "onward": None if far == stop else stop}
    return Refusal("gap", Rule.NO_GAPS, route[gap - 1 : beyond + 1], facts | place)


@lru_cache(maxsize=256)
def walks(land: Land, figure: str, start: Cell) -> tuple[Move, ...]:
    return tuple([move_at(figure, stop) for stop in reach(land.tiles, start)])


class Walk(Verb):
    phase = "act"

    def fault(self, state: State, move: Move) -> Refusal | None:
        garden = state.garden
        return walk_fault(garden.land, self.name, getattr(garden, self.name), move.cells[0])

    def options(self, state: State) -> Sequence[Move]:
        return walks(state.garden.land, self.name, getattr(state.garden, self.name))

    def dead_end(self, state: State) -> Refusal:
        return Refusal("nowhere-to-go", Rule.NO_GAPS, (POND,), {"figure": self.name})

    def report(self, start: Cell, stop: Cell, other: Cell, events: list[Event]) -> None:
        facts = {"figure": self.name, "start": start, "stop": stop}
        events.append(Event("walked", Rule.STRAIGHT_LINE, (stop,), facts))
        if stop == other:
            events.append(Event("shared-tile", Rule.FREE_PASSAGE, (stop,), facts))
        elif POND in line(start, stop)[:-1]:
            events.append(Event("crossed-pond", Rule.FREE_PASSAGE, (), facts))


class MovePanda(Walk):
    name = action = "panda"

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        (cell,) = move.cells
        self.report(state.garden.panda, cell, state.garden.gardener, events)
        return feed_panda(state, cell, events)


class MoveGardener(Walk):
    name = action = "gardener"

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        (cell,) = move.cells
        self.report(state.garden.gardener, cell, state.garden.panda, events)
        garden, rule = replace(state.garden, gardener=cell), state.rules.gardener
        land, others = garden.land, list[Cell]()
        if plot := land.plots.get(cell):
            if rule is Rule.GARDENER_NEIGHBOURS:
                around = sorted(land.plots.keys() & neighbours(cell), key=land.order.__getitem__)
                others = [other for other in around if land.plots[other].colour == plot.colour]
            kind = "tended-neighbours" if others else "tended"
            events.append(Event(kind, rule, (cell, *others), {"at": cell, "plots": others}))
        for tended in (cell, *others):
            garden = grow(garden, tended, events)
        return replace(state, garden=garden)
