"""The coach's look back at a finished game."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from ...bots import coach
from ...course.lessons.own import make_exercise
from ...course.lessons.retakes import Details, retake
from ...draw.overlay import plan_overlay
from ...explain.journal import rule_text
from ...game import Game
from ...rules.rulebook import Rule
from ..parts import places as go
from ..parts import presenter
from ..parts.job import Job, Report
from ..parts.macros import Macros
from ..parts.scene import Board
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Voice
from . import messages

RULES_SHOWN = 4
HABITS_SHOWN = 3
CHAPTER = "strategy"  # it has the exercises against the habits

html = Macros("review.html", table=messages)


class Findings(Struct, frozen=True):
    review: coach.Review
    retakes: dict[int, Details | None]  # each missed turn as an exercise, by its move

    @property
    def tells(self) -> bool:
        return bool(self.review.habits or self.review.missed)


class Review:
    def __init__(self, game: Game, voice: Voice) -> None:
        self._game, self._voice = game, voice
        self.seat: int | None = None  # whose review is open
        self._findings: dict[object, Findings] = {}
        self._progress = 0.0
        self._page: messages.Page = "overview"
        # A refused click leaves no trace in the history, but belongs in the review.
        self._refused: defaultdict[int | None, Counter[Rule]] = defaultdict(Counter)

    def note_refusal(self, seat: int | None, rule: Rule) -> None:
        self._refused[seat][rule] += 1

    def open(self, seat: int) -> None:
        self.seat, self._progress, self._page = seat, 0, "overview"

    def show(self, page: messages.Page) -> None:
        self._page = page

    def exercise(self, click: messages.Practise | messages.Solve) -> go.Aside | None:
        """The exercise against a habit, or a missed turn as one."""
        if isinstance(click, messages.Practise):
            return go.Aside(go.Exercise(CHAPTER, click.exercise, rules=self._game.start.rules.name))
        findings = self._findings.get(self._key)
        details = findings.retakes.get(click.number) if findings else None
        return go.Aside(go.OwnExercise(make_exercise(**details))) if details else None

    def close(self) -> None:
        self.seat = None

    @property
    def _key(self) -> object:
        return self._game.state, self.seat, self._voice.lang

    def job(self) -> Job | None:
        if self.seat is None or self._key in self._findings:
            return None
        game = Game.from_state(self._game.start, self._game.history)
        work = partial(_review_in_tenths, game, self.seat, self._voice.lang)
        return Job(self._key, work, self._done, progress=self._advance)

    def _advance(self, fraction: float) -> None:
        self._progress = fraction

    def _done(self, findings: Findings | Exception) -> None:
        if isinstance(findings, Exception):
            self.close()
            raise findings
        self._findings[self._key] = findings

    @property
    def _missed(self) -> Sequence[coach.Missed]:
        findings = self._findings.get(self._key)
        return findings.review.missed if findings else ()

    @property
    def _shown(self) -> coach.Missed | None:
        return next((missed for missed in self._missed if missed.number == self._page), None)

    @property
    def _at_overview(self) -> bool:
        """With nothing to tell there is no overview, and the score chart has its place."""
        findings = self._findings.get(self._key)
        return self._page == "overview" and bool(findings and findings.tells)

    @property
    def view(self) -> Viewpoint | None:
        """The position of the turn that is shown, as its player saw it."""
        if not (missed := self._shown):
            return None
        return Viewpoint.of(self._game.history[missed.number].before, self.seat, self._voice.lang)

    def board(self) -> Board:
        if (missed := self._shown) and (view := self.view):
            both = replace(plan_overlay(missed.advice.steps), played=missed.played)
            return presenter.board(view, None, plan=both)
        return Board(coach.score_chart(self._game, self._voice.lang))

    def panel(self, view: Viewpoint, humans: Sequence[int]) -> Markup:
        if not (findings := self._findings.get(self._key)):
            return html(view.lang, "working", self._progress)
        others = {seat: view.names[seat] for seat in humans if seat != self.seat}
        if self._at_overview:
            return html(view.lang, "overview", findings, HABITS_SHOWN, others)
        pages = html(view.lang, "pages", findings, self._shown, others)
        if self._shown:
            return html(view.lang, "turn", self._shown) + pages
        counts = Counter(findings.review.rules) + self._refused[self.seat]
        rules = [(rule_text(rule, view.lang), n) for rule, n in counts.most_common(RULES_SHOWN)]
        return pages + html(view.lang, "summary", findings, rules)

    def legend(self) -> str:
        """How to read the board, if it shows a turn."""
        if not (missed := self._shown):
            return ""
        say, planned = self._voice.say, plan_overlay(missed.advice.steps).marks
        drawn = {"coach-legend-played": missed.played.cells, "coach-legend-plan": planned}
        return " ".join(say(key) for key in drawn if drawn[key]) or say("coach-legend")


def _review_in_tenths(game: Game, seat: int, lang: str, report: Report) -> Findings:
    """Each report redraws the table, so there are few of them."""
    tenths = {0}

    def progress(fraction: float) -> None:
        if int(fraction * 10) not in tenths:
            tenths.add(int(fraction * 10))
            report(fraction)

    review = coach.review(game, seat, lang, progress)
    return Findings(review, {m.number: retake(m, game.history, lang) for m in review.missed})
