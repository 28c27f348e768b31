"""A predict or referee question: first blind, and then with the engine's explanation."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from ...course.attempts import QuizAttempt
from ...course.phrasing import background, options, wording
from ...course.questions import Answer
from ...draw.geometry import Point, cell_at, centre
from ...explain.journal import Line
from ...game import Game
from ...rules.hexes import POND, Cell
from ...rules.state import State
from ..panels import Notice, held_cards, panel
from ..scene import ControlState, Scene, Spot
from .blind import question_figure, tile_in_words
from .view import Exit, Frame, LessonView


class _Asked(LessonView):
    def __init__(self, game: Game, quiz: QuizAttempt, frame: Frame) -> None:
        super().__init__(game, quiz.question.seat, quiz.lang)
        self.quiz, self.question, self.frame = quiz, quiz.question, frame
        self.shows_turn = self.question.ask != "fact"

    def instruction(self, state: State) -> tuple[str, str, str]:
        return background(self.question, self.lang), wording(self.question, self.lang), ""


class QuestionView(_Asked):
    def __init__(self, quiz: QuizAttempt, frame: Frame, answered: Exit) -> None:
        super().__init__(Game.from_state(quiz.question.shown), quiz, frame)
        self.marked: frozenset[Cell] = frozenset()
        self._answered = answered
        offered = options(self.question, self.lang)
        self.answers = list(offered.values())
        self.exits = {
            f"course-answer-{n}": partial(self._answer, key) for n, key in enumerate(offered, 1)
        }
        if self.question.is_marked:
            self.exits = {"course-submit": lambda: self._answer(self.marked)}

    def _answer(self, given: Answer) -> None:
        self.quiz.answer(given)
        self._answered()

    def on_board(self, at: Point) -> None:
        if self.question.is_marked and cell_at(at) in self.question.tiles:
            self.marked ^= {cell_at(at)}

    def on_cancel(self, **_: object) -> None:
        """The cards, the sheets and the die keep quiet until the question is answered."""

    on_move = on_die = on_sheet = on_cancel  # type: ignore[assignment]

    def instruction(self, state: State) -> tuple[str, str, str]:
        known, asked, _ = super().instruction(state)
        if not self.question.is_marked:
            return known, asked, ""
        wet = "yes" if self.question.ask == "wet" else "no"
        return known, asked, self.say("course-marking", count=len(self.marked), wet=wet)

    def ways_on(self) -> dict[str, ControlState]:
        return {"course-submit": "next"} if self.question.is_marked else {}

    def hand(self, state: State) -> str:
        cards = held_cards(state, self.question.seat, self.lang)
        blind = [replace(card, met=False, status="", cells=()) for card in cards]
        return panel(self.lang, "hand", blind, False) if blind else ""

    def flags(self, state: State) -> list[str]:
        return ["asking", *["marking"] * self.question.is_marked]

    def spots(self, state: State) -> list[Spot]:
        narrator, spots = self.narrator(state), []
        for cell in dict.fromkeys((POND, *state.garden.land.plots, *self.question.proposed_cells)):
            label = tile_in_words(self.question, narrator, cell)
            spots.append(
                Spot(centre(cell), label + self.say("course-ticked") * (cell in self.marked))
            )
        return spots

    def scene(self) -> Scene:
        scene, last = super().scene(), self.question.moves[-1:]
        scene.figure = question_figure(self.question, self.marked, answered=False)
        if not (last and last[0].verb == "lay"):
            scene.rings = list(map(centre, self.question.proposed_cells))
        return scene


class AnswerView(_Asked):
    log_heading = "course-why"

    def __init__(self, quiz: QuizAttempt, frame: Frame, exits: Mapping[str, Exit]) -> None:
        super().__init__(Game.from_state(quiz.question.start, quiz.question.steps), quiz, frame)
        assert quiz.verdict
        self.ruling, self.exits = quiz.verdict, exits

    def verdict(self) -> Notice:
        quiz, texts = self.quiz, [self.ruling.answer]
        if quiz.finished and quiz.exercise:
            right = len(quiz.questions) - len(quiz.misses)
            tally = {"right": right, "count": len(quiz.questions), "stars": quiz.stars}
            texts.append(self.say("course-quiz-done", **tally))
        if self.ruling.right:
            return Notice("praise", self.say("course-right"), tuple(texts))
        return Notice("refused", self.say("course-wrong"), tuple(texts))

    def lines(self, number: int) -> list[Line]:
        return self.ruling.lines

    def flags(self, state: State) -> list[str]:
        return super().flags(state) + ["refused"] * bool(self.question.stop)

    def scene(self) -> Scene:
        scene, answer = super().scene(), self.question.answer
        if self.question.stop or self.question.ask in ("wet", "reach"):
            ticked = () if isinstance(answer, str) else answer
            scene.figure = question_figure(self.question, ticked, answered=True)
        return scene
