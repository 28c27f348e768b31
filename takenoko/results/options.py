"""The legal moves as a value."""

from typing import Any

from ..draw.overlay import Overlay
from ..draw.tray import options_shelf
from ..explain.catalogue import catalogue
from ..explain.labels import player_names
from ..formats.notation import written
from ..rules.moves import Move
from ..rules.state import State
from .cards import withheld
from .illustration import illustrated
from .result import Result, Shown


class LegalMoves(list[Move], Shown):
    """A list of moves, which a cell shows on the board and as they are typed."""

    # Set from outside, since a constructor of its own would slow every random game.
    __slots__ = ("context",)
    context: tuple[State, bool, str]  # the state, whether it is a computer that moves, the language

    def result(self) -> Result:
        state, secret, lang = self.context
        if secret and self:
            return withheld(state, lang)
        rows: dict[str, list[str]] = {}
        for move in self:
            row = move.verb if move.cells or move.piece else ""  # the one-word moves share a row
            rows.setdefault(row, []).append(written(state, move, lang))
        name = player_names(state)[state.current]
        heading = catalogue(lang).say("result-moves", name=name, count=len(self), phase=state.phase)
        result = Result(
            heading=heading,
            moves=tuple(tuple(sorted(row, key=_by_number)) for row in rows.values()),
            lang=lang,
        )
        overlay = Overlay(targets=tuple(move for move in self if move.cells))
        return illustrated(result, state, overlay, [options_shelf(self)])

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Without this, IPython words every kind of list its own way."""
        printer.text(self.result().text)


def _by_number(typed: str) -> tuple[str, int, str]:
    """Site 2 comes before site 10."""
    return typed.rstrip("0123456789"), len(typed), typed
