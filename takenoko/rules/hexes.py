"""Geometry of the hex grid, in axial coordinates: +q is right and +r is down-right."""

from functools import lru_cache
from typing import NamedTuple


class Cell(NamedTuple):
    q: int
    r: int

    def __str__(self) -> str:
        return f"{self.q},{self.r}"


Edge = tuple[Cell, Cell]

POND = Cell(0, 0)
DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


@lru_cache(maxsize=4096)
def neighbours(cell: Cell) -> frozenset[Cell]:
    return frozenset(steps_from(cell))


@lru_cache(maxsize=4096)
def steps_from(cell: Cell) -> tuple[Cell, ...]:
    """The neighbours, in the order of DIRECTIONS."""
    return tuple(Cell(cell.q + q, cell.r + r) for q, r in DIRECTIONS)


def distance(a: Cell, b: Cell) -> int:
    q, r = b.q - a.q, b.r - a.r
    return max(abs(q), abs(r), abs(q + r))


@lru_cache(maxsize=16384)
def line(start: Cell, stop: Cell) -> tuple[Cell, ...]:
    """The cells after `start` up to `stop`; empty unless a straight line leads there.

    >>> [str(cell) for cell in line(Cell(-1, 0), Cell(1, 0))]
    ['0,0', '1,0']
    >>> line(POND, Cell(1, 1))
    ()
    """
    q, r, steps = stop.q - start.q, stop.r - start.r, distance(start, stop)
    if 0 not in (q, r, q + r):
        return ()
    return tuple(
        Cell(start.q + q * i // steps, start.r + r * i // steps) for i in range(1, steps + 1)
    )


def edge(a: Cell, b: Cell) -> Edge:
    return (a, b) if a < b else (b, a)


@lru_cache(maxsize=4096)
def ends(side: Edge) -> frozenset[Cell]:
    """The two cells that an edge touches only at a corner."""
    return neighbours(side[0]) & neighbours(side[1])


@lru_cache(maxsize=4096)
def branches(side: Edge) -> frozenset[Edge]:
    """The four edges that share an end with this one."""
    return frozenset(edge(cell, end) for cell in side for end in ends(side))


def turned(cell: Cell) -> Cell:
    """The cell after a sixth of a turn around the origin."""
    return Cell(-cell.r, cell.q + cell.r)


def mirrored(cell: Cell) -> Cell:
    return Cell(cell.r, cell.q)
