"""The sandbox's own buttons and clicks."""

from ...rules.state import Action
from ..parts.messages import Button, Click
from .settings import Sky, Stock


class Tab(Button):
    BUILD = "sandbox-build"
    TRY = "sandbox-try"
    CARDS = "sandbox-cards"
    COPY = "sandbox-copy"


class Edit(Button):
    UNDO = "sandbox-undo"
    REDO = "sandbox-redo"
    REWIND = "sandbox-rewind"
    CLEAR = "sandbox-clear"


class PickTool(Click, frozen=True):
    kind: str
    piece: str | int = ""


class SetSky(Click, frozen=True):
    face: Sky


class ToggleWeatherUsed(Click, frozen=True):
    pass


class AddAction(Click, frozen=True):
    action: Action


class RemoveAction(Click, frozen=True):
    action: Action


class ToggleDrawing(Click, frozen=True):
    pass


class AddDrawn(Click, frozen=True):
    plot: str


class RemoveDrawn(Click, frozen=True):
    plot: str


class ChangeStock(Click, frozen=True):
    piece: Stock
    by: int


class ChooseCards(Click, frozen=True):
    pass


class CheckCard(Click, frozen=True):
    card: str


class Hold(Click, frozen=True):
    card: str


class Discard(Click, frozen=True):
    card: str


class InNewTurn(Click, frozen=True):
    """Make a move that the turn, as it was set up, has no room for."""

    move: str
