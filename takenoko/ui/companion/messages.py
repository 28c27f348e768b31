"""The companion's own buttons and clicks."""

from ..parts.messages import Button, Click


class Leaf(Button):
    BACK = "companion-back"
    NEXT = "companion-next"


class Doubt(Button):
    MAY_I = "companion-may-i"


class SetPlayers(Click, frozen=True):
    count: int


class TurnTo(Click, frozen=True):
    page: int


class PointAt(Click, frozen=True):
    """At a picture on the aid."""

    topic: str


class Wonder(Click, frozen=True):
    question: str


class CountCard(Click, frozen=True):
    card: str


class UncountCard(Click, frozen=True):
    card: str


class Crown(Click, frozen=True):
    """Give the emperor to the player who is being counted, or take it back."""


class NewGame(Click, frozen=True):
    pass


class UndoNewGame(Click, frozen=True):
    pass
