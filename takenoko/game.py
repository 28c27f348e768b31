"""A game as users hold it: a history over the pure rules."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import wraps
from random import Random
from typing import TYPE_CHECKING, Annotated, Any, Protocol, Self, TypeVar, cast

from msgspec import Meta, Struct

from .explain.catalogue import DEFAULT_LANGUAGE, complaint, error_text, speaking, stackless
from .explain.sentences import Narrator
from .formats.arguments import argument, checked
from .formats.files import read_at_most, write_atomically
from .formats.house_rules import GivenRules, read_rules
from .formats.notation import read_move
from .formats.players import gather_names, read_names, read_seat
from .formats.position import read_position, read_seed, write_position
from .formats.save import GAME, read_save, write_save
from .formats.shapes import quoted
from .formats.vocabulary import near_miss
from .results.cards import Hand
from .results.hints import Hint
from .results.options import LegalMoves
from .results.reports import Outcome, standing, story
from .results.result import Result, Shown
from .results.rulings import Ruling, judge
from .rules import engine
from .rules.dealing import conceal, deal_hidden, new_game
from .rules.ending import winners
from .rules.engine import Step
from .rules.moves import Move
from .rules.rulebook import Refusal, Rule
from .rules.state import State

if TYPE_CHECKING:  # the coach is built on games
    from .bots.coach import Analysis, Review

_EVERY_RULE = frozenset(Rule)

Moves = Move | str | Iterable[Move | str]
Method = TypeVar("Method", bound=Callable[..., Any])


def _spoken(method: Method) -> Method:
    """Check a method's arguments, and have its errors worded in the game's language."""
    checking = checked(method)

    @wraps(method)
    def in_language(owner: "Game | View", /, *args: object, **kwargs: object) -> Any:
        with speaking(owner.lang):
            return checking(owner, *args, **kwargs)

    return cast(Method, in_language)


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


class View(Shown, Struct, frozen=True, eq=False):
    """What one seat may know. In `state`, all the rest is face down."""

    seat: int
    state: State
    lang: str = DEFAULT_LANGUAGE
    secret: bool = False  # it is a computer's, so a cell does not show the hand

    @checked
    def legal_moves(self) -> Sequence[Move]:
        moves = LegalMoves(
            engine.legal_moves(self.state) if self.seat == self.state.current else ()
        )
        moves.context = self.state, self.secret, self.lang
        return moves

    @_spoken
    def sample(self, rng: Random) -> "Game":
        """A playable game that agrees with this view, with what is hidden dealt at random."""
        if not isinstance(rng, Random):
            raise complaint("game-bad-rng", value=quoted(rng))
        return Game.from_state(deal_hidden(self.state, rng), lang=self.lang)

    def result(self) -> Result:
        return standing(self.state, None if self.secret else self.seat, self.lang)

    def __eq__(self, other: object) -> bool:
        """Views are equal if they know the same, however they are shown."""
        return isinstance(other, View) and (self.seat, self.state) == (other.seat, other.state)

    def __hash__(self) -> int:
        return hash((self.seat, self.state))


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

    @checked
    def __init__(
        self,
        names: int | str | Iterable[str] = 2,
        *more: Any,
        rules: GivenRules = "svenska",
        seed: int | None = None,
        lang: str = DEFAULT_LANGUAGE,
    ):
        """`more` is the other names if they are given one by one, then rules, seed and lang."""
        names, rest = gather_names(names, more)
        rules, seed, lang = rest + (rules, seed, lang)[len(rest) :]
        with speaking(lang if len(rest) == 3 else None):  # `checked` speaks one given by name
            start = new_game(read_names(names), read_rules(rules), read_seed(seed))
        self._begin(start, [], lang or DEFAULT_LANGUAGE)

    def _begin(self, start: State, steps: list[Step], lang: str) -> None:
        self.start, self.lang = start, lang
        self.computers: dict[int, Chooser] = {}  # by seat; their hands are never shown
        self.reader: int | None = None  # a seat that is "du" in everyone's turn, as in a story
        self.new_rules = _EVERY_RULE  # those that are told in full when they first trigger
        self.followers: list[Callable[[], None]] = []  # called after each change
        self._redo: list[Step] = []
        self._become(steps)

    def _become(self, steps: list[Step]) -> None:
        # An Outcome keeps this list, so it is only ever appended to or replaced.
        self._steps = steps
        self.state = steps[-1].after if steps else self.start
        self._legal: list[Move] | None = None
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
    @checked
    def from_position(cls, position: Mapping[str, Any], lang: str = DEFAULT_LANGUAGE) -> Self:
        return cls.from_state(read_position(position), lang=lang)

    @classmethod
    @checked
    def from_bytes(cls, data: bytes, lang: str = DEFAULT_LANGUAGE) -> Self:
        """The game in a save, with its computers."""
        from .bots.seating import seated  # bots are built on games

        start, steps, computers = read_save(data)
        game = cls.from_state(start, steps, lang)
        game.computers = {seat: seated(computer) for seat, computer in computers.items()}
        return game

    def to_bytes(self) -> bytes:
        from .bots.seating import described

        computers = {seat: described(chooser) for seat, chooser in self.computers.items()}
        return write_save(self.start, self._steps, computers)

    @classmethod
    @checked
    def load(cls, path: str | os.PathLike[str], lang: str = DEFAULT_LANGUAGE) -> Self:
        game = cls.from_bytes(read_at_most(path, GAME.max_bytes))
        game.lang = lang
        return game

    @_spoken
    def save(self, path: str | os.PathLike[str]) -> None:
        write_atomically(path, self.to_bytes())

    @_spoken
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

    @_spoken
    def view(self, seat: int | str | None = None) -> View:
        """What a seat may know. It is a number or a name; by default, the seat in turn."""
        seat = self.state.current if seat is None else read_seat(seat, self.state)
        return View(seat, conceal(self.state, seat), self.lang, seat in self.computers)

    @checked
    def legal_moves(self) -> Sequence[Move]:
        state = self.state
        if self._legal is None:
            self._legal = engine.legal_moves(state)
        moves = LegalMoves(self._legal)
        moves.context = state, state.current in self.computers, self.lang
        return moves

    @checked
    def play(self, move: Move | str = "", *more: object) -> Outcome:
        """Play one move, given as a value or as text."""
        state, steps = self.state, self._steps
        if more or not (isinstance(move, Move) and self._legal and move in self._legal):
            move = self._lawful(move, *more)
        steps.append(engine.step(state, move))
        outcome = Outcome(steps, len(steps), self.new_rules, self._reader(state), self.lang)
        self._redo.clear()
        self._become(steps)
        return outcome

    def _lawful(self, given: Move | str, *more: object) -> Move:
        with speaking(self.lang):
            if more or isinstance(given, list | tuple):
                raise complaint("game-one-move")
            own_hand = self._reader(self.state) == self.state.current
            move = read_move(str(given), self.state, own_hand=own_hand)
        if refusal := engine.refusal(self.state, move):
            raise IllegalMove(self.state, refusal, self.lang)
        return move

    @_spoken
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

    @_spoken
    def judge(self, *moves: Moves) -> Ruling:
        """Whether a move may be made, and why not. Of several, the last follows the others.

        >>> Game.from_position({}).judge("channel", "channel").rule
        'different-actions'
        """
        reader = self._reader(self.state)
        return judge(self.state, _each(moves), self._steps, self.new_rules, reader, self.lang)

    @_spoken
    def hint(self) -> Hint:
        """The coach's plan for the seat in turn. For a computer's seat it is empty."""
        from .bots.coach import advise

        view = self.view()
        if view.secret:
            return Hint((), (), view.state, self.lang)
        advice = advise(view, self.lang)
        return Hint(advice.reasons, advice.steps, view.state, self.lang)

    @_spoken
    def analyse(self, *moves: Moves) -> "Analysis":
        """The chance of the seat in turn and its best plans, or those that begin with `moves`."""
        from .bots.coach import analyse

        return analyse(self, *_each(moves))

    @_spoken
    def review(self, seat: int | str | None = None) -> "Review":
        """Where a seat's game was won and lost. By default it is the first that a person plays."""
        from .bots.coach import review

        people = (n for n in range(len(self.state.players)) if n not in self.computers)
        return review(self, next(people, 0) if seat is None else seat)

    @_spoken
    def undo(self, moves: int = 1) -> None:
        moves = argument("moves", moves, Annotated[int, Meta(ge=1)])
        if moves > len(self._steps):
            raise complaint("nothing-to-undo")
        self._redo += reversed(self._steps[-moves:])
        self._become(self._steps[:-moves])

    @_spoken
    def redo(self) -> None:
        if not self._redo:
            raise complaint("nothing-to-redo")
        self._become([*self._steps, self._redo.pop()])

    def _reader(self, state: State) -> int | None:
        if self.reader is not None:
            return self.reader
        return None if state.current in self.computers else state.current

    @_spoken
    def figure(self) -> Any:
        """The garden as a `plotly.graph_objects.Figure`."""
        from .draw.figure import standalone

        return standalone(self.state)

    def result(self) -> Result:
        if self._news:
            reader = self._reader(self._steps[-self._news].before)
            return story(self._steps, self._news, self.new_rules, reader, self.lang)
        return standing(self.state, self._reader(self.state), self.lang)

    if not TYPE_CHECKING:  # or a type checker would accept any name

        def __getattr__(self, name):
            if name.startswith("_"):  # tools ask for these, and must not wait for a catalogue
                return object.__getattribute__(self, name)
            known = [each for each in dir(self) if not each.startswith("_")]
            facts = {
                "name": name,
                "nearest": near_miss(name, known) or "",
                "known": ", ".join(known),
            }
            problem = "misspelt-attribute" if facts["nearest"] else "unknown-attribute"
            with speaking(vars(self).get("lang")):
                raise stackless(AttributeError(error_text(problem, facts)))

    def __getstate__(self) -> dict[str, Any]:
        """A copy of a game has its own history and seats, and no table follows it."""
        own = {"_steps": list(self._steps), "_redo": list(self._redo), "followers": []}
        return self.__dict__ | own | {"computers": dict(self.computers)}
