"""The coach's look back at a finished game."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from ...bots import coach
from ...explain.journal import rule_text
from ...game import Game
from ...rules.rulebook import Rule
from ..play.job import Job, Report
from ..play.macros import Macros
from ..play.scene import Board
from ..play.viewpoint import Viewpoint
from ..play.voice import Voice
from . import messages

RULES_SHOWN = 4

html = Macros("review.html", table=messages)


class Review:
    def __init__(self, game: Game, voice: Voice) -> None:
        self._game, self._voice = game, voice
        self.seat: int | None = None  # whose review is open
        self._findings: dict[object, coach.Review] = {}
        self._progress = 0.0
        # A refused click leaves no trace in the history, but belongs in the review.
        self._refused: defaultdict[int | None, Counter[Rule]] = defaultdict(Counter)

    def note_refusal(self, seat: int | None, rule: Rule) -> None:
        self._refused[seat][rule] += 1

    def open(self, seat: int) -> None:
        self.seat, self._progress = seat, 0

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

    def _done(self, findings: coach.Review | Exception) -> None:
        if isinstance(findings, Exception):
            self.close()
            raise findings
        self._findings[self._key] = findings

    def board(self) -> Board:
        return Board(coach.score_chart(self._game, self._voice.lang))

    def panel(self, view: Viewpoint, humans: Sequence[int]) -> Markup:
        findings = self._findings.get(self._key)
        counts = Counter(findings.rules if findings else {}) + self._refused[self.seat]
        rules = [(rule_text(rule, view.lang), n) for rule, n in counts.most_common(RULES_SHOWN)]
        others = {seat: view.names[seat] for seat in humans if seat != self.seat}
        return html(view.lang, "review", findings, rules, others, self._progress)


def _review_in_tenths(game: Game, seat: int, lang: str, report: Report) -> coach.Review:
    """Each report redraws the table, so there are few of them."""
    tenths = {0}

    def progress(fraction: float) -> None:
        if int(fraction * 10) not in tenths:
            tenths.add(int(fraction * 10))
            report(fraction)

    return coach.review(game, seat, lang, progress)
