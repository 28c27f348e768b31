"""The game night: the last rounds of a real game, dealt so that the learner meets every part of it.

A night is its rule set and the learner's deeds, so it is stored, resumed and taken back as those.
"""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from ..bots import Bot
from ..formats.notation import read_move
from ..game import Game
from ..rules import engine
from ..rules.cards import claimable
from ..rules.components import DECK_OF, DECKS
from ..rules.ending import cards_to_end
from ..rules.engine import Step
from ..rules.hexes import Cell
from ..rules.moves import Move
from ..rules.state import State, without
from .lessons.exercises import MarkAsk, Position, lesson_state, tile
from .questions.question import Question
from .syllabus import load

LEARNER = 0
OPPONENT = "beginner"  # plays Bo when the script has run out, and in the real game
_NEXT, _MARK, _READ = "next", "mark", "read"  # the deeds that are not moves


class Beat(Struct, frozen=True, forbid_unknown_fields=True):
    """A turn of the learner's, a question, or just something to watch or read."""

    id: str  # its words are the message `night-ID`
    moves: tuple[str, ...] = ()  # Bo's, made as it begins
    actions: tuple[str, ...] | None = None  # a turn in which these are tried; if none, a free one
    ask: MarkAsk | None = None
    about: str = ""
    asked: tuple[str, ...] = ()  # Bo's moves that are predicted, made once that is done
    page: bool = False  # only words; a stored night that never read it has still passed it
    shows: tuple[str, ...] = ()  # the tiles that its words are about


class Script(Struct, frozen=True, forbid_unknown_fields=True):
    position: Position
    to_go: tuple[int, ...]
    claimed: tuple[tuple[str, ...], ...]
    plots: tuple[str, ...]
    cards: tuple[str, ...]
    beats: tuple[Beat, ...]


@cache
def script() -> Script:
    return load("game-night.toml", Script)


@cache
def deal(rules: str) -> State:
    """The same garden under each rule set, and as many cards from its end."""
    plan = script()
    position: Position = {**plan.position, "rules": rules}
    goal = cards_to_end(lesson_state(position))
    seats = zip(position["players"], plan.claimed, plan.to_go, strict=True)
    players = [sheet | {"claimed": list(cards[: goal - to_go])} for sheet, cards, to_go in seats]
    state = lesson_state(position | {"players": players})
    decks = (_topped(state.deck(d), [c for c in plan.cards if DECK_OF[c] == d]) for d in DECKS)
    return replace(state, stack=_topped(state.stack, plan.plots), decks=tuple(decks))


def _topped(pile: tuple[str, ...], top: Sequence[str]) -> tuple[str, ...]:
    for piece in top:
        pile = without(pile, piece)
    return (*top, *pile)


class Night:
    """`deeds` are done again as far as they fit."""

    def __init__(self, rules: str, deeds: Iterable[str] = ()) -> None:
        self.rules, self.state = rules, deal(rules)
        self.deeds: list[str] = []
        self.steps: list[Step] = []
        self.finished = False  # the learner has gone on from the result
        self._older = 0  # how many of the steps came before the latest deed
        self.improvised: list[Step] = []  # Bo's turn, if he has just played without the script
        self.question: Question | None = None
        self.given: frozenset[Cell] | None = None  # the answer to it
        self._begin(0)
        with suppress(ValueError):
            for deed in deeds:
                self._redo(deed)

    @property
    def beat(self) -> Beat:
        return script().beats[self.index]

    @property
    def news(self) -> list[Step]:
        """What the latest deed brought about, with Bo's moves after it."""
        return self.steps[self._older :]

    @property
    def earlier(self) -> list[Step]:
        return self.steps[: self._older]

    @property
    def may_act(self) -> bool:
        return self.beat.actions is not None and self.state.phase != "over"

    @property
    def shown(self) -> list[Cell]:
        return [tile(label, self.state) for label in self.beat.shows]

    @property
    def is_asking(self) -> bool:
        return self.question is not None and self.given is None

    @property
    def untried(self) -> list[str]:
        """The actions that this turn is for, and that are still to be taken."""
        actions = self.beat.actions or ()
        return [verb for verb in actions if engine.VERBS[verb].action not in self.state.actions]

    @property
    def verbs(self) -> Collection[str]:
        """The kinds of move on offer. A new action joins them in the turn that is for it."""
        if not (actions := self.beat.actions):
            return engine.VERBS
        held_back = {name for name, verb in engine.VERBS.items() if verb.action} - {*actions}
        held_back |= {"chip", *["lay"] * ("channel" not in actions), *["end"] * bool(self.untried)}
        return engine.VERBS.keys() - held_back

    def can_meet_a_card(self, verb: str) -> bool:
        """Whether one move of this kind can meet a goal in the learner's hand."""
        moves = (move for move in engine.legal_moves(self.state) if move.verb == verb)
        met = set(claimable(self.state, LEARNER))
        return any({*claimable(engine.step(self.state, m).after, LEARNER)} - met for m in moves)

    # The learner's deeds

    def play(self, move: Move) -> None:
        """Make a legal move. Bo answers the end of a turn."""
        self._note(str(move))
        self._make(move)
        if move.verb != "end" or self.state.phase == "over":
            return
        if self.index + 1 < len(script().beats):
            self._begin(self.index + 1)
        else:
            self._improvise()

    def answer(self, marked: frozenset[Cell]) -> None:
        assert self.question
        self._note(" ".join((_MARK, *map(str, sorted(marked)))))
        self.given = marked
        for move in self.question.moves:
            self._make(move)

    def go_on(self) -> None:
        self._note(_READ if self.beat.page else _NEXT)
        if self.state.phase == "over":
            self.finished = True
        else:
            self._begin(self.index + 1)

    def _redo(self, deed: str) -> None:
        word, *cells = deed.split()
        while self.beat.page and word != _READ:
            self._begin(self.index + 1)
        if self.beat.page:
            self.go_on()
        elif self.may_act:
            move = read_move(deed, self.state)
            if move.verb not in self.verbs or engine.refusal(self.state, move):
                raise ValueError(deed)
            self.play(move)
        elif self.is_asking and word == _MARK:
            self.answer(frozenset(tile(cell, self.state) for cell in cells))
        elif not (self.is_asking or self.finished) and word == _NEXT:
            self.go_on()
        else:
            raise ValueError(deed)

    def _note(self, deed: str) -> None:
        self.deeds.append(deed)
        self._older, self.improvised = len(self.steps), []

    # Bo's part

    def _begin(self, index: int) -> None:
        self.index = index
        self.question = self.given = None
        beat = self.beat
        for notation in beat.moves:
            self._make(read_move(notation, self.state))
        if beat.ask:
            moves = tuple(read_move(notation, self.state) for notation in beat.asked)
            self.question = Question(self.state, beat.ask, moves, beat.about, (), names_rules=False)

    def _improvise(self) -> None:
        bot = Bot(OPPONENT, seed=0)
        while self.state.current != LEARNER and self.state.phase != "over":
            self._make(bot.choose(Game.from_state(self.state).view()))
            self.improvised.append(self.steps[-1])

    def _make(self, move: Move) -> None:
        self.steps.append(engine.step(self.state, move))
        self.state = self.steps[-1].after
