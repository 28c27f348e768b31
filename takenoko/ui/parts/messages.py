"""All that a player can send: the press of a button, or a click that the browser describes."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from msgspec import Struct, convert

from ...draw.geometry import Point
from ...rules.components import Improvement
from ...rules.rulebook import Rule

_CLICKS: dict[str, type["Click"]] = {}


class Button(StrEnum):
    """An ipywidgets button. The one with the value `x` is worded by the message `do-x`."""


class Click(Struct, frozen=True, tag=True, tag_field="do", omit_defaults=True):
    """Travels as JSON, with the name of its class under "do", which no other may have."""

    def __init_subclass__(cls) -> None:
        if _CLICKS.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"Two clicks are named {cls.__name__}")


Message = Button | Click


def decode(content: Mapping[str, Any]) -> Click:
    return convert(content, _CLICKS[content["do"]])


class MoveButton(Button):
    """Makes a move of this kind, or waits for its target."""

    DRAW = "draw"
    CHANNEL = "channel"
    PANDA = "panda"
    GARDENER = "gardener"
    CARD = "card"
    LAY = "lay"
    CHIP = "chip"
    END = "end"
    ROLL = "roll"
    SKIP = "skip"


class Reply(Button):
    """Answers a move that has been begun."""

    CANCEL = "cancel"
    KEEP = "keep"
    END_ANYWAY = "end-anyway"


class AskButton(Button):
    """Opens the rule book, to ask it something."""

    ASK = "ask"


# The buttons of a turn, by the area of the grid that they stand in.
TURN_BUTTONS: Mapping[str, tuple[Button, ...]] = {
    "actions": (
        MoveButton.DRAW,
        MoveButton.CHANNEL,
        MoveButton.PANDA,
        MoveButton.GARDENER,
        MoveButton.CARD,
    ),
    "free": (MoveButton.LAY, MoveButton.CHIP),
    "finish": (MoveButton.END,),
    "context": (MoveButton.ROLL, MoveButton.SKIP, *Reply),
}


class OnBoard(Click, frozen=True):
    at: Point
    dropped: bool = False  # a piece was dragged here


class OnDie(Click, frozen=True):
    pass


class OnSheet(Click, frozen=True):
    seat: int


class OnSupply(Click, frozen=True):
    rule: Rule


class Play(Click, frozen=True):
    """A card, or a piece on the tray, that is a whole move."""

    move: str


class Grip(Click, frozen=True):
    """A figure is clicked, or is being dragged."""

    figure: MoveButton
    dragged: bool = False


class PickPlot(Click, frozen=True):
    index: int


class PickChip(Click, frozen=True):
    chip: Improvement


class Escape(Click, frozen=True):
    pass


class Jump(Click, frozen=True):
    """To a move on the timeline."""

    number: int


class Go(Click, frozen=True):
    """A link to a place."""

    address: str
    aside: bool = False


class OpenRule(Click, frozen=True):
    rule: Rule


class Share(Click, frozen=True):
    """Show the link to what is on screen."""


class ChooseRules(Click, frozen=True):
    name: str
