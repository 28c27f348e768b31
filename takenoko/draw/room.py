"""Finds room for signs on a crowded tile, so that none covers another."""

from collections.abc import Iterable
from math import cos, dist, radians, sin
from typing import NamedTuple

from ..rules.garden import Garden
from ..rules.hexes import POND
from .figure import LABEL_LIFT, Image, picture
from .geometry import Point, centre, middle
from .overlay import Place

# How bad it is to cover something. A picture can still be told by what shows of it.
MARK, PICTURE = 100, 1

_ELSEWHERE = tuple(
    (round(out * cos(turn), 2), round(out * sin(turn), 2))
    for out in (0.7, 0.86, 0.4)
    for turn in map(radians, range(-45, 315, 15))
)


class Taken(NamedTuple):
    at: Point
    radius: float
    weight: int


class Room:
    """`figures` are images, and `heads` the points of arrows."""

    def __init__(self, garden: Garden, figures: Iterable[Image], heads: Iterable[Point]) -> None:
        self._garden = garden
        self._taken = [Taken(head, 0.2, PICTURE) for head in heads]
        for image in figures:
            half = image["sizex"] / 2
            self._taken.append(Taken((image["x"] + half, image["y"] - half), half / 2, PICTURE))

    def fixed(self, sprite: str, place: Place, size: float, spot: Point = (0, 0)) -> Image:
        """A sign that means something only where it is, such as a cross."""
        x, y = middle(place)
        self._taken.append(Taken(at := (x + spot[0], y + spot[1]), size / 2, MARK))
        return picture(sprite, at, size, layer="above")

    def sign(self, sprite: str, place: Place, size: float, *spots: Point) -> Image:
        """A sign on the first of `spots` that is free, or else wherever it hides the least."""
        x, y = middle(place)
        near = [t for t in (*self._taken, *self._printed(place)) if dist(t.at, (x, y)) < 1.6]

        def hidden(spot: Point) -> float:
            at = x + spot[0], y + spot[1]
            return sum(t.weight * max(size / 2 + t.radius - dist(at, t.at), 0) for t in near)

        free = next((spot for spot in spots if not hidden(spot)), None)
        return self.fixed(sprite, place, size, free or min((*spots, *_ELSEWHERE), key=hidden))

    def _printed(self, place: Place) -> Iterable[Taken]:
        """What the tiles themselves show: a label, an improvement and a stalk."""
        for cell in place:
            (x, y), plot = centre(cell), self._garden.land.plots.get(cell)
            if plot or cell == POND:
                yield Taken((x, y + LABEL_LIFT), 0.18, MARK)
            if plot and plot.improvement:
                yield Taken((x + 0.06, y - 0.6), 0.25, PICTURE)
            for level in range(self._garden.height(cell) if plot else 0):
                yield Taken((x - 0.42, y + 0.27 * level - 0.425), 0.12, PICTURE)
