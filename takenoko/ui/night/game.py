"""The game night's game, at the table's own controls."""

from msgspec.structs import replace

from ...course.night import LEARNER, Night, script
from ...course.progress import note_guess, note_seen
from ...course.questions.grading import rules_at_stake
from ...draw.geometry import cell_at
from ...explain.headline import reason
from ...explain.journal import Line, lines, told_by
from ...rules.cards import claimable
from ...rules.ending import winners
from ...rules.hexes import Cell
from ...rules.moves import Move
from ..board import panels, presenter
from ..board.move_input import MoveInput
from ..board.offers import NO_OFFERS, Offers, offers
from ..board.what_is import look_up
from ..lesson.blind import answered_board, blind_board
from ..lesson.messages import AnswerButton, Help, PageButton
from ..lesson.screen import lesson_scene
from ..parts.messages import Message, MoveButton, OnBoard, Play
from ..parts.scene import Board, Controls, Scene
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Voice
from .words import FORETOLD, UNAIDED, NightWords


class NightGame:
    def __init__(self, night: Night, voice: Voice) -> None:
        self.night, self.voice = night, voice
        self.input = MoveInput(voice, night.verbs)
        self.marked: frozenset[Cell] = frozenset()
        self._slipped = False  # since the latest move

    @property
    def page(self) -> tuple[int, int]:
        return self.night.index + 1, len(script().beats)

    @property
    def view(self) -> Viewpoint:
        return Viewpoint.of(self.night.state, LEARNER, self.voice.lang)

    def handle(self, message: Message) -> None:
        night, view = self.night, self.view
        match message:
            case PageButton.NEXT:
                night.go_on()
            case AnswerButton.SUBMIT if night.question:
                note_guess(*rules_at_stake(night.question, self.marked))
                night.answer(self.marked)
                self.marked = frozenset()
            case OnBoard(at) if night.question and night.is_asking:
                self.marked ^= {cell_at(at)}.intersection(night.question.tiles)
            case _ if night.may_act and self.input.takes(message, view.state):
                self._act(message, view)
            case Play():
                self.voice.tell("night-not-now")
            case _:
                self.voice.notice = look_up(message, view)
        self.input.verbs = night.verbs

    def _act(self, message: Message, view: Viewpoint) -> None:
        result = self.input.read(message, view)
        if isinstance(result, Move):
            self.night.play(result)
            self.input.played(result, self.night.state)
            self._slipped = False
            note_seen(told.event.rule for told in told_by(self.night.news, LEARNER))
        elif result:
            self._slipped = True
            note_seen([result.rule])

    def scene(self) -> Scene:
        night, view, notice = self.night, self.view, self.voice.notice
        verb = self.input.board_verb(view.state) or self.input.aim
        words, offered = NightWords(night, verb, view.lang), self._offers(verb, view)
        verdict, news, told = words.verdict(), words.news(), self._lines()
        scene = lesson_scene(
            view,
            words.instruction(offered.orders),
            self._controls(),
            self._board(view, told, offered),
            notice=notice,
            verdict=verdict,
            lines=told,
            offered=offered,
            log_heading=None,
        )
        lessons = panels.news(() if notice else news, (), (), None, view.lang)
        flags = ["night", *["marking"] * night.is_asking]
        return Scene(speech=" ".join(news)) + scene + Scene(panels={"news": lessons}, flags=flags)

    def _board(self, view: Viewpoint, told: list[Line], offered: Offers) -> Board:
        night, notice, (ticks, wrong) = self.night, self.voice.notice, self._marks()
        foretold = not notice and (why := reason(told)) and why.kind in FORETOLD
        board = presenter.board(
            view,
            notice,
            () if foretold else told,
            night.news,
            offered=offered,
            ticks=ticks,
            wrong=wrong,
            rings=() if notice else night.shown,
            stars=3 * (LEARNER in winners(night.state)),
        )
        if not night.question:
            return board
        if night.is_asking:
            return replace(blind_board(night.question, self.marked, view), motion=board.motion)
        return answered_board(night.question, board, ticks, wrong)

    def _offers(self, verb: str | None, view: Viewpoint) -> Offers:
        night = self.night
        if not night.may_act:
            return NO_OFFERS
        offered = offers(self.input, view)
        if verb in UNAIDED and not self._slipped:
            offered = replace(offered, targets=[], flags=[])
        # The die and the end of the turn share a corner, so each shows only when it is due.
        controls: Controls = {
            button: how
            for button, how in offered.controls.items()
            if how != "closed" or button not in (MoveButton.ROLL, MoveButton.END)
        }
        for suggested in map(MoveButton, night.untried[:1]):
            if controls[suggested] == "open" and not (verb or claimable(night.state, LEARNER)):
                controls[suggested] = "next"
        return replace(offered, controls=controls)

    def _lines(self) -> list[Line]:
        """The moves for a screen reader, and for the reason that is pinned to the board."""
        night = self.night
        steps = night.news if night.may_act and not night.improvised else []
        return lines(told_by(steps, LEARNER), LEARNER, (), self.voice.lang)

    def _controls(self) -> Controls:
        night = self.night
        controls: Controls = {
            Help.RETRY: "open",
            **({PageButton.BACK: "open"} if night.deeds else {}),
        }
        if not night.may_act:
            controls[AnswerButton.SUBMIT if night.is_asking else PageButton.NEXT] = "next"
        return controls

    def _marks(self) -> tuple[frozenset[Cell], frozenset[Cell]]:
        """Once a question is answered: the right tiles, and those that were wrongly ticked."""
        question, given = self.night.question, self.night.given
        if not question or given is None or isinstance(question.answer, str):
            return frozenset(), frozenset()
        return question.answer, given - question.answer
