"""The coach's plan for a turn. It stays until it is done or left."""

from collections.abc import Callable

from markupsafe import Markup

from ...bots.coach import Advice, advise
from ...game import View
from ..parts.job import Job
from ..parts.viewpoint import Viewpoint
from .macros import html


class Tips:
    def __init__(self, on_advice: Callable[[], None]) -> None:
        self._on_advice = on_advice
        self._advice: Advice | None = None
        self.wanted = False

    def toggle(self, view: Viewpoint) -> None:
        self.wanted, self._advice = not self.plan(view), None

    def moved(self) -> None:
        self.wanted = False

    def job(self, view: Viewpoint) -> Job | None:
        if not self.wanted:
            return None
        return Job(view, lambda _: advise(_own(view), view.lang), self._advised)

    def _advised(self, advice: Advice | Exception) -> None:
        self.wanted = False
        if isinstance(advice, Exception):
            raise advice
        self._advice = advice
        self._on_advice()

    def plan(self, view: Viewpoint) -> Advice | None:
        """What is left of it, for the player in turn."""
        return self._advice and self._advice.left(_own(view), view.lang)


def _own(view: Viewpoint) -> View:
    return View(view.state.current, view.state)


def panel(plan: Advice | None, lang: str) -> Markup:
    return html(lang, "tip", plan.reasons) if plan else Markup()
