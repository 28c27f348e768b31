"""The spots worth asking about, legal or not, so that the keyboard reaches what a mouse can."""

from math import dist

from ...draw.geometry import Point, centre, corners, middle
from ...explain.sentences import Narrator
from ...rules.garden import Land
from ...rules.hexes import POND, Cell, Edge, edge, neighbours
from ..parts.scene import Spot

NEAR = 0.4  # hex radii from the middle of an edge; the rest of a tile is the tile


def edges(land: Land) -> list[Edge]:
    """The edges between two tiles."""
    return sorted({edge(a, b) for a in land.tiles for b in neighbours(a) & land.tiles})


def edge_near(land: Land, at: Point) -> Edge | None:
    return next((side for side in edges(land) if dist(at, middle(side)) < NEAR), None)


def rim_spot(narrator: Narrator, cell: Cell) -> Spot:
    beside = (neighbours(cell) & narrator.state.garden.land.tiles) - {POND}
    key = "sandbox-site" if beside else "sandbox-site-by-pond"
    return Spot(centre(cell), narrator.words.say(key, plots=narrator.places(beside)))


def edge_spot(narrator: Narrator, side: Edge) -> Spot:
    names = narrator.words.listing(sorted(narrator.labels[cell] for cell in side))
    return Spot(middle(side), narrator.words.say("ui-edge", plots=names), corners(side))
