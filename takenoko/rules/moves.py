"""A move as a value, and what each kind of move must say about itself."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any

from msgspec import Struct

from .components import Improvement
from .hexes import Cell
from .rulebook import Event, Refusal
from .state import Action, Phase, State


class Move(Struct, frozen=True, cache_hash=True, gc=False):
    """One decision; `str(move)` is its notation.

    >>> str(Move("place", "pink", (Cell(1, 0),), chip="fertilizer"))
    'place pink+fertilizer 1,0'
    """

    verb: str
    piece: Any = ""  # the weather, chip, plot, deck or card that the verb takes
    cells: tuple[Cell, ...] = ()
    chip: Improvement | None = None  # laid together with a plot

    def __str__(self) -> str:
        piece = f"{self.piece}+{self.chip}" if self.chip else self.piece
        return " ".join(filter(None, (self.verb, piece, *map(str, self.cells))))

    def __repr__(self) -> str:
        return f"<{self}>"


@lru_cache(maxsize=16384)
def move_at(verb: str, cell: Cell, piece: str = "", chip: Improvement | None = None) -> Move:
    """A move on one cell. Finding it again is quicker than building it."""
    return Move(verb, piece, (cell,), chip)


class Verb:
    """A kind of move. A move is legal when neither `closed` nor `fault` objects to it."""

    name: str
    phase: Phase | None = None  # free moves have none
    action: Action | None = None  # the action that it uses up
    pieces: Sequence[str] = ("",)  # what it may take, if that is the same in every state

    @cached_property
    def _moves(self) -> tuple[Move, ...]:
        return tuple(Move(self.name, piece) for piece in self.pieces)

    def closed(self, state: State) -> Refusal | None:
        """What stops every move of this kind."""
        return None

    def fault(self, state: State, move: Move) -> Refusal | None:
        """What stops this move in particular."""
        return None

    def candidates(self, state: State) -> Iterable[Move]:
        return self._moves

    def options(self, state: State) -> Sequence[Move]:
        """The candidates with no fault. A verb may cache this, but asks the same rule."""
        return [move for move in self.candidates(state) if not self.fault(state, move)]

    def dead_end(self, state: State) -> Refusal | None:
        """The reason to give when the verb is open but has no option."""
        return self.fault(state, next(iter(self.candidates(state))))

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        """The state after a legal move, with what happened added to `events`."""
        raise NotImplementedError


class PlainVerb(Verb):
    """A verb that is a whole move by itself, so that only `closed` can stop it."""

    def options(self, state: State) -> Sequence[Move]:
        return self._moves
