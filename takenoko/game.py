"""A game as users hold it: a history over the pure rules."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, Protocol, Self

from msgspec import Struct

from .explain.catalogue import catalogue, complaint
from .explain.journal import Journal, Line
from .explain.sentences import Narrator
from .formats.files import read_at_most, write_atomically
from .formats.notation import read_move
from .formats.position import read_position, read_rules, read_seed, write_position
from .formats.save import GAME, read_save, write_save
from .formats.soundness import check_names
from .rules import engine
from .rules.dealing import conceal, deal_hidden, new_game
from .rules.ending import winners
from .rules.engine import Step
from .rules.moves import Move
from .rules.rulebook import Event, Refusal
from .rules.state import State


class IllegalMove(ValueError):
    """A move that breaks a rule. `rule` is its slug, `cells` the tiles at fault."""

    def __init__(self, state: State, refusal: Refusal) -> None:
        super().__init__(conceal(state, state.current), refusal)
        self.refusal, self.rule, self.cells = refusal, refusal.rule.value, refusal.cells

    def __str__(self) -> str:
        return Narrator(self.args[0]).sentence(self.refusal)

    def __repr__(self) -> str:
        return f"IllegalMove({str(self)!r})"

    def _render_traceback_(self) -> list[str]:
        """In a notebook the learner needs the rule, not our stack."""
        return [str(self)]


class View(Struct, frozen=True):
    """What one seat may know. In `state`, all the rest is face down."""

    seat: int
    state: State

    def legal_moves(self) -> Sequence[Move]:
        return engine.legal_moves(self.state) if self.seat == self.state.current else []

    def sample(self, rng: Random) -> "Game":
        """A playable game that agrees with this view, with what is hidden dealt at random."""
        return Game.from_state(deal_hidden(self.state, rng))


class Chooser(Protocol):
    """Anything that can take a seat as the computer."""

    def choose(self, view: View) -> Move | str: ...


class Outcome(Struct, frozen=True):
    """What a move did. In a cell it shows itself as the board and the explanations."""

    _start: State
    _steps: Sequence[Step]
    _number: int
    _reader: int | None

    @property
    def move(self) -> Move:
        return self._steps[self._number - 1].move

    @property
    def events(self) -> list[Event]:
        return self._steps[self._number - 1].seen_by(self._reader)

    @property
    def lines(self) -> list[Line]:
        return Journal(self._start, self._reader).lines(self._steps, self._number)

    def __repr__(self) -> str:
        return "\n".join(map(str, self.lines))

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from .ui.snapshot import snapshot

        return snapshot(self._start, self._steps[: self._number], self._reader, repr(self))


class Game:
    """A game of Takenoko.

    >>> game = Game.from_position({"plots": {"1,0": "green 2"}})
    >>> [event.rule.value for event in game.play("panda A").events]
    ['straight-line', 'panda-eats', 'action-markers']
    >>> game.position()["plots"]
    {'1,0': 'green 1'}
    """

    def __init__(self, names: Sequence[str], rules: str = "svenska", seed: int | None = None):
        names = [names] if isinstance(names, str) else list(names)
        check_names(names)
        self._begin(new_game(names, read_rules(rules), read_seed(seed)), [])

    def _begin(self, start: State, steps: list[Step]) -> None:
        self.start = start
        self.computers: dict[int, Chooser] = {}  # by seat; their hands are never shown
        self.followers: list[Callable[[], None]] = []  # called after each change
        self._redo: list[Step] = []
        self._become(steps)

    def _become(self, steps: list[Step]) -> None:
        # An Outcome keeps this list, so it is only ever appended to or replaced.
        self._steps = steps
        self.state = steps[-1].after if steps else self.start
        self._legal: Sequence[Move] | None = None
        for follower in self.followers:
            follower()

    @classmethod
    def from_state(cls, start: State, steps: Sequence[Step] = ()) -> Self:
        game = cls.__new__(cls)
        game._begin(start, list(steps))
        return game

    @classmethod
    def from_position(cls, position: Mapping[str, Any]) -> Self:
        return cls.from_state(read_position(position))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """The game in a save, with its computers."""
        from .bots.seating import seated  # bots are built on games

        start, steps, computers = read_save(data)
        game = cls.from_state(start, steps)
        game.computers = {seat: seated(computer) for seat, computer in computers.items()}
        return game

    def to_bytes(self) -> bytes:
        from .bots.seating import described

        computers = {seat: described(chooser) for seat, chooser in self.computers.items()}
        return write_save(self.start, self._steps, computers)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        return cls.from_bytes(read_at_most(Path(path), GAME.max_bytes))

    def save(self, path: str | os.PathLike[str]) -> None:
        write_atomically(Path(path), self.to_bytes())

    def position(self) -> dict[str, Any]:
        return write_position(self.state)

    @property
    def history(self) -> Sequence[Step]:
        return self._steps

    @property
    def undone(self) -> int:
        """How many moves `redo` can bring back."""
        return len(self._redo)

    @property
    def over(self) -> bool:
        return self.state.phase == "over"

    @property
    def scores(self) -> list[int]:
        return self.state.scores

    @property
    def winners(self) -> list[int]:
        return winners(self.state)

    def view(self, seat: int | None = None) -> View:
        seat = self.state.current if seat is None else seat
        if seat not in range(len(self.state.players)):
            last = len(self.state.players) - 1
            raise complaint("no-such-seat", key="seat", seat=repr(seat), last=last)
        return View(seat, conceal(self.state, seat))

    def legal_moves(self) -> Sequence[Move]:
        if self._legal is None:
            self._legal = tuple(engine.legal_moves(self.state))
        return self._legal

    def play(self, move: Move | str) -> Outcome:
        """Play a move, given as a value or in notation."""
        state = self.state
        if not (isinstance(move, Move) and self._legal and move in self._legal):
            move = read_move(str(move), state)
            if refusal := engine.refusal(state, move):
                raise IllegalMove(state, refusal)
        steps = self._steps
        steps.append(engine.step(state, move))
        outcome = Outcome(self.start, steps, len(steps), self._reader(state))
        self._redo.clear()
        self._become(steps)
        return outcome

    def undo(self, moves: int = 1) -> None:
        if not 0 < moves <= len(self._steps):
            raise complaint("nothing-to-undo")
        self._redo += reversed(self._steps[-moves:])
        self._become(self._steps[:-moves])

    def redo(self) -> None:
        if not self._redo:
            raise complaint("nothing-to-redo")
        self._become([*self._steps, self._redo.pop()])

    def _reader(self, state: State) -> int | None:
        return None if state.current in self.computers else state.current

    def figure(self) -> Any:
        """The garden as a `plotly.graph_objects.Figure`."""
        from .draw.figure import standalone

        return standalone(self.state)

    def __repr__(self) -> str:
        state, words = self.state, catalogue()
        scores = (f"{p.name} {score}" for p, score in zip(state.players, self.scores, strict=True))
        facts = {"name": state.player.name, "scores": ", ".join(scores), "phase": state.phase}
        return words.say("game-summary", round=state.round, **facts)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from .ui.snapshot import snapshot

        return snapshot(self.start, self._steps, self._reader(self.state), repr(self))

    def __getstate__(self) -> dict[str, Any]:
        """A copy of a game has its own history and seats, and no table follows it."""
        own = {"_steps": list(self._steps), "_redo": list(self._redo), "followers": []}
        return self.__dict__ | own | {"computers": dict(self.computers)}
