"""What happened, as a list of timed effects for the browser to play over the finished board.

The board shows the end at once, so an effect begins by hiding or displacing what it then brings.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import dist
from typing import Literal

from msgspec import Struct

from ..explain.labels import tile_labels
from ..rules.channels import water_route
from ..rules.components import DECK_OF
from ..rules.engine import Step
from ..rules.hexes import POND, Cell, distance, edge
from ..rules.rulebook import Event
from .geometry import Point, centre, corners
from .overlay import IN_VAIN, Overlay, Walk
from .sprites import plot_sprite

Kind = Literal[
    "walk",  # the figure `sprite` comes along `path`
    "bump",  # it sets out along `path`, is stopped, and goes back
    "cover",  # `sprite` hides a tile, and fades
    "sprout",  # `sprite` hides a tile's stalk, and is drawn off upward
    "shake",  # the tile `sprite` shakes its head
    "glow",  # `sprite` flashes round a tile
    "flow",  # water runs along `path`
    "fly",  # `sprite` goes from the board to a seat's sheet
    "roll",  # the die tumbles, and shows `sprite`
    "count",  # a seat's score rises by `number`
    "cheer",  # `number` of `sprite` burst over the board
]

# Milliseconds
STRIDE, RIPPLE, CHANGE, FLIGHT, ROLL, CHEER = 170, 130, 340, 600, 750, 1500


class Effect(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    start: int
    ms: int
    sprite: str = ""
    path: tuple[Point, ...] = ()
    label: str = ""  # of a tile that is covered
    seat: int | None = None
    number: int = 0


class _Score:
    """Effects follow one another, except those that are added alongside."""

    def __init__(self) -> None:
        self.effects: list[Effect] = []
        self.now = 0

    def alongside(self, kind: Kind, ms: int, sprite: str = "", *path: Point, **more: int) -> None:
        self.effects.append(Effect(kind, self.now, ms, sprite, path, "", **more))

    def then(self, kind: Kind, ms: int, sprite: str = "", *path: Point, **more: int) -> None:
        self.alongside(kind, ms, sprite, *path, **more)
        self.now += ms

    def on_tile(self, kind: Kind, ms: int, sprite: str, cell: Cell, label: str = "") -> None:
        self.effects.append(Effect(kind, self.now, ms, sprite, (centre(cell),), label))
        self.now += ms


def motion_of(steps: Sequence[Step], overlay: Overlay) -> list[Effect]:
    """What the steps did, and then the refusal that the overlay shows, if any."""
    score = _Score()
    for step in steps:
        for event in step.events:
            _add(score, step, event)
    for walk in overlay.walks:
        if walk.refused:
            score.then("bump", 4 * CHANGE, walk.figure, *_as_far_as_it_gets(walk, overlay))
    for cell in overlay.faults if not any(walk.refused for walk in overlay.walks) else ():
        score.alongside("glow", 2 * CHANGE, "ring-fault", centre(cell))
    return score.effects


def stars(count: int, after: Iterable[Effect]) -> Effect:
    start = max((effect.start + effect.ms for effect in after), default=0)
    return Effect("cheer", start, CHEER, "star", number=count)


def _add(score: _Score, step: Step, event: Event) -> None:
    seat, cell, piece = step.before.current, (*event.cells, POND)[0], step.move.piece
    before, after = step.before.garden, step.after.garden
    match event.kind:
        case "rolled":
            score.then("roll", ROLL, event.facts["weather"])
        case "walked" | "stormed":
            figure = event.facts.get("figure", "panda")
            start = getattr(before, figure)
            ms = CHANGE + STRIDE * min(distance(start, cell), 4)
            score.then("walk", ms, figure, centre(start), centre(cell))
        case "placed-by-pond" | "placed-by-plots":
            score.on_tile("cover", CHANGE, "lawn", cell)
        case "laid-channel":
            _flow(score, _along(water_route(after.land, edge(*event.cells))))
        case "laid-chip":
            score.then("glow", CHANGE, "ring-new", centre(cell))
        case "grew":
            if cell not in before.land.water:
                _water(score, step, cell)
            lower = event.facts["height"] - event.facts["count"]
            score.on_tile("sprout", CHANGE, _tile(step, cell, lower), cell)
        case "ate":
            score.on_tile("sprout", 1, _tile(step, cell, before.height(cell)), cell)
            score.then("fly", FLIGHT, f"section-{event.facts['colour']}", centre(cell), seat=seat)
        case kind if kind in IN_VAIN and cell != POND:
            sprite, label = _tile(step, cell, after.height(cell)), tile_labels(after.land)[cell]
            score.on_tile("shake", 2 * CHANGE, sprite, cell, label)
        case "took-channel" | "took-chip" | "drew-card":
            sprites = {"took-channel": "channel", "drew-card": f"back-{piece}"}
            score.then("fly", FLIGHT, sprites.get(event.kind, piece), seat=seat)
        case "claimed":
            for shown in event.cells:
                score.alongside("glow", 3 * CHANGE, "ring-new", centre(shown))
            score.now += 2 * CHANGE * (DECK_OF[piece] != "panda")
            score.then("fly", 2 * FLIGHT, f"card-{piece}", seat=seat)
            gain = step.after.scores[seat] - step.before.scores[seat]
            score.then("count", FLIGHT, seat=seat, number=gain)
        case "emperor":
            score.then("fly", 2 * FLIGHT, "emperor", seat=seat)
        case "won" | "won-tiebreak" | "won-shared":
            score.then("cheer", 2 * CHEER, "star", number=18)


def _tile(step: Step, cell: Cell, height: int) -> str:
    land = step.after.garden.land
    return plot_sprite(land.plots[cell], wet=cell in land.water, height=height)


def _water(score: _Score, step: Step, cell: Cell) -> None:
    """A plot's first water. A channel's has run already, as it was laid."""
    land = step.after.garden.land
    if land.water[cell] == "pond":
        _flow(score, (centre(POND), centre(cell)))
    dry = plot_sprite(land.plots[cell], wet=False)
    score.on_tile("cover", CHANGE, dry, cell, tile_labels(land)[cell])


def _flow(score: _Score, path: Sequence[Point]) -> None:
    score.then("flow", CHANGE + RIPPLE * min(len(path), 6), "", *path)


def _along(route: Iterable[tuple[Cell, Cell]]) -> list[Point]:
    """From the middle of the pond, corner by corner."""
    path = [centre(POND)]
    for side in route:
        near, far = sorted(corners(side), key=lambda corner: dist(corner, path[-1]))
        path += [near, far] if len(path) == 1 else [far]
    return path


def _as_far_as_it_gets(walk: Walk, overlay: Overlay) -> Iterator[Point]:
    """To the bend, or to the brink of the gap. A walk that may not begin goes hardly anywhere."""
    start, *rest = walk.route
    stop = min(
        (place[0] for place in overlay.crosses), key=lambda c: distance(start, c), default=start
    )
    (x, y), (to_x, to_y), steps = centre(start), centre(stop), max(distance(start, stop), 1)
    share = 1 if len(rest) > 1 else 1 - 0.6 / steps if stop in overlay.faults else 0.3 / steps
    yield from ((x, y), (round(x + share * (to_x - x), 2), round(y + share * (to_y - y), 2)))
