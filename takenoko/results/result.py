"""A cell's result as plain data, and the base of every value that has one."""

from typing import Any, Literal, NamedTuple

from msgspec import Struct

from ..draw.picture import Picture
from ..explain.catalogue import DEFAULT_LANGUAGE
from ..explain.journal import Line

Tone = Literal["plain", "allowed", "refused", "hint"]


class Look(NamedTuple):
    sign: str  # so that nothing is told by colour alone
    colour: str


TONES: dict[Tone, Look] = {
    "plain": Look("", "#22242b"),
    "allowed": Look("\N{CHECK MARK}", "#1f7a3a"),
    "refused": Look("\N{MULTIPLICATION X}", "#bf2a20"),
    "hint": Look("\N{BLACK STAR}", "#94590a"),
}


class Shown:
    """A value that shows its `result` in a cell, and the text of that anywhere else."""

    __slots__ = ()

    def result(self) -> "Result":
        raise NotImplementedError

    def __repr__(self) -> str:
        return self.result().text

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from .bundles import bundle  # it is built on results

        return bundle(self.result())


class Face(Struct, frozen=True):
    """A card as it is shown."""

    sprite: str
    title: str = ""
    note: str = ""


class Result(Shown, Struct, frozen=True, kw_only=True):
    """A picture and its explanation. All text is plain, and is read in the order given here."""

    picture: Picture | None = None
    alt: str = ""  # the picture in words
    tone: Tone = "plain"
    heading: str = ""
    sentences: tuple[str, ...] = ()
    lines: tuple[Line, ...] = ()
    plan: tuple[str, ...] = ()  # steps, which are numbered from 1
    moves: tuple[tuple[str, ...], ...] = ()  # as they are typed, in rows
    cards: tuple[Face, ...] = ()
    note: str = ""  # in small print
    more: tuple["Result", ...] = ()  # each is folded away under its heading
    lang: str = DEFAULT_LANGUAGE

    def result(self) -> "Result":
        return self

    @property
    def listed(self) -> list[str]:
        """The plan, the moves and the cards as lines of text."""
        return [
            *(f"{number}. {step}" for number, step in enumerate(self.plan, 1)),
            *map(" · ".join, self.moves),
            *(": ".join(filter(None, (card.title, card.note))) for card in self.cards),
        ]

    @property
    def text(self) -> str:
        parts = self.heading, *self.sentences, *map(str, self.lines), *self.listed, self.note
        return "\n".join(filter(None, (*parts, *(other.text for other in self.more))))
