"""Questions in turn: each first blind, and then with the engine's explanation."""

from collections.abc import Callable

from msgspec.structs import replace

from ...course.lessons.attempts import QuizAttempt
from ...course.questions.grading import Verdict
from ...course.questions.phrasing import background, options, wording
from ...draw.geometry import cell_at
from ...rules.hexes import Cell
from ..board import presenter
from ..board.what_is import look_up
from ..lesson.blind import answered_board, blind_board
from ..lesson.messages import AnswerButton, Help, PageButton
from ..lesson.screen import Instruction, lesson_scene
from ..parts.messages import Message, OnBoard, Play
from ..parts.places import Exercise, Place
from ..parts.scene import Controls, Scene
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Notice, Voice


class QuizScreen:
    """`then` is asked at the end, since where practice goes on depends on the answer."""

    def __init__(
        self,
        quiz: QuizAttempt,
        voice: Voice,
        then: Callable[[], Place | None],
        retry: Place | None = None,
    ) -> None:
        self.quiz, self.voice, self._then, self._retry = quiz, voice, then, retry
        self.marked: frozenset[Cell] = frozenset()

    @property
    def page(self) -> tuple[int, int]:
        return self.quiz.skipped + self.quiz.index + 1, self.quiz.count

    @property
    def view(self) -> Viewpoint:
        question = self.quiz.question
        state = question.after if self.quiz.verdict else question.shown
        return Viewpoint.of(state, question.seat, self.voice.lang)

    def bookmark(self, here: Exercise) -> Exercise | None:
        """None once it is done."""
        quiz = self.quiz
        return None if quiz.finished else replace(here, asked=quiz.done, right=quiz.right)

    def handle(self, message: Message) -> Place | None:
        quiz, question = self.quiz, self.quiz.question
        match message:
            case AnswerButton.SUBMIT:
                quiz.answer(self.marked)
            case AnswerButton():
                quiz.answer(
                    dict(zip(AnswerButton, options(question, quiz.lang), strict=False))[message]
                )
            case OnBoard(at) if not quiz.verdict and question.is_marked:
                self.marked ^= {cell_at(at)}.intersection(question.tiles)
            case _ if not quiz.verdict:
                pass  # the cards, the sheets and the die keep quiet until it is answered
            case PageButton.NEXT if quiz.finished:
                return self._then()
            case PageButton.NEXT:
                quiz.advance()
                self.marked = frozenset()
            case Help.RETRY:
                return self._retry
            case Play():
                self.voice.tell("course-only-looking")
            case _:
                self.voice.notice = look_up(message, self.view)
        return None

    def scene(self) -> Scene:
        question, lang = self.quiz.question, self.voice.lang
        asked = Instruction(background(question, lang), wording(question, lang))
        if self.quiz.verdict:
            return self._answered(asked, self.quiz.verdict)
        return self._open(asked)

    def _open(self, asked: Instruction) -> Scene:
        question, view = self.quiz.question, self.view
        labels = dict(zip(AnswerButton, options(question, view.lang).values(), strict=False))
        controls: Controls = dict.fromkeys(labels, "open")
        how = [view.say("course-all-look-dry")] * (question.ask == "wet")
        if question.is_marked:
            how.append(view.say("course-marking", count=len(self.marked)))
            controls = {AnswerButton.SUBMIT: "next"}
        asked = replace(asked, how=" ".join(how))
        marked = question.claim if isinstance(question.claim, frozenset) else self.marked
        return lesson_scene(
            view,
            asked,
            controls,
            blind_board(question, marked, view),
            notice=self.voice.notice,
            blind=True,
            shows_turn=question.ask != "fact",
        ) + Scene(labels=dict(labels.items()), flags=["asking", *["marking"] * question.is_marked])

    def _answered(self, asked: Instruction, verdict: Verdict) -> Scene:
        quiz, question = self.quiz, self.quiz.question
        controls: Controls = {PageButton.NEXT: "next"} if not quiz.finished or self._then() else {}
        if quiz.finished and self._retry:
            controls[Help.RETRY] = "open"
        view, notice = self.view, self.voice.notice
        board = presenter.board(
            view,
            notice,
            verdict.lines,
            question.steps[len(question.premise) :],
            refused=question.refused,
            stars=quiz.stars if quiz.finished and quiz.exercise else 0,
        )
        return lesson_scene(
            view,
            asked,
            controls,
            answered_board(question, board, question.outcome),
            notice=notice,
            verdict=self._ruling(verdict),
            lines=verdict.lines,
            shows_turn=question.ask != "fact",
            log_heading="course-why",
        ) + Scene(flags=["refused"] * bool(question.stop))

    def _ruling(self, verdict: Verdict) -> Notice:
        quiz, say, texts = self.quiz, self.voice.say, [verdict.answer]
        if quiz.finished and quiz.exercise:
            texts.append(
                say("course-quiz-done", right=quiz.right, count=quiz.count, stars=quiz.stars)
            )
        if verdict.right:
            return Notice("praise", say("course-right"), tuple(texts))
        return Notice("refused", say("course-wrong"), tuple(texts))
