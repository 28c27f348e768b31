"""How a widget answers a click: in which language, and with what notice."""

from collections.abc import Callable
from errno import errorcode
from typing import Literal

from msgspec import Struct

from ...draw.overlay import Attempt
from ...explain.catalogue import catalogue
from ...explain.journal import Line, explain
from ...rules.moves import Move
from ...rules.rulebook import Refusal
from ...storage.home import home
from .messages import Click
from .places import Way
from .viewpoint import Viewpoint

Link = tuple[str, Click | Way]  # a label, and what a click on it sends or where it leads


class Notice(Struct, frozen=True):
    tone: Literal["refused", "info", "praise"]
    title: str
    texts: tuple[str, ...] = ()
    lines: tuple[Line, ...] = ()
    cards: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    code: str = ""  # shown as it is typed
    attempt: Attempt | None = None  # the move that it refuses

    def __str__(self) -> str:
        title = self.title if self.title.endswith((".", "?", "!")) else f"{self.title}."
        return " ".join((title, *self.texts, *map(str, self.lines)))


class Voice:
    """One for each widget, shared by all its parts. The notice lasts until the next click."""

    def __init__(self, lang: str) -> None:
        self.lang = catalogue(lang).lang
        self.notice: Notice | None = None

    @property
    def say(self) -> Callable[..., str]:
        return catalogue(self.lang).say

    def tell(self, key: str, *links: Link, **facts: str | int) -> None:
        self.notice = Notice("info", self.say("ui-note"), (self.say(key, **facts),), links=links)

    def warn(self, title: str, *texts: str, code: str = "") -> None:
        self.notice = Notice("refused", self.say(title), texts, code=code)

    def refuse(self, view: Viewpoint, refusal: Refusal, move: Move | None = None) -> None:
        line = explain(view.narrator, refusal, in_full=True)
        attempt = Attempt(move, refusal) if move else None
        self.notice = Notice("refused", self.say("ui-refused"), lines=(line,), attempt=attempt)

    def cause(self, error: OSError) -> str:
        """Why a file could not be used."""
        code = errorcode.get(error.errno or 0, "")
        return self.say("ui-cause", code=code, file=str(error.filename or home().where("")))
