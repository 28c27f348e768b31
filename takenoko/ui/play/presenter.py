"""What a position and its newest explanation look like on the board, and how they are spoken."""

from collections.abc import Iterable, Sequence

from ...draw.figure import garden_figure
from ...draw.geometry import Point, centre
from ...explain.journal import Line
from ...rules.engine import Step
from ...rules.hexes import Cell
from .scene import Board, Spot
from .tiles import tile_spots
from .viewpoint import Viewpoint
from .voice import Notice


def board(
    view: Viewpoint,
    notice: Notice | None,
    lines: Iterable[Line] = (),
    steps: Sequence[Step] = (),
    *,
    targets: Iterable[Spot] = (),
    also: Iterable[Cell] = (),
) -> Board:
    """The garden after `steps`, with room for `also`. A notice takes the rings from the lines."""
    spots = {spot.at: spot for spot in (*tile_spots(view.state.garden, view.lang), *targets)}
    ringed = (cell for line in (notice.lines if notice else lines) for cell in line.cells)
    figure = garden_figure(view.state, also)
    return Board(figure, list(spots.values()), points(ringed), points(_walk(steps)))


def points(cells: Iterable[Cell]) -> list[Point]:
    return list(map(centre, dict.fromkeys(cells)))


def _walk(steps: Sequence[Step]) -> tuple[Cell, ...]:
    """The walk that the newest move made, if it made one."""
    for step in steps[-1:]:
        if step.move.verb in ("panda", "gardener"):
            return getattr(step.before.garden, step.move.verb), *step.move.cells
    return ()


def speech(notice: Notice | None, lines: Iterable[Line], *texts: object) -> str:
    """The news, and then what to do."""
    news = notice or " ".join(line.sentence for line in lines)
    return " ".join(str(part) for part in (news, *texts) if part)


def tone(notice: Notice | None) -> list[str]:
    return [notice.tone] if notice else []
