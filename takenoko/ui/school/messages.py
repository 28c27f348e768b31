"""The clicks on the pupils' page and the teacher's."""

from typing import Literal

from ..parts.messages import Click

Tab = Literal["link", "rules", "gardens", "pupils"]


class Refresh(Click, frozen=True):
    pass


class SitDown(Click, frozen=True):
    name: str = ""  # by default the one that is typed


class IsOwner(Click, frozen=True):
    """Whether what was on the device before is the new pupil's."""

    yes: bool


class NoPupil(Click, frozen=True):
    pass


class StartOver(Click, frozen=True):
    """Asks first."""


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


class ForgetRefused(Click, frozen=True):
    pass


class SaveTable(Click, frozen=True):
    pass
