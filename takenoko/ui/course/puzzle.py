"""A puzzle at the table's own controls, of which only those that it needs are shown."""

from collections.abc import Callable, Mapping

from ...course.attempts import PuzzleAttempt
from ...draw.geometry import centre
from ...explain.journal import Line
from ...game import Game
from ...rules.cards import claimable
from ...rules.moves import Move
from ...rules.rulebook import Refusal
from ...rules.state import State
from ..controller import Controller
from ..panels import Notice
from ..scene import ControlState, Scene
from .view import Exit, Frame, LessonView, html

_AIMING = ("keep", "cancel", "end-anyway")


class PuzzleView(LessonView, Controller):
    def __init__(
        self,
        trial: PuzzleAttempt,
        frame: Frame,
        exits: Mapping[str, Exit],
        show_solution: Callable[["PuzzleView"], None],
    ) -> None:
        super().__init__(Game.from_state(trial.puzzle.start), trial.seat, trial.lang)
        self.trial, self.frame, self.exits = trial, frame, exits
        self._show_solution = show_solution

    on_move = Controller.on_move

    @property
    def may_act(self) -> bool:
        return super().may_act and not self.trial.solved

    def must_wait(self) -> bool:
        return not self.may_act

    def attempt(self, move: Move) -> None:
        if move.verb in self.trial.puzzle.controls:
            super().attempt(move)
        else:
            self.tell("course-not-here")

    def play(self, move: Move) -> None:
        self.trial.play(move)
        super().play(move)
        if self.aim not in self.trial.puzzle.controls or not self.may_act:
            self.aim = None

    def refuse(self, refusal: Refusal) -> None:
        self.trial.refuse(refusal)
        super().refuse(refusal)

    def on_course_retry(self) -> None:
        self.trial.retry()
        if self.game.history:
            self.game.undo(len(self.game.history))
        self.moved()

    def on_course_hint(self) -> None:
        self.trial.hint()

    def on_course_solution(self) -> None:
        self.trial.saw_solution = self.trial.saw_solution or not self.trial.solved
        self.on_course_retry()
        self._show_solution(self)

    def instruction(self, state: State) -> tuple[str, str, str]:
        trial = self.trial
        how = "" if trial.solved or trial.stuck else self.orders(state)
        return "", trial.puzzle.text("task", self.lang), how

    def log(self) -> str:
        trial = self.trial
        par = (
            "" if trial.solved else str(html(self.lang, "par", len(trial.steps), trial.puzzle.par))
        )
        return super().log() + par

    def orders(self, state: State) -> str:
        """The table's advice, unless it would point to a button that is not here."""
        free = state.phase == "act" and not (self.aim or claimable(state, state.current))
        if free and "end" not in self.trial.puzzle.controls:
            return self.say("course-pick-a-button")
        return super().orders(state)

    def verdict(self) -> Notice | None:
        trial = self.trial
        if trial.solved:
            why = "solution" if trial.saw_solution else "perfect" if trial.stars == 3 else ""
            helped = "told" if trial.saw_move else "helped"
            why = why or ("long" if len(trial.steps) > trial.puzzle.par else helped)
            text = self.say(f"course-solved-{why}", count=len(trial.steps), par=trial.puzzle.par)
            return Notice("praise", self.say("course-solved", stars=trial.stars), (text,))
        if trial.stuck:
            return Notice("refused", self.say("course-stuck"), (self.say("course-hint-restart"),))
        hints = tuple(hint.text for hint in trial.shown)
        return Notice("info", self.say("course-hint"), hints) if hints else None

    def lines(self, number: int) -> list[Line]:
        return self.trial.explanation()

    def controls(self, state: State) -> dict[str, ControlState]:
        if not self.may_act:
            return {}
        offered = (*self.trial.puzzle.controls, *_AIMING)
        return {name: how for name, how in super().controls(state).items() if name in offered}

    def ways_on(self) -> dict[str, ControlState]:
        if self.trial.solved:
            return super().ways_on() | {"course-retry": "open"}
        if self.trial.stuck:
            return {"course-retry": "next", "course-solution": "open"}
        return {"course-retry": "open", "course-hint": "open", "course-solution": "open"}

    def flags(self, state: State) -> list[str]:
        has_buttons = self.trial.puzzle.controls != ("claim",)
        return super().flags(state) + ["playing"] * has_buttons

    def scene(self) -> Scene:
        scene, hints = super().scene(), self.trial.shown
        if hints and hints[-1].cells and not self.notice:
            scene.rings = list(map(centre, hints[-1].cells))
        return scene
