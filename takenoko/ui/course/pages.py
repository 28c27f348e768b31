"""One page of a walkthrough: to look at, or with one move for the learner to make."""

from collections.abc import Mapping

from ...course.progress import note_seen
from ...course.walkthroughs import Page
from ...draw.figure import garden_figure
from ...draw.geometry import centre, middle
from ...explain.journal import Line
from ...game import Game
from ...rules.moves import Move
from ...rules.rulebook import Refusal
from ...rules.state import State
from ..controller import Controller
from ..scene import ControlState, Scene, Spot
from ..viewer import Viewer
from .view import Exit, Frame, LessonView


class PageView(LessonView):
    aside = ""  # HTML to show before the explanations
    note = ""

    def __init__(self, page: Page, frame: Frame, exits: Mapping[str, Exit], lang: str) -> None:
        start = page.steps[0].before if page.steps else page.state
        super().__init__(Game.from_state(start, page.steps), page.seat, lang)
        self.page, self.frame, self.exits = page, frame, exits

    def instruction(self, state: State) -> tuple[str, str, str]:
        return self.preface(), self.page.text, self.note

    def preface(self) -> str:
        if self.page.example:
            return self.say("course-only-an-example")
        return self.say("course-night-aim") if self.page.sets_up else ""

    def lines(self, number: int) -> list[Line]:
        return list(self.page.lines)

    def log(self) -> str:
        return super().log() + str(self.aside)

    def flags(self, state: State) -> list[str]:
        page = self.page
        return super().flags(state) + ["refused"] * page.refused + ["example"] * page.example

    def scene(self) -> Scene:
        scene, page = super().scene(), self.page
        pointed_at = (*page.cells, *(cell for line in page.lines for cell in line.cells))
        scene.figure = garden_figure(self.state, also=pointed_at)  # a refused site may lie far out
        scene.rings = list(map(centre, page.cells)) or scene.rings
        return scene


class ChoiceView(PageView):
    """A page that asks the learner which way to go."""

    shows_turn = False

    def __init__(self, page: Page, frame: Frame, ways: Mapping[str, Exit], lang: str) -> None:
        exits = {f"course-answer-{n}": way for n, way in enumerate(ways.values(), 1)}
        super().__init__(page, frame, exits, lang)
        self.answers = list(ways)

    def flags(self, state: State) -> list[str]:
        return ["choosing"]


class GuidedView(PageView, Controller):
    """The table's own clicks, of which only the wanted move leads on."""

    def __init__(self, page: Page, frame: Frame, exits: Mapping[str, Exit], lang: str) -> None:
        others = {name: way for name, way in exits.items() if name != "course-next"}
        super().__init__(page, frame, others, lang)
        assert page.wanted
        self.wanted, self.done = page.wanted, exits["course-next"]
        if self.wanted.verb == "place":
            self.plot = page.state.drawn.index(self.wanted.piece)

    on_move = Controller.on_move

    def on_verb(self, verb: str) -> None:
        if verb == self.wanted.verb == "end":  # no reminder of cards, the script knows best
            self.done()
        else:
            super().on_verb(verb)

    def play(self, move: Move) -> None:
        if move == self.wanted:
            self.done()
        else:
            self.tell("course-follow-the-guide")

    def refuse(self, refusal: Refusal) -> None:
        note_seen([refusal.rule])
        super().refuse(refusal)

    def instruction(self, state: State) -> tuple[str, str, str]:
        verb = self.wanted.verb
        if verb in self.controls(state) and not self.aim:
            how = self.say("course-press", button=self.say(f"do-{verb}"))
        else:
            how = self.say(f"course-point-{verb}")
        return self.preface(), self.page.text, how

    def flags(self, state: State) -> list[str]:
        return [*super().flags(state), "playing"]

    def controls(self, state: State) -> dict[str, ControlState]:
        verb = self.wanted.verb
        if verb not in super().controls(state):
            return {}
        return {verb: "active" if self.aim else "next"}

    def spots(self, state: State) -> list[Spot]:
        """Only the wanted target glows."""
        spots = {spot.at: spot for spot in Viewer.spots(self, state)}
        target = middle(self.wanted.cells) if self.wanted.cells else None
        return list((spots | {s.at: s for s in super().spots(state) if s.at == target}).values())
