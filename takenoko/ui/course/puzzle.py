"""A puzzle at the table's own controls, of which only those that it needs are shown."""

from ...course.lessons.attempts import PuzzleAttempt
from ...course.lessons.exercises import Puzzle
from ...course.lessons.solutions import solution
from ...formats.notation import read_move
from ...rules.moves import Move
from ..board import presenter
from ..board.move_input import MoveInput
from ..board.offers import NO_OFFERS, offers, with_last_turn
from ..board.what_is import look_up
from ..lesson.messages import Help, PageButton
from ..lesson.screen import Instruction, lesson_scene
from ..lesson.slides import Slides
from ..parts.messages import Message, OnBoard, Play
from ..parts.places import Exercise, Place
from ..parts.scene import Controls, Scene
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Notice, Voice
from .macros import html


class PuzzleScreen:
    def __init__(self, puzzle: Puzzle, voice: Voice, then: Place | None) -> None:
        self.puzzle, self.voice, self.then = puzzle, voice, then
        self.attempt = PuzzleAttempt(puzzle, voice.lang)
        self.input = MoveInput(voice, puzzle.controls)
        self.solution: Slides | None = None  # shown in the puzzle's place

    @property
    def page(self) -> tuple[int, int]:
        return self.solution.page if self.solution else (1, 1)

    @property
    def view(self) -> Viewpoint:
        return Viewpoint.of(self.attempt.state, self.attempt.seat, self.voice.lang)

    @property
    def may_act(self) -> bool:
        return not self.attempt.solved and self.attempt.state.current == self.attempt.seat

    def bookmark(self, here: Exercise) -> Exercise | None:
        """None once it is done."""
        return None if self.attempt.solved else here

    def handle(self, message: Message) -> Place | None:
        attempt, view = self.attempt, self.view
        match message:
            case PageButton.NEXT if self.solution and self.solution.at_end:
                self.solution = None
            case _ if self.solution:
                self.solution.handle(message)
            case PageButton.NEXT:
                return self.then
            case Help.HINT:
                attempt.hint()
            case Help.RETRY:
                self._retry()
            case Help.SOLUTION:
                attempt.give_away("solution")
                self._retry()
                pages, note = solution(self.puzzle, view.lang), view.say("course-your-turn")
                self.solution = Slides(pages, self.voice, None, note)
            case _ if self.may_act and self.input.takes(message, view.state):
                self._try(message, view)
            case _:
                self.voice.notice = look_up(message, view)
        return None

    def _try(self, message: Message, view: Viewpoint) -> None:
        """Only a move that is aimed at the garden can be a slip.

        A card, a dimmed button or a figure that cannot move is clicked to find out about it.
        """
        result, notice = self.input.read(message, view), self.voice.notice
        move = read_move(message.move, view.state) if isinstance(message, Play) else None
        if isinstance(result, Move):
            self.attempt.play(result)
            self.input.played(result, self.attempt.state)
        elif result and (isinstance(message, OnBoard) or (move and move.cells)):
            self.attempt.refuse(result)
        elif notice and (result or move):
            cards = (move.piece,) if move and move.verb == "claim" else ()
            self.voice.notice = Notice(
                "info", view.say("ui-note"), notice.texts, notice.lines, cards
            )

    def _retry(self) -> None:
        self.attempt.retry()
        self.input.moved(self.attempt.state)

    def scene(self) -> Scene:
        if self.solution:
            return self.solution.scene() + Scene(controls={PageButton.NEXT: "next"})
        attempt, view, notice = self.attempt, self.view, self.voice.notice
        offered = offers(self.input, view) if self.may_act else NO_OFFERS
        how = with_last_turn(offered.orders, view) if self.may_act and not attempt.stuck else ""
        lines = attempt.explanation()
        board = presenter.board(
            view,
            notice,
            lines,
            attempt.steps[-1:],
            offered=offered,
            rings=attempt.shown[-1].cells if attempt.shown and not notice else (),
            stars=attempt.stars if attempt.solved else 0,
        )
        task = Instruction(task=self.puzzle.text("task", view.lang), how=how)
        controls, verdict = self._controls(), self._verdict()
        scene = lesson_scene(
            view,
            task,
            controls,
            board,
            notice=notice,
            verdict=verdict,
            lines=lines,
            offered=offered,
        )
        return scene + self._standing()

    def _standing(self) -> Scene:
        attempt, voice = self.attempt, self.voice
        if attempt.solved:  # the board stays where it was
            return Scene(flags=["playing"] * (self.puzzle.controls != ("claim",)))
        seen = "solution" if attempt.saw("solution") else "move" if attempt.saw("move") else "text"
        return Scene(
            panels={"news": html(voice.lang, "par", len(attempt.steps), self.puzzle.par, seen)},
            labels={} if seen == "solution" else {Help.SOLUTION: voice.say("course-solution-cost")},
        )

    def _controls(self) -> Controls:
        if self.attempt.solved:
            return {Help.RETRY: "open", **({PageButton.NEXT: "next"} if self.then else {})}
        if self.attempt.stuck:
            return {Help.RETRY: "next", Help.SOLUTION: "open"}
        return dict.fromkeys(Help, "open")

    def _verdict(self) -> Notice | None:
        attempt, say = self.attempt, self.voice.say
        if attempt.solved:
            why = "solution" if attempt.saw("solution") else "perfect" if attempt.stars == 3 else ""
            helped = "told" if attempt.saw("move") else "helped"
            why = why or ("long" if len(attempt.steps) > self.puzzle.par else helped)
            text = say(f"course-solved-{why}", count=len(attempt.steps), par=self.puzzle.par)
            return Notice("praise", say("course-solved", stars=attempt.stars), (text,))
        if attempt.stuck:
            return Notice("refused", say("course-stuck"), (say("course-hint-restart"),))
        hints = tuple(hint.text for hint in attempt.shown)
        return Notice("info", say("course-hint"), hints) if hints else None
