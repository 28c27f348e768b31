"""What a position and its newest events look like on the board, and how they are spoken."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from ...draw import motion
from ...draw.geometry import Point, centre, middle
from ...draw.overlay import Attempt, Overlay, numbered, overlay_of, refusal_overlay
from ...draw.picture import NOTHING, picture_of
from ...explain.headline import reason
from ...explain.journal import Line
from ...rules.engine import Step
from ...rules.hexes import Cell
from ..parts.scene import Board, Pin
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Notice
from .offers import NO_OFFERS, Offers
from .tiles import tile_spots


def board(
    view: Viewpoint,
    notice: Notice | None,
    lines: Sequence[Line] = (),
    steps: Sequence[Step] = (),
    *,
    offered: Offers = NO_OFFERS,
    refused: Attempt | None = None,
    turn: Sequence[Step] = (),
    plan: Overlay | None = None,
    also: Iterable[Cell] = (),
    ticks: Iterable[Cell] = (),
    wrong: Iterable[Cell] = (),
    lacking: Mapping[Cell, str] | None = None,
    rings: Iterable[Cell] = (),
    stars: int = 0,
) -> Board:
    """The garden after `steps`, which are played as motion and then stay as arrows and signs.

    A notice or a `plan` takes their place. Someone else's `turn` stays whole, with its moves
    numbered. There is room for the cells in `also`. By default the lines' tiles have the `rings`.
    """
    shown, attempt = turn or steps, notice.attempt if notice and notice.attempt else refused
    aiming = any(spot.glows for spot in offered.targets)
    if notice and notice.tone != "praise":
        lines, shown = notice.lines, ()
    if attempt:
        overlay = refusal_overlay(shown, view.state, *attempt)
    elif aiming or not shown:
        overlay = NOTHING
    else:
        overlay = overlay_of(shown, [event for step in shown for event in step.events])
        overlay = replace(overlay, mentioned=(), marks=numbered(turn))
    spots = {s.at: s for s in (*tile_spots(view.state.garden, view.lang), *offered.targets)}
    drawn = (overlay if attempt else plan or overlay).marked(ticks, wrong)
    drawn = replace(drawn, lacking=lacking) if lacking else drawn
    mentioned = () if attempt or shown else (cell for line in lines for cell in line.cells)
    effects = motion.motion_of(steps if shown else (), overlay)
    return Board(
        picture_of(view.state, drawn, also=also).figure,
        list(spots.values()),
        rings=points(rings) or points(mentioned),
        pin=_pin(lines, attempt, asked=not shown) if attempt or not (aiming or plan) else None,
        grips=offered.grips,
        motion=[*effects, motion.stars(stars, after=effects)] if stars else effects,
        answer=notice if notice and notice.attempt else None,
    )


def points(cells: Iterable[Cell]) -> list[Point]:
    return list(map(centre, dict.fromkeys(cells)))


def _pin(lines: Sequence[Line], attempt: Attempt | None, *, asked: bool) -> Pin | None:
    if attempt:
        move, refusal = attempt
        told = [line for line in lines if line.kind == refusal.kind]
        place = move.cells or refusal.cells[:1]
        return Pin(middle(place), told[0].sentence, refused=True) if told and place else None
    line = reason(lines) or (lines[0] if asked and lines else None)
    return Pin(centre(line.cells[0]), line.sentence) if line and line.cells else None


def speech(notice: Notice | None, lines: Iterable[Line], *texts: object) -> str:
    """The news, and then what to do."""
    news = notice or " ".join(line.sentence for line in lines)
    return " ".join(str(part) for part in (news, *texts) if part)


def tone(notice: Notice | None) -> list[str]:
    return [notice.tone] if notice else []
