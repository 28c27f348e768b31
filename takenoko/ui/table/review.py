"""The coach's look back at a finished game: the curve, and the turns that it leads to."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from markupsafe import Markup
from msgspec import Struct

from ...bots import coach
from ...course.lessons.own import make_exercise
from ...course.lessons.retakes import Details, retake, retake_words
from ...course.progress.levels import fingerprint
from ...course.progress.missed_turns import note_missed
from ...explain.catalogue import languages
from ...explain.journal import rule_text
from ...explain.moves import turn_told
from ...game import Game
from ...rules.engine import Step
from ...rules.rulebook import Rule
from ..board import presenter
from ..parts import places as go
from ..parts.job import Job, Work
from ..parts.scene import Board
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Voice
from . import curve, messages
from .hindsight import Compared
from .macros import review_html as html

RULES_SHOWN = 4
HABITS_SHOWN = 3
CHAPTER = "strategy"  # it has the exercises against the habits


class Moment(Struct, frozen=True):
    """A turning point, a missed turn, or both."""

    number: int
    round: int
    mark: int  # its number on the curve, if it has one
    kind: str
    text: str

    @property
    def is_unmarked(self) -> bool:
        return not self.mark


class Findings(Struct, frozen=True):
    seat: int
    review: coach.Review
    retakes: dict[int, Details | None]  # each missed turn as an exercise, by its move

    @property
    def moments(self) -> list[Moment]:
        missed = {m.number: Moment(m.number, m.round, 0, "", m.did) for m in self.review.missed}
        turning = enumerate(self.review.turning, 1)
        marked = [Moment(t.number, t.round, mark, t.kind, t.text) for mark, t in turning]
        choices = {moment.number for moment in marked if moment.kind == "choice"}
        return marked + [missed[number] for number in sorted(missed.keys() - choices)]


class Reviewer:
    """The missed turns of the `learner`, if the game has one, are kept for the course."""

    def __init__(self, game: Game, voice: Voice, learner: int | None) -> None:
        self._game, self._voice, self._learner = game, voice, learner
        self.seat: int | None = None  # whose review is open
        self._unasked = False  # the learner's is made before it is asked for
        self._findings: dict[object, Findings] = {}
        self._progress = 0.0
        self._page = messages.ReviewPage("overview")
        # A refused click leaves no trace in the history, but belongs in the review.
        self._refused: defaultdict[int | None, Counter[Rule]] = defaultdict(Counter)

    def note_refusal(self, seat: int | None, rule: Rule) -> None:
        self._refused[seat][rule] += 1

    def moved(self) -> None:
        self.seat, self._unasked, self._progress = None, self._game.over, 0

    def open(self, seat: int) -> None:
        self.seat, self._page = seat, messages.ReviewPage("overview")

    def show(self, page: messages.ReviewPage) -> None:
        if isinstance(page.page, str) or 0 <= page.page <= len(self._game.history):
            self._page = page

    def exercise(self, click: messages.Practise | messages.Solve) -> go.Aside | None:
        """The exercise against a habit, or a missed turn as one."""
        if isinstance(click, messages.Practise):
            return go.Aside(go.Exercise(CHAPTER, click.exercise, rules=self._game.start.rules.name))
        details = self._found.retakes.get(click.number) if self._found else None
        return go.Aside(go.OwnExercise(make_exercise(**details))) if details else None

    def close(self) -> None:
        self.seat = None

    # Finding out

    def _key(self, seat: int | None) -> object:
        return self._game.state, seat, self._voice.lang

    @property
    def _found(self) -> Findings | None:
        return self._findings.get(self._key(self.seat))

    def job(self) -> Job | None:
        seat = self._learner if self.seat is None and self._unasked else self.seat
        if seat is None or self._key(seat) in self._findings:
            return None
        game = Game.from_state(self._game.start, self._game.history)
        work = _finding(game, seat, self._voice.lang)
        progress = None if self.seat is None else self._advance
        return Job(self._key(seat), work, self._done, progress=progress)

    def _advance(self, fraction: float) -> None:
        self._progress = fraction

    def _done(self, findings: Findings | Exception) -> None:
        self._unasked, self._progress = False, 0
        if isinstance(findings, Exception):
            self.close()
            raise findings
        self._findings[self._key(findings.seat)] = findings
        history = self._game.history
        for missed in findings.review.missed if findings.seat == self._learner else ():
            if details := findings.retakes[missed.number]:
                words = {lang: retake_words(missed, history, lang) for lang in languages()}
                note_missed(fingerprint(history[missed.number].before), details, words)

    # The page that is shown

    @property
    def _turns(self) -> list[range]:
        """The moves of the turn that was clicked, or of all the others' turns from there."""
        history, number = self._game.history, self._page.page
        if isinstance(number, str) or not self._found:
            return []
        starts = [0, *(n for n, step in enumerate(history, 1) if step.move.verb == "end")]
        turns = map(range, starts, [*starts[1:], len(history)])
        later = [turn for turn in turns if turn and turn.stop > min(number, len(history) - 1)]
        is_own = [history[turn.start].before.current == self.seat for turn in later]
        return later[: max(1, [*is_own, True].index(True))]

    @property
    def _missed(self) -> coach.Missed | None:
        found, turns = self._found, self._turns
        missed = found.review.missed if found and turns and not self._page.luck else ()
        return next((each for each in missed if each.number in turns[0]), None)

    def _steps(self, turn: range) -> Sequence[Step]:
        return self._game.history[turn.start : turn.stop]

    @property
    def compared(self) -> Compared | None:
        if not (missed := self._missed):
            return None
        return Compared(self._game.history[missed.number], missed.advice, self._voice.lang)

    @property
    def number(self) -> int | None:
        """How many moves had been played in the position that is shown, if one is."""
        if missed := self._missed:
            return missed.number
        if not (turns := self._turns):
            return None
        return turns[-1].stop - (self._steps(turns[-1])[-1].move.verb == "end")

    @property
    def view(self) -> Viewpoint | None:
        """The position of the turn that is shown, as the player saw it."""
        if compared := self.compared:
            return compared.view
        if (number := self.number) is None:
            return None
        history = self._game.history
        state = history[number - 1].after if number else self._game.start
        return Viewpoint.of(state, self.seat, self._voice.lang)

    def board(self) -> Board:
        if compared := self.compared:
            return compared.board()
        if view := self.view:
            return presenter.board(view, None, turn=self._steps(self._turns[-1]))
        if self._found and self._page.page == "overview":
            return Board(curve.figure(self._found.review))
        return Board(coach.score_chart(self._game, self._voice.lang))

    def panels(self, view: Viewpoint, humans: Sequence[int], answer: Markup) -> dict[str, Markup]:
        """`answer` is to the latest click, and comes first in the news."""
        found = self._found
        over = curve.buttons(found.review) if found and self._page.page == "overview" else None
        return {"news": answer + self._news(view, humans)} | ({"curve": over} if over else {})

    def _news(self, view: Viewpoint, humans: Sequence[int]) -> Markup:
        lang = view.lang
        if not (found := self._found):
            return html(lang, "working", self._progress)
        if missed := self._missed:
            return html(lang, "missed_turn", missed)
        if turns := self._turns:
            told = [turn_told(self._steps(t), lang, numbered=t is turns[-1]) for t in turns]
            swings = [t.text for t in found.review.turning if t.number in turns[0]]
            first = turns[0].start
            return html(lang, "turn", first, self._game.history[first].before.round, swings, told)
        if self._page.page == "overview":
            others = {seat: view.names[seat] for seat in humans if seat != self.seat}
            return html(lang, "overview", found, HABITS_SHOWN, others, self.seat == self._learner)
        counts = Counter(found.review.rules) + self._refused[self.seat]
        rules = [(rule_text(rule, lang), n) for rule, n in counts.most_common(RULES_SHOWN)]
        return html(lang, "rules_met", rules)

    def orders(self, name: str) -> str:
        """How to read the board."""
        if compared := self.compared:
            return compared.legend()
        if self._turns:
            return self._voice.say("review-shown")
        at_curve = self._found and self._page.page == "overview"
        return self._voice.say("review-chance" if at_curve else "ui-prompt-review", name=name)

    @property
    def summary(self) -> str:
        return self._found.review.summary if self._found and self._page.page == "overview" else ""


def _finding(game: Game, seat: int, lang: str) -> Work[Findings]:
    review, retakes = (yield from coach.reviewing(game, seat, lang)), {}
    for missed in review.missed:
        retakes[missed.number] = retake(missed, game.history, lang)
        yield 1.0
    return Findings(seat, review, retakes)
