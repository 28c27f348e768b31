"""The coach's plan for a turn. It stays until it is done or left."""

from collections import defaultdict

from markupsafe import Markup

from ...bots.coach import Advice, advise
from ...draw.geometry import Point, middle
from ...game import View
from ..play.job import Job
from ..play.viewpoint import Viewpoint
from .macros import html

BELOW = 0.55  # how far under a site's number its badge stands


class Tips:
    def __init__(self) -> None:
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

    def plan(self, view: Viewpoint) -> Advice | None:
        """What is left of it, for the player in turn."""
        return self._advice and self._advice.left(_own(view), view.lang)


def _own(view: Viewpoint) -> View:
    return View(view.state.current, view.state)


def panel(plan: Advice | None, lang: str) -> Markup:
    return html(lang, "tip", plan.reasons) if plan else Markup()


def marks(plan: Advice, view: Viewpoint) -> list[tuple[Point, str]]:
    numbers = defaultdict(list)
    for number, step in enumerate(plan.steps, 1):
        if cells := step.move.cells:
            x, y = middle(cells)
            is_site = len(cells) == 1 and cells[0] not in view.state.garden.land.tiles
            numbers[x, y - BELOW * is_site].append(f"{number}.")
    return [(at, " ".join(texts)) for at, texts in numbers.items()]
