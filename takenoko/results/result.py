"""A cell's result as plain data, and the base of every value that has one."""

from typing import Any, Literal

from msgspec import Struct

from ..explain.catalogue import DEFAULT_LANGUAGE
from ..explain.journal import Line

Tone = Literal["plain", "allowed", "refused", "hint"]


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
    title: str
    note: str = ""


class Result(Shown, Struct, frozen=True, kw_only=True):
    """All of it is plain text. The parts are read in the order that they have here."""

    tone: Tone = "plain"
    heading: str = ""
    sentences: tuple[str, ...] = ()
    lines: tuple[Line, ...] = ()
    plan: tuple[str, ...] = ()  # steps, which are numbered from 1
    moves: tuple[tuple[str, ...], ...] = ()  # as they are typed, in rows
    cards: tuple[Face, ...] = ()
    note: str = ""  # in small print
    lang: str = DEFAULT_LANGUAGE

    def result(self) -> "Result":
        return self

    @property
    def text(self) -> str:
        parts = (
            self.heading,
            *self.sentences,
            *map(str, self.lines),
            *(f"{number}. {step}" for number, step in enumerate(self.plan, 1)),
            *map(" · ".join, self.moves),
            *(f"{card.title}: {card.note}" if card.note else card.title for card in self.cards),
            self.note,
        )
        return "\n".join(filter(None, parts))
