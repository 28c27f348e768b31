"""Everything on screen at one moment, as plain data."""

from typing import Literal

from msgspec import Struct

from ..draw.figure import Figure
from ..draw.geometry import Point

# A control that a scene does not name is hidden. A closed one is dimmed, but still answers.
ControlState = Literal["open", "closed", "next", "active"]


class Spot(Struct, frozen=True, omit_defaults=True):
    """A place on the board that can be pointed at, focused and clicked."""

    at: Point
    label: str
    ends: tuple[Point, ...] = ()  # of an edge; a spot without them is a hex
    glows: bool = False
    tip: str = ""  # what a click would do
    ghost: str = ""  # the sprite that would land here


class Scene(Struct, kw_only=True):
    figure: Figure
    spots: list[Spot] = []
    rings: list[Point] = []  # the tiles that the newest explanation is about
    trail: list[Point] = []  # the walk that a figure has just made
    marks: list[tuple[Point, str]] = []  # the numbered steps of a plan
    controls: dict[str, ControlState] = {}
    flags: list[str] = []  # for the style sheet
    timeline: tuple[int, int] = (0, 0)  # the move shown, and the last move
    speech: str = ""  # for screen readers
    # Panels of HTML that has been through the escaping templates.
    sheets: str = ""
    prompt: str = ""
    hand: str = ""
    supply: str = ""
    log: str = ""
