"""The places worth asking about, legal or not, so that the keyboard reaches what a mouse can."""

from ...draw.geometry import centre, corners, middle
from ...explain.sentences import Narrator
from ...rules.garden import Land
from ...rules.hexes import POND, Cell, Edge, edge, neighbours
from ..play.scene import Spot


def edges(land: Land) -> list[Edge]:
    """The edges between two tiles."""
    return sorted({edge(a, b) for a in land.tiles for b in neighbours(a) & land.tiles})


def rim_spot(narrator: Narrator, cell: Cell) -> Spot:
    beside = (neighbours(cell) & narrator.state.garden.land.tiles) - {POND}
    key = "sandbox-site" if beside else "sandbox-site-by-pond"
    return Spot(centre(cell), narrator.words.say(key, plots=narrator.places(beside)))


def edge_spot(narrator: Narrator, side: Edge) -> Spot:
    names = narrator.words.listing(sorted(narrator.labels[cell] for cell in side))
    return Spot(middle(side), narrator.words.say("ui-edge", plots=names), corners(side))
