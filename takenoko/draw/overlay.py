"""What a picture points out in the garden, as data, and how that follows from events."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..rules.engine import Step
from ..rules.hexes import Cell, distance, line
from ..rules.moves import Move
from ..rules.rulebook import Event, Refusal
from ..rules.state import State

Place = tuple[Cell, ...]  # a cell, or the two beside an edge

IN_SIGHT = 2  # steps from the garden: a move beyond that would shrink the garden to a dot


# The events in which a move had no effect on a tile, and the sign that each leaves there.
IN_VAIN = {
    "too-dry": "",  # it gets the sign of all that lack water
    "dry": "",
    "dry-corner": "",
    "too-tall": "no-growth",
    "pond-barren": "no-growth",
    "enclosed": "no-meal",
    "nothing-to-eat": "no-meal",
}


class Attempt(NamedTuple):
    """A move that was not made."""

    move: Move
    refusal: Refusal


class Walk(Struct, frozen=True):
    figure: str
    route: tuple[Cell, ...]  # its start, any turn and its stop
    leaps: bool = False  # in a storm
    refused: bool = False


class Overlay(Struct, frozen=True, kw_only=True):
    steps: Sequence[Step] = ()  # that were made
    mentioned: tuple[Cell, ...] = ()
    faults: tuple[Cell, ...] = ()
    walks: tuple[Walk, ...] = ()
    grown: Mapping[Cell, int] = {}  # sections
    eaten: Mapping[Cell, int] = {}
    thirsty: tuple[Cell, ...] = ()  # where water is lacking
    in_vain: Mapping[Cell, str] = {}  # the sign for why nothing grew or was eaten
    rained: tuple[Cell, ...] = ()
    laid: tuple[Place, ...] = ()  # the new plots, chips and channels
    crosses: tuple[Place, ...] = ()  # where a refused move is stopped, or a tick was wrong
    ticks: tuple[Cell, ...] = ()  # the tiles that answer a question
    proposed: tuple[Move, ...] = ()  # plots and channels that a question asks about
    lacking: Mapping[Cell, str] = {}  # the colours that would complete a pattern
    all_dry: bool = False  # no plot shows its water or its bamboo, since that is the question
    targets: tuple[Move, ...] = ()  # moves that can be made
    marks: tuple[tuple[Place, int], ...] = ()  # the numbered steps of a plan
    played: Move | None = None  # the move that was made in place of the plan

    def marked(self, ticks: Iterable[Cell], wrong: Iterable[Cell]) -> "Overlay":
        """With ticks on some tiles, and crosses on others."""
        crosses = *self.crosses, *((cell,) for cell in sorted(wrong))
        return replace(self, ticks=tuple(sorted(ticks)), crosses=crosses)


def _walks(steps: Iterable[Step]) -> tuple[Walk, ...]:
    return tuple(
        Walk(figure, (start, stop), leaps=step.move.verb == "storm")
        for step in steps
        for figure in ("panda", "gardener")
        if (start := getattr(step.before.garden, figure))
        != (stop := getattr(step.after.garden, figure))
    )


def _thirsty(event: Event) -> Iterable[Cell]:
    if event.kind in ("too-dry", "dry", "dry-corner", "lacks-height-and-water"):
        return event.cells
    return _thirsty(event.facts["why"]) if "why" in event.facts else event.facts.get("dry", ())


def overlay_of(steps: Sequence[Step], told: Sequence[Event]) -> Overlay:
    """What some steps did, with rings round the tiles of the events that are told."""
    happened = [event for step in steps for event in step.events]
    grown = Counter[Cell]()
    for event in happened:
        if event.kind == "grew":
            grown[event.cells[0]] += event.facts["count"]
    watered = steps[-1].after.garden.land.water if steps else {}
    return Overlay(
        steps=steps,
        mentioned=tuple(dict.fromkeys(cell for event in told for cell in event.cells)),
        walks=_walks(steps),
        grown=grown,
        eaten=Counter(event.cells[0] for event in happened if event.kind == "ate"),
        thirsty=tuple(sorted({cell for e in told for cell in _thirsty(e)} - watered.keys())),
        in_vain={e.cells[0]: IN_VAIN[e.kind] for e in happened if IN_VAIN.get(e.kind)},
        rained=tuple(step.move.cells[0] for step in steps if step.move.verb == "rain"),
        laid=tuple(s.move.cells for s in steps if s.after.garden.land != s.before.garden.land),
    )


def _turn(state: State, start: Cell, stop: Cell) -> Cell:
    """Where a figure would turn on a shortest way between two cells that are not in line."""
    tiles, span = state.garden.land.tiles, range(-(far := distance(start, stop)), far + 1)
    around = (Cell(start.q + q, start.r + r) for q in span for r in span)
    ways = {
        turn: line(start, turn) + line(turn, stop)
        for turn in around
        if line(start, turn) and line(turn, stop)
    }
    return min(ways, key=lambda turn: (len(ways[turn]), len(set(ways[turn]) - tiles)))


def refusal_overlay(steps: Sequence[Step], state: State, move: Move, refusal: Refusal) -> Overlay:
    """What some steps did, and where the move after them is stopped."""
    overlay, tiles = replace(overlay_of(steps, [refusal]), mentioned=()), state.garden.land.tiles
    if any(min(distance(cell, tile) for tile in tiles) > IN_SIGHT for cell in move.cells):
        return overlay
    is_edge = len(move.cells) == 2 and distance(*move.cells) == 1
    crosses = (move.cells,) if is_edge else tuple((cell,) for cell in move.cells)
    walks = overlay.walks
    if move.verb in ("panda", "gardener") and move.cells[0] != getattr(state.garden, move.verb):
        start, stop = getattr(state.garden, move.verb), move.cells[0]
        turns = () if line(start, stop) else (_turn(state, start, stop),)
        walks += (Walk(move.verb, (start, *turns, stop), refused=True),)
        if refusal.kind == "not-straight":
            crosses = (turns,)
        elif refusal.kind == "gap":
            crosses = tuple((cell,) for cell in refusal.cells if cell not in tiles)
    return replace(overlay, faults=refusal.cells, walks=walks, crosses=crosses)


def numbered(steps: Iterable[Step]) -> tuple[tuple[Place, int], ...]:
    """The moves that were made on the board, counted from 1."""
    places = (step.move.cells for step in steps if step.move.cells)
    return tuple((place, number) for number, place in enumerate(places, 1))


def plan_overlay(steps: Sequence[Step]) -> Overlay:
    """Steps that are yet to be made, numbered from 1."""
    moves = [step.move for step in steps]
    return Overlay(
        walks=_walks(steps),
        targets=tuple(move for move in moves if move.cells),
        marks=tuple((move.cells, number) for number, move in enumerate(moves, 1) if move.cells),
    )
