"""What every screen of the course has: a heading, an instruction, and ways on."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from ...course.progress import store
from ...explain.journal import Line
from ...rules.state import State
from ..panels import Notice, kept_panel, panel, sheets
from ..scene import ControlState, Scene
from ..viewer import Viewer

Exit = Callable[[], None]


class Stop(Struct, frozen=True):
    """One step on a chapter's strip: its example or an exercise."""

    label: str
    title: str
    stars: int | None  # the example gives none
    current: bool
    message: dict[str, Any]


class Frame(Struct, frozen=True):
    """Where in the course a screen stands."""

    context: str
    title: str
    stops: Callable[[], Sequence[Stop]] = tuple  # asked at each paint, as stars come in
    links: Sequence[tuple[str, dict[str, Any]]] = ()  # each a label and the message that it sends
    lead: str = ""  # a text that stays above the instruction


def html(lang: str, macro: str, *arguments: object) -> Markup:
    return Markup(panel(lang, macro, *arguments, file="course.html"))


class LessonView(Viewer):
    """A viewer in a frame. Each of its `exits` is a button that leads to another screen."""

    frame: Frame
    exits: Mapping[str, Exit] = {}
    answers: Sequence[str] = ()  # the labels of the answer buttons
    shows_turn = True
    log_heading = "ui-name-log"

    def handle(self, do: str, **details: Any) -> None:
        if do in self.exits:
            self.exits[do]()
        else:
            super().handle(do, **details)

    def on_move(self, move: str) -> None:
        self.tell("course-only-looking")

    def instruction(self, state: State) -> tuple[str, str, str]:
        """What to know first, what to do, and how to do it."""
        return "", self.orders(state), ""

    def ways_on(self) -> dict[str, ControlState]:
        return {name: "next" if name == "course-next" else "open" for name in self.exits}

    def verdict(self) -> Notice | None:
        return None

    def lines(self, number: int) -> list[Line]:
        return []

    def log(self) -> str:
        parts = [panel(self.lang, "notice", n) for n in (self.notice, self.verdict()) if n]
        if lines := self.lines(self.number):
            parts.append(kept_panel(self.lang, "entry", self.say(self.log_heading), tuple(lines)))
        return "".join(parts)

    def flags(self, state: State) -> list[str]:
        # The table's "over" would bring its grid with it.
        return ["ended" if flag == "over" else flag for flag in super().flags(state)]

    def hand(self, state: State) -> str:
        holds = self.watcher is not None and state.players[self.watcher].hand
        return super().hand(state) if holds or state.phase == "over" else ""

    def scene(self) -> Scene:
        scene, state = super().scene(), self.state
        texts, verdict = self.instruction(state), self.verdict()
        turn = state if self.shows_turn else None
        words = html(self.lang, "instruction", *texts)
        scene.prompt = panel(self.lang, "prompt", turn, words, self.tray(state))
        scene.supply = str(html(self.lang, "heading", self.frame, store().trouble(self.lang)))
        scene.sheets = sheets(self._with_you(state), self.lang)
        if state.phase != "roll" and not state.weather:  # an unrolled die would invite a roll
            scene.flags.append("calm")
        scene.controls |= self.ways_on()
        scene.controls |= {f"course-answer-{n}": "open" for n in range(1, len(self.answers) + 1)}
        news = self.notice or " ".join(line.sentence for line in self.lines(self.number))
        scene.speech = " ".join(str(part) for part in (verdict, news, *texts) if part)
        return scene

    def _with_you(self, state: State) -> State:
        players = tuple(
            replace(player, name=self.say("course-you", name=player.name))
            if seat == self.watcher
            else player
            for seat, player in enumerate(state.players)
        )
        return replace(state, players=players)
