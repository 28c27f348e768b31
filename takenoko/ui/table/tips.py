"""The coach's plans for a turn, one at a time. The one that is shown stays until it is left."""

from collections.abc import Callable

from markupsafe import Markup

from ...bots.coach import Advice, Analysis, analysing, percent
from ...game import View
from ..parts.job import Job
from ..parts.viewpoint import Viewpoint
from .macros import html


class Tips:
    def __init__(self, on_advice: Callable[[], None]) -> None:
        self._on_advice = on_advice
        self._analysis: Analysis | None = None
        self._shown = 0
        self.wanted = False

    def toggle(self, view: Viewpoint) -> None:
        self.wanted, self._analysis = not self.plan(view), None

    def moved(self) -> None:
        self.wanted = False

    def job(self, view: Viewpoint) -> Job | None:
        if not self.wanted:
            return None
        return Job(view, analysing(_own(view), lang=view.lang), self._advised)

    def _advised(self, analysis: Analysis | Exception) -> None:
        self.wanted = False
        if isinstance(analysis, Exception):
            raise analysis
        self._analysis = analysis
        self.show(0)

    def show(self, index: int) -> None:
        if self._analysis and 0 <= index < len(self._analysis.plans):
            self._shown = index
            self._on_advice()

    def plan(self, view: Viewpoint) -> Advice | None:
        """What is left of it, for the player in turn."""
        plans = self._analysis.plans if self._analysis else ()
        return plans[self._shown].left(_own(view), view.lang) if plans else None

    def panel(self, plan: Advice | None) -> Markup:
        """Once a plan is begun, the choice is made, and only its steps are left."""
        if not (plan and self._analysis):
            return Markup()
        whole, count = self._analysis.plans[self._shown], len(self._analysis.plans)
        if len(plan.steps) < len(whole.steps):
            return html(plan.lang, "steps_left", plan)
        summary = self._analysis.summary if whole.lang == plan.lang else ""
        return html(plan.lang, "tip", plan, count, percent(plan.chance or 0), summary)


def _own(view: Viewpoint) -> View:
    return View(view.state.current, view.state)
