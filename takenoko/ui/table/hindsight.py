"""How good a move in a finished game was, by what its player knew."""

from markupsafe import Markup
from msgspec.structs import replace

from ...bots.coach import Advice, Analysis, analysing
from ...draw.overlay import plan_overlay
from ...game import View
from ...rules import engine
from ...rules.engine import Step
from ...rules.moves import Move
from ..board import presenter
from ..board.cursor import Cursor
from ..parts.job import Job
from ..parts.scene import Board
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Voice
from .macros import review_html


class Compared:
    """A move and a better plan, both on the board that the player had."""

    def __init__(self, step: Step, better: Advice, lang: str) -> None:
        self.view = Viewpoint.of(step.before, step.before.current, lang)
        self._played: Move = step.move
        self._plan = plan_overlay(better.steps)

    def board(self) -> Board:
        return presenter.board(self.view, None, plan=replace(self._plan, played=self._played))

    def legend(self) -> str:
        say = self.view.say
        drawn = {"coach-legend-played": self._played.cells, "coach-legend-plan": self._plan.marks}
        return " ".join(say(key) for key in drawn if drawn[key]) or say("coach-legend")


class Hindsight:
    """Judges the move that the cursor has just passed."""

    def __init__(self, cursor: Cursor, voice: Voice) -> None:
        self._cursor, self._voice = cursor, voice
        self._judged: dict[tuple[int, str], Analysis | None] = {}
        self._comparing = 0  # the number of the move whose better plan is on the board

    def moved(self) -> None:
        self._judged, self._comparing = {}, 0

    def toggle(self) -> None:
        self._comparing = 0 if self.compared else self._cursor.number

    @property
    def _key(self) -> tuple[int, str]:
        return self._cursor.number, self._voice.lang

    @property
    def _step(self) -> Step | None:
        """Only a human's choice, and only when the game is over: the verdict tells of a hand."""
        cursor, game = self._cursor, self._cursor.game
        if not (game.over and cursor.past and cursor.newest):
            return None
        (step,) = cursor.newest
        chose = step.move.verb != "roll" and len(engine.legal_moves(step.before)) > 1
        return step if chose and step.before.current not in game.computers else None

    def job(self) -> Job | None:
        if not (step := self._step) or self._key in self._judged:
            return None
        view = View(step.before.current, step.before)
        return Job((self, self._key), analysing(view, step.move, lang=self._voice.lang), self._done)

    def _done(self, analysis: Analysis | Exception) -> None:
        if isinstance(analysis, Exception):
            self._judged[self._key] = None  # or it would be tried again at once
            raise analysis
        self._judged[self._key] = analysis

    @property
    def _better(self) -> Advice | None:
        analysis = self._judged.get(self._key)
        return analysis.best if analysis and analysis.grade in ("worse", "miss") else None

    @property
    def compared(self) -> Compared | None:
        if self._comparing == self._cursor.number and (better := self._better) and self._step:
            return Compared(self._step, better, self._voice.lang)
        return None

    @property
    def verdict(self) -> str:
        analysis = self._judged.get(self._key)
        return analysis.summary if analysis else ""

    def panel(self) -> Markup:
        if not self._step or (self._key in self._judged and not self.verdict):
            return Markup()
        shown = bool(self.compared)
        return review_html(self._voice.lang, "hindsight", self.verdict, self._better, shown)
