"""Where cells and edges lie on the board. A hex has radius 1, and y points up as in Plotly."""

from collections.abc import Iterable
from functools import lru_cache
from math import dist, sqrt

from ..rules.hexes import Cell, Edge, edge, ends, neighbours

Point = tuple[float, float]


@lru_cache(maxsize=4096)
def centre(cell: Cell) -> Point:
    # +r is down on screen; drawing it upward would mirror the two-colour cards.
    return round(sqrt(3) * (cell.q + cell.r / 2), 2), -1.5 * cell.r


def middle(cells: Iterable[Cell]) -> Point:
    xs, ys = zip(*map(centre, cells), strict=True)
    return round(sum(xs) / len(xs), 2), round(sum(ys) / len(ys), 2)


@lru_cache(maxsize=1024)
def corners(side: Edge) -> tuple[Point, ...]:
    """The two ends of an edge."""
    return tuple(middle((*side, end)) for end in sorted(ends(side)))


def cell_at(point: Point) -> Cell:
    """The cell under a point.

    >>> cell_at((0.9, -1.2))
    Cell(q=0, r=1)
    """
    r = round(-point[1] / 1.5)
    guess = Cell(round(point[0] / sqrt(3) - r / 2), r)
    return min((guess, *neighbours(guess)), key=lambda cell: dist(point, centre(cell)))


def edge_at(point: Point) -> Edge:
    """The edge nearest a point."""
    cell = cell_at(point)
    return edge(cell, min(neighbours(cell), key=lambda other: dist(point, centre(other))))
