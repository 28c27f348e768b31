"""Everything on screen at one moment, as plain data."""

from typing import Literal

from markupsafe import Markup
from msgspec import Struct

from ...draw.figure import Figure
from ...draw.geometry import Point
from ...draw.motion import Effect
from .messages import Button, Click

# A button that a scene does not name is hidden. A closed one is dimmed, but still answers.
ControlState = Literal["open", "closed", "next", "active"]
Controls = dict[Button, ControlState]


class Spot(Struct, frozen=True, omit_defaults=True):
    """A place on the board that can be pointed at, focused and clicked."""

    at: Point
    label: str
    ends: tuple[Point, ...] = ()  # of an edge; a spot without them is a hex
    glows: bool = False
    tip: str = ""  # what a click would do
    ghost: str = ""  # the sprite that would land here
    key: str = ""  # the letter that chooses it
    click: Click | None = None  # for a target that lies quietly on offer, with no button first


class Pin(Struct, frozen=True):
    """A reason, beside the place that it is about."""

    at: Point
    text: str
    refused: bool = False


class Board(Struct, frozen=True):
    figure: Figure
    spots: list[Spot] = []
    rings: list[Point] = []  # the tiles that a question or a hint is about
    pin: Pin | None = None
    grips: list[str] = []  # the figures that can be taken hold of
    motion: list[Effect] = []  # played when the position has changed, or `answer` has
    answer: object = None


class Scene(Struct, frozen=True, kw_only=True):
    panels: dict[str, Markup] = {}  # the panel `x` has the class `tk-x`; Tab follows their order
    board: Board | None = None
    controls: Controls = {}
    labels: dict[Button, str] = {}  # for buttons whose words change
    flags: list[str] = []  # the flag `y` gives the whole widget the class `tk-is-y`
    timeline: tuple[int, int] | None = None  # the move shown, and the last move
    caption: str = ""  # what to do, in plain words
    speech: str = ""  # for screen readers
    position: object = None  # a click on the board or a card is dropped if this has since changed

    def __add__(self, more: "Scene") -> "Scene":
        """Both at once. A panel that both have holds this one's part, and then the other's."""
        panels = {
            name: self.panels.get(name, Markup()) + part for name, part in more.panels.items()
        }
        return Scene(
            panels={name: part for name, part in self.panels.items() if name not in panels}
            | panels,
            board=self.board or more.board,
            controls=self.controls | more.controls,
            labels=self.labels | more.labels,
            flags=self.flags + more.flags,
            timeline=self.timeline or more.timeline,
            caption=self.caption or more.caption,
            speech=f"{self.speech} {more.speech}".strip(),
            position=(self.position, more.position),
        )
