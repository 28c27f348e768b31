"""A game as users hold it: a history over the pure rules."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from copy import copy
from pathlib import Path
from random import Random
from typing import Any, Protocol, Self

from msgspec import Struct

from .explain.catalogue import DEFAULT_LANGUAGE, complaint, speaking
from .explain.sentences import Narrator
from .formats.files import read_at_most, write_atomically
from .formats.notation import read_move
from .formats.position import read_position, read_rules, read_seed, write_position
from .formats.save import GAME, read_save, write_save
from .formats.soundness import check_names
from .results.cards import Hand
from .results.hints import Hint
from .results.result import Result, Shown
from .results.rulings import Ruling, judge
from .results.stories import Outcome, standing, story
from .rules import engine
from .rules.dealing import conceal, deal_hidden, new_game
from .rules.ending import winners
from .rules.engine import Step
from .rules.moves import Move
from .rules.rulebook import Refusal
from .rules.state import State

Moves = Move | str | Iterable[Move | str]


def _speaking(lang: str) -> AbstractContextManager[None]:
    """As `speaking`, but a Swedish game that makes no error loads no catalogue."""
    return nullcontext() if lang == DEFAULT_LANGUAGE else speaking(lang)


def _each(moves: Iterable[Moves]) -> Iterator[Move | str]:
    """Moves may be given one by one, or in lists."""
    for given in moves:
        yield from [given] if isinstance(given, str) or not isinstance(given, Iterable) else given


class IllegalMove(ValueError):
    """A move that breaks a rule. `rule` is its slug, `cells` the tiles at fault."""

    def __init__(self, state: State, refusal: Refusal, lang: str = DEFAULT_LANGUAGE) -> None:
        super().__init__(conceal(state, state.current), refusal, lang)
        self.refusal, self.rule, self.cells = refusal, refusal.rule.value, refusal.cells

    def __str__(self) -> str:
        return Narrator(self.args[0], lang=self.args[2]).sentence(self.refusal)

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


class Game(Shown):
    """A game of Takenoko.

    >>> game = Game.from_position({"plots": {"1,0": "green 2"}})
    >>> [event.rule.value for event in game.play("panda A").events]
    ['straight-line', 'panda-eats', 'action-markers']
    >>> game.position()["plots"]
    {'1,0': 'green 1'}
    """

    def __init__(
        self,
        names: Sequence[str],
        rules: str = "svenska",
        seed: int | None = None,
        lang: str = DEFAULT_LANGUAGE,
    ):
        with _speaking(lang):
            names = [names] if isinstance(names, str) else list(names)
            check_names(names)
            self._begin(new_game(names, read_rules(rules), read_seed(seed)), [], lang)

    def _begin(self, start: State, steps: list[Step], lang: str) -> None:
        self.start, self.lang = start, lang
        self.computers: dict[int, Chooser] = {}  # by seat; their hands are never shown
        self.followers: list[Callable[[], None]] = []  # called after each change
        self._redo: list[Step] = []
        self._become(steps)

    def _become(self, steps: list[Step]) -> None:
        # An Outcome keeps this list, so it is only ever appended to or replaced.
        self._steps = steps
        self.state = steps[-1].after if steps else self.start
        self._legal: Sequence[Move] | None = None
        self._news = 0  # how many of the last moves a cell shows
        for follower in self.followers:
            follower()

    @classmethod
    def from_state(
        cls, start: State, steps: Sequence[Step] = (), lang: str = DEFAULT_LANGUAGE
    ) -> Self:
        game = cls.__new__(cls)
        game._begin(start, list(steps), lang)
        return game

    @classmethod
    def from_position(cls, position: Mapping[str, Any], lang: str = DEFAULT_LANGUAGE) -> Self:
        with _speaking(lang):
            return cls.from_state(read_position(position), lang=lang)

    @classmethod
    def from_bytes(cls, data: bytes, lang: str = DEFAULT_LANGUAGE) -> Self:
        """The game in a save, with its computers."""
        from .bots.seating import seated  # bots are built on games

        with _speaking(lang):
            start, steps, computers = read_save(data)
        game = cls.from_state(start, steps, lang)
        game.computers = {seat: seated(computer) for seat, computer in computers.items()}
        return game

    def to_bytes(self) -> bytes:
        from .bots.seating import described

        computers = {seat: described(chooser) for seat, chooser in self.computers.items()}
        return write_save(self.start, self._steps, computers)

    @classmethod
    def load(cls, path: str | os.PathLike[str], lang: str = DEFAULT_LANGUAGE) -> Self:
        return cls.from_bytes(read_at_most(Path(path), GAME.max_bytes), lang)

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

    @property
    def hand(self) -> Hand:
        """The cards of the seat in turn, unless that is a computer's."""
        return Hand(self.state, self._reader(self.state), self.lang)

    def view(self, seat: int | None = None) -> View:
        seat = self.state.current if seat is None else seat
        if seat not in range(len(self.state.players)):
            last = len(self.state.players) - 1
            raise self._complaint("no-such-seat", key="seat", seat=repr(seat), last=last)
        return View(seat, conceal(self.state, seat))

    def legal_moves(self) -> Sequence[Move]:
        if self._legal is None:
            self._legal = tuple(engine.legal_moves(self.state))
        return self._legal

    def play(self, move: Move | str) -> Outcome:
        """Play a move, given as a value or in notation."""
        state = self.state
        if not (isinstance(move, Move) and self._legal and move in self._legal):
            with _speaking(self.lang):
                move = read_move(str(move), state)
            if refusal := engine.refusal(state, move):
                raise IllegalMove(state, refusal, self.lang)
        steps = self._steps
        steps.append(engine.step(state, move))
        outcome = Outcome(steps, len(steps), self._reader(state), self.lang)
        self._redo.clear()
        self._become(steps)
        return outcome

    def after(self, *moves: Moves) -> Self:
        """A new game with these moves made, which shows what they did. This one is unchanged.

        >>> game = Game.from_position({"plots": {"1,0": "green 2"}})
        >>> game.after("panda A").position()["plots"], game.position()["plots"]
        ({'1,0': 'green 1'}, {'1,0': 'green 2'})
        """
        later = copy(self)
        for move in _each(moves):
            later.play(move)
        later._news = len(later._steps) - len(self._steps)
        return later

    def judge(self, *moves: Moves) -> Ruling:
        """Whether a move may be made, and why not. Of several, the last follows the others.

        >>> Game.from_position({}).judge("channel", "channel").rule
        'different-actions'
        """
        with _speaking(self.lang):
            return judge(self.state, _each(moves), self._steps, self._reader(self.state), self.lang)

    def hint(self) -> Hint:
        """The coach's plan for the seat in turn. For a computer's seat it is empty."""
        from .bots.coach import advise

        view = self.view()
        if view.seat in self.computers:
            return Hint((), (), view.state, self.lang)
        advice = advise(view, self.lang)
        return Hint(advice.reasons, advice.steps, view.state, self.lang)

    def undo(self, moves: int = 1) -> None:
        if not 0 < moves <= len(self._steps):
            raise self._complaint("nothing-to-undo")
        self._redo += reversed(self._steps[-moves:])
        self._become(self._steps[:-moves])

    def redo(self) -> None:
        if not self._redo:
            raise self._complaint("nothing-to-redo")
        self._become([*self._steps, self._redo.pop()])

    def _reader(self, state: State) -> int | None:
        return None if state.current in self.computers else state.current

    def _complaint(self, problem: str, /, **facts: str | int) -> ValueError:
        with _speaking(self.lang):
            return complaint(problem, **facts)

    def figure(self) -> Any:
        """The garden as a `plotly.graph_objects.Figure`."""
        from .draw.figure import standalone

        return standalone(self.state)

    def result(self) -> Result:
        if self._news:
            reader = self._reader(self._steps[-self._news].before)
            return story(self._steps, self._news, reader, self.lang)
        return standing(self.state, self._reader(self.state), self.lang)

    def __getstate__(self) -> dict[str, Any]:
        """A copy of a game has its own history and seats, and no table follows it."""
        own = {"_steps": list(self._steps), "_redo": list(self._redo), "followers": []}
        return self.__dict__ | own | {"computers": dict(self.computers)}
