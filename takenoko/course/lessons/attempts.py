"""A learner's go at an exercise: what each move or answer leads to, and the stars it earns."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from ...explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ...explain.journal import Line, Told, lines, told_by
from ...explain.moves import move_phrase
from ...rules.engine import Step, step
from ...rules.hexes import Cell
from ...rules.moves import Move
from ...rules.rulebook import Event, Rule
from ...rules.state import State
from ..progress import note_answers, note_seen, store
from ..progress.clock import now_after, today
from ..progress.record import Peek, Progress, Seen
from ..questions.grading import Verdict, judge
from ..questions.question import Answer, Question, is_disputed
from ..stories.tasks import lacking
from .exercises import Puzzle
from .solver import TooManyWays, offered_moves, solve


class Hint(Struct, frozen=True):
    text: str
    moves: tuple[Move, ...] = ()  # only the last step gives moves away

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.moves[-1].cells if self.moves else ()


class PuzzleAttempt:
    """Three stars for par without slips or hints; on the day that the solution is shown, one."""

    def __init__(self, puzzle: Puzzle, lang: str = DEFAULT_LANGUAGE) -> None:
        self.puzzle, self.lang, self.seat = puzzle, lang, puzzle.start.current
        self._seen: set[Seen] = set()  # starting again does not make it unseen
        self.retry()

    def retry(self) -> None:
        self.steps: list[Step] = []
        self.slips = self.hints = 0
        self.shown: list[Hint] = []
        self._look_ahead()

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.puzzle.start

    @property
    def solved(self) -> bool:
        return self._way == ()

    def saw(self, what: Seen) -> bool:
        """Whether it was given away here, or anywhere else today."""
        peek = store().load().peeks.get(self.puzzle.id)
        return what in self._seen or bool(peek and (peek.saw, peek.day) == (what, today()))

    def give_away(self, what: Seen) -> None:
        name = self.puzzle.id
        worst: Seen = "solution" if self.saw("solution") else what
        self._seen.add(what)

        def peeked(known: Progress) -> Progress:
            earlier = [known.peeks[name].noted] if name in known.peeks else []
            return Progress(peeks={name: Peek(now_after(*earlier), today(), worst)})

        if name:
            store().note(peeked)

    @property
    def _helped(self) -> bool:
        return bool(self.slips or self.hints or self.saw("move"))

    @property
    def stars(self) -> int:
        if self.saw("solution"):
            return 1
        return 3 - self._helped - (len(self.steps) > self.puzzle.par)

    def play(self, move: Move) -> None:
        """Make a move that the rules allow."""
        self.shown = self._idea() if self.hints else []  # the other hints were about this move
        self.steps.append(step(self.state, move))
        self._look_ahead()
        note_seen(event.rule for event in self.steps[-1].seen_by(self.seat))
        if self.solved:
            unaided = not (self._helped or self.saw("solution"))
            stars = {self.puzzle.id: self.stars} if self.puzzle.id else {}
            fresh = bool(stars) and self.puzzle.id not in store().load().stars
            note_answers(right=self.puzzle.rules if unaided else (), stars=stars, fresh=fresh)

    def refuse(self, fault: Event) -> None:
        """The learner tried a move that the rules stopped."""
        if not is_disputed(fault):
            self.slips += 1
            note_answers(wrong=[fault.rule])

    def _look_ahead(self) -> None:
        try:
            self._way = solve(self.puzzle, self.state)
            self.stuck = self._way is None
        except TooManyWays:
            self._way, self.stuck = None, False

    def explanation(self) -> list[Line]:
        """What the latest move did and, at a dead end, what is still lacking."""
        lacks = lacking(self.puzzle.goal, self.puzzle.start, self.state) if self.stuck else ()
        told = [Told(self.state, self.seat, event) for event in lacks]
        told += told_by(self.steps[-1:], self.seat)
        return list(dict.fromkeys(lines(told, self.seat, (), self.lang)))

    def hint(self) -> None:
        """Add the next hint to those that are shown, if one is left."""
        if self._way:
            self.hints += 1
            self.shown = self._ladder(self._way)[: len(self.shown) + 1]
            if self.shown[-1].moves:
                self.give_away("move")
        else:
            key = "course-hint-restart" if self.stuck else "course-hint-none"
            self.shown = [Hint(catalogue(self.lang).say(key))]

    def _ladder(self, way: Sequence[Move]) -> list[Hint]:
        """The idea, the kind of move and the move, without what the learner has no choice in."""
        words, state, ladder = catalogue(self.lang), self.state, self._idea()
        verbs = {move.verb for move in offered_moves(self.puzzle, state)} - {"skip"}
        if len(verbs) > 1 and (way[0].cells or way[0].piece):
            ladder.append(Hint(words.say("course-hint-kind", verb=way[0].verb)))
        phrases = []
        for move in way:
            phrases.append(move_phrase(state, move, self.lang))
            if len(offered_moves(self.puzzle, state)) > 1:
                break
            state = step(state, move).after
        key = "move" if len(phrases) == 1 else "moves"
        text = words.say(f"course-hint-{key}", **{key: words.listing(phrases)})
        return [*ladder, Hint(text, tuple(way[: len(phrases)]))]

    def _idea(self) -> list[Hint]:
        text = self.puzzle.text("hint", self.lang)
        return [Hint(text)] if text else []


class QuizAttempt:
    """Questions in turn, each answered once.

    A quiz that is taken up again has those that are left, and `earlier`: how many were answered
    before them, and how many of those were right.
    """

    def __init__(
        self,
        questions: Sequence[Question],
        exercise: str = "",
        lang: str = DEFAULT_LANGUAGE,
        earlier: tuple[int, int] = (0, 0),
    ) -> None:
        self.questions, self.exercise, self.lang = questions, exercise, lang
        self.verdicts: list[Verdict] = []
        self.index = 0
        self.skipped, self._right_before = earlier
        self.on_answer: Callable[[], None] = lambda: None

    @property
    def question(self) -> Question:
        return self.questions[self.index]

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the present question, once it is answered."""
        return self.verdicts[self.index] if self.index < len(self.verdicts) else None

    @property
    def finished(self) -> bool:
        return len(self.verdicts) == len(self.questions)

    @property
    def count(self) -> int:
        return self.skipped + len(self.questions)

    @property
    def done(self) -> int:
        return self.skipped + len(self.verdicts)

    @property
    def right(self) -> int:
        return self._right_before + len(self.verdicts) - len(self.misses)

    @property
    def misses(self) -> list[Question]:
        return [q for q, v in zip(self.questions, self.verdicts, strict=False) if not v.right]

    @property
    def missed_rules(self) -> list[Rule]:
        return list(dict.fromkeys(rule for question in self.misses for rule in question.rules))

    @property
    def stars(self) -> int:
        if not self.right:
            return 0
        return 3 if self.right == self.count else 2 if 2 * self.right >= self.count else 1

    def answer(self, given: Answer) -> Verdict:
        if self.verdict:
            return self.verdict
        verdict, rules = judge(self.question, given, self.lang), set(self.question.rules)
        self.verdicts.append(verdict)
        earned = self.finished and self.exercise and self.stars
        note_answers(
            right=rules.difference(self.missed_rules),
            wrong=() if verdict.right else rules,
            stars={self.exercise: self.stars} if earned else {},
            fresh=self.question.is_dealt,
        )
        if self.exercise:
            store().note(lambda _: Progress(answered={self.exercise: self.done}))
        self.on_answer()
        return verdict

    def advance(self) -> None:
        if self.verdict and not self.finished:
            self.index += 1
