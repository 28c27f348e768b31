"""The clicks on the pupils' page and the teacher's."""

from typing import Literal

from ..parts.messages import Click

Tab = Literal["link", "rules", "gardens", "pupils"]


class Refresh(Click, frozen=True):
    pass


class Study(Click, frozen=True):
    what: Literal["night", "course"]


class PlayClassGame(Click, frozen=True):
    afresh: bool = False


class HandItIn(Click, frozen=True):
    pass


class ShowTab(Click, frozen=True):
    tab: Tab


class ShowRound(Click, frozen=True):
    round: int | None = None  # by default as far as each has come


class WatchPupil(Click, frozen=True):
    name: str


class RemovePupil(Click, frozen=True):
    name: str


class SaveTable(Click, frozen=True):
    pass
