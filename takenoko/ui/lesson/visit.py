"""A lesson's screen, with what stands around it."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from ...results.result import Result
from ..parts.places import Place, Share
from ..parts.voice import Link
from .screen import Screen


class Stop(Struct, frozen=True):
    """One step on a chapter's strip: its example or an exercise."""

    label: str
    title: str
    stars: int | None  # the example gives none
    current: bool
    place: Place


class Visit(Struct, frozen=True, kw_only=True):
    """What changes as the screen is used is a function."""

    screen: Screen
    section: str
    title: str
    place: Callable[[], Place]  # that shows this again
    bookmark: Callable[[], Place] | None = None  # where to go on another time, if not `place`
    links: Sequence[Link] = ()
    lead: str = ""  # a text that stays above the instruction
    stops: Callable[[], Sequence[Stop]] = tuple
    share: Callable[[], Share] | None = None
    cover: Callable[[], Result] | None = None  # what a notebook stores in place of the scene
    fixed_rules: str = ""  # if the screen does not follow the course's rule set
    shows_rules: bool = True
