"""A game at the table."""

from markupsafe import Markup

from ...bots.coach import Advice
from ...course.progress import note_seen
from ...course.progress.levels import note_result
from ...draw.overlay import plan_overlay
from ...explain.journal import Line
from ...game import Game
from ...rules import engine
from ...rules.moves import Move
from ...rules.rulebook import Refusal, Rule
from ..board import panels, presenter
from ..board.cursor import Cursor
from ..board.log import Log
from ..board.move_input import MoveInput
from ..board.offers import Offers, offers, waiting, with_last_turn
from ..board.what_is import look_up
from ..parts.job import Job
from ..parts.messages import Grip, Jump, Message, MoveButton, Play
from ..parts.scene import Board, Controls, Scene
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Voice
from .computers import Computers
from .hindsight import Hindsight
from .messages import (
    Coach,
    History,
    Hurry,
    Menu,
    Retry,
    ReviewPage,
    ReviewSeat,
    ShowBetter,
    ShowPlan,
    Turns,
)
from .review import Reviewer
from .seats import Seats
from .tips import Tips


class GameScreen:
    def __init__(self, game: Game, voice: Voice, pace: str, *, is_own: bool = True) -> None:
        """A lone human is the learner, if the game `is_own`."""
        self.game, self.voice, self._is_own = game, voice, is_own
        self.cursor = Cursor(game)
        self.seats = Seats(game)
        self.input = MoveInput(voice)
        self.computers = Computers(game, voice, pace)
        self.log = Log(self.cursor)
        self.tips = Tips(self._pick_advised)
        self.review = Reviewer(game, voice, self.seats.watcher if is_own else None)
        self.hindsight = Hindsight(self.cursor, voice)
        self.shows_history = False

    @property
    def view(self) -> Viewpoint:
        return Viewpoint.of(self.cursor.state, self.seats.watcher, self.voice.lang)

    @property
    def may_act(self) -> bool:
        in_turn = self.seats.watcher == self.game.state.current
        return in_turn and not (self.cursor.past or self.game.over)

    @property
    def _handing_over(self) -> bool:
        """Never while looking back, when the screen names another player's turn."""
        return self.seats.handing_over and not self.cursor.past

    @property
    def _number(self) -> int:
        """Steps through the game start from what is shown, which may be a turn of the review."""
        return self.cursor.number if self.review.number is None else self.review.number

    def moved(self) -> None:
        """The game has changed, by a click here or by anyone else."""
        self.voice.notice = None
        for part in (self.cursor, self.seats, self.computers, self.tips, self.review):
            part.moved()
        self.input.moved(self.game.state)
        self.hindsight.moved()
        self._pick_advised()
        if self._is_own:
            note_result(self.game)

    def _pick_advised(self) -> None:
        if plan := self.may_act and self.tips.plan(self.view):
            self.input.pick(plan.steps[0].move, self.game.state)

    def job(self) -> Job | None:
        if self.may_act:
            return self.tips.job(self.view)
        return (
            self.hindsight.job() if self.cursor.past else self.review.job() or self.computers.job()
        )

    # Clicks

    def handle(self, message: Message) -> None:
        view, humans = self.view, self.seats.humans
        match message:
            case _ if self.may_act and self.input.takes(message, view.state):
                self._act(self.input.read(message, view))
            case Coach.TIP if self.may_act:
                self.tips.toggle(view)
            case ShowPlan(index) if self.may_act:
                self.input.cancel()
                self.tips.show(index)
            case ShowBetter():
                self.hindsight.toggle()
            case Turns.REVEAL if self._handing_over:
                self.seats.reveal()
            case MoveButton() | Grip() | Play() | Coach.TIP | Turns.REVEAL:
                self._say_why_not(view)
            case Turns.HIDE:
                self.seats.hide()
            case Turns.GO_ON:
                self.computers.urge()
            case Hurry():
                self.computers.hurry()
            case History():
                self._travel(message)
            case Jump(number):
                self._jump(number)
            case Retry(number):
                self._play_from(number)
            case Coach.REVIEW:
                self._open_review(humans[0])
            case ReviewSeat(seat) if seat in humans and self.game.over:
                self._open_review(seat)
            case ReviewPage():
                self.shows_history = False
                self.review.show(message)
            case Coach.CLOSE_REVIEW:
                self.review.close()
            case _:
                self.voice.notice = look_up(message, self._shown(view))

    def _act(self, result: Move | Refusal | None) -> None:
        seat = self.game.state.current
        if isinstance(result, Move):
            self.game.play(result)
            self.input.played(result, self.game.state)
            note_seen(event.rule for event in self.game.history[-1].seen_by(seat))
        elif result:
            self.review.note_refusal(seat, result.rule)
            note_seen([result.rule])

    def _say_why_not(self, view: Viewpoint) -> None:
        if self.cursor.past:
            self.voice.tell("ui-looking-back")
        elif self.seats.handing_over:
            self.voice.tell("ui-take-screen-first", name=view.in_turn)
        else:
            over = engine.why_closed(view.state, "end") if view.over else None
            self.voice.refuse(view, over or Refusal("not-your-turn", Rule.TURN_ORDER))

    def _travel(self, button: History) -> None:
        match button:
            case History.TOGGLE if self.review.number is not None:
                self._jump(self._number)
            case History.TOGGLE:
                self.shows_history = not self.shows_history
            case History.BACK:
                self._jump(self._number - 1)
            case History.FORWARD:
                self._jump(self._number + 1)
            case History.LATEST:
                self._jump(self.cursor.last)
            case History.PLAY_FROM_HERE:
                self._play_from(self.cursor.number)
            case History.UNDO:
                self._undo()
            case History.REGRET:
                while self.game.undone:
                    self.game.redo()

    def _jump(self, number: int) -> None:
        self.input.cancel()
        self.shows_history |= self.review.seat is not None  # a phone has its steps there
        self.review.close()
        self.cursor.jump(number)
        if number != self.cursor.number:
            self.voice.tell("ui-at-start" if number < 0 else "ui-at-end")

    def _play_from(self, number: int) -> None:
        if number < self.cursor.last:
            self.game.undo(self.cursor.last - number)
            self.voice.tell("ui-undone", count=self.game.undone)

    def _undo(self) -> None:
        """Take back a human's latest move, and the computers' after it."""
        humans, steps = self.seats.humans, enumerate(self.game.history)
        if own := [number for number, step in steps if step.before.current in humans]:
            self._play_from(own[-1])
        else:
            self.voice.tell("ui-nothing-to-undo")

    def _open_review(self, seat: int) -> None:
        self.cursor.jump(self.cursor.last)
        self.shows_history = False
        self.review.open(seat)

    # The scene

    def scene(self) -> Scene:
        view, notice, cursor = self.view, self.voice.notice, self.cursor
        offered, plan = self._offers(view), self.tips.plan(view) if self.may_act else None
        orders, controls = with_last_turn(offered.orders, view), self._controls(offered, view)
        lines, answer = self.log.newest(view), panels.notices(view.lang, notice)
        tip = self.tips.panel(plan)
        if self.review.seat is None:
            board = self._board(view, lines, offered, plan)
            news = {"news": (answer if self.shows_history else answer + tip) or self.log.news(view)}
        else:
            board, news = self.review.board(), self.review.panels(view, self.seats.humans, answer)
        if self.shows_history:
            news["history"] = self.hindsight.panel() + tip + self.log.history(view)
        elif not notice:
            news["news"] = self.hindsight.panel() + news["news"]
        if plan:
            controls[Coach.TIP] = "active"
            due = (verb for verb in MoveButton if verb == plan.steps[0].move.verb)
            controls |= {verb: "next" for verb in due if controls.get(verb) == "open"}
        advice = plan.reasons if plan else (self.hindsight.verdict, self.review.summary)
        shown = self._shown(view)
        return Scene(
            board=board,
            panels={
                "sheets": panels.sheets(shown),
                "prompt": panels.prompt(orders, view.lang, shown),
                "tray": panels.tray(offered.tray, view.lang, plan.moves[0] if plan else None),
                "hand": self._hand(shown),
                "supply": panels.supply(shown),
                **news,
            },
            controls=controls,
            flags=[*presenter.tone(notice), *offered.flags, *self._flags(view)],
            timeline=(self._number, cursor.last),
            caption=orders,
            speech=presenter.speech(notice, lines, orders, *advice),
            position=(self.game.state, cursor.number),
        )

    def _shown(self, view: Viewpoint) -> Viewpoint:
        """The review, or a better plan, may show another position than the cursor's."""
        compared = self.hindsight.compared
        return compared.view if compared else self.review.view or view

    def _board(
        self, view: Viewpoint, lines: list[Line], offered: Offers, plan: Advice | None
    ) -> Board:
        if compared := self.hindsight.compared:
            return compared.board()
        return presenter.board(
            view,
            self.voice.notice,
            lines,
            self.cursor.newest,
            offered=offered,
            turn=self.log.others_turn(view),
            plan=plan_overlay(plan.steps) if plan else None,
        )

    def _offers(self, view: Viewpoint) -> Offers:
        say, cursor = view.say, self.cursor
        if self.review.seat is not None:
            return waiting(self.review.orders(view.names[self.review.seat]))
        if compared := self.hindsight.compared:
            return waiting(compared.legend())
        if cursor.past:
            return waiting(say("ui-prompt-past", number=cursor.number, last=cursor.last))
        if self.seats.handing_over:
            return waiting(say("ui-prompt-hand-over", name=view.in_turn))
        if self.computers.in_turn:
            key = "ui-prompt-stepped" if self.computers.stepped else "ui-prompt-computer"
            return waiting(say(key, name=view.in_turn))
        return offers(self.input, view, say("ui-prompt-thinking") if self.tips.wanted else "")

    def _hand(self, view: Viewpoint) -> Markup:
        if self._handing_over:
            return panels.curtain(view.say("ui-hand-over", name=view.in_turn), view.lang)
        return panels.hand(view, may_act=self.may_act)

    def _flags(self, view: Viewpoint) -> list[str]:
        flags = {
            "over": view.over,
            "past": self.cursor.past,
            "hand-over": self._handing_over,
            "review": self.review.seat is not None,
            "chart": self.review.seat is not None and not self.review.view,
            "history": self.shows_history,
            "watching": self.computers.in_turn and not (self.cursor.past or self.computers.stepped),
            "stepping": self.computers.stepped and not self.cursor.past,
        }
        return [flag for flag, holds in flags.items() if holds]

    def _controls(self, offered: Offers, view: Viewpoint) -> Controls:
        past, humans = self.cursor.past, self.seats.humans
        controls = (
            {}
            if view.over
            else offered.controls | self.seats.controls(may_reveal=self._handing_over)
        )
        controls[History.BACK] = "open" if self._number else "closed"
        controls[History.FORWARD] = "open" if self._number < self.cursor.last else "closed"
        controls[History.TOGGLE] = "active" if self.shows_history else "open"
        if humans and not view.over:
            controls[Coach.TIP] = "open" if self.may_act else "closed"
        if past:
            del controls[MoveButton.ROLL]
            return controls | {History.LATEST: "next", History.PLAY_FROM_HERE: "open"}
        if self.game.undone and not self.input.aim:  # a phone has room for this or Cancel
            controls[History.REGRET] = "open"
        if self.computers.stepped:
            controls[Turns.GO_ON] = "next"
        if view.over:
            controls[Menu.NEW_GAME] = "next"
        if view.over and humans:  # a review of a computer would tell of its hand
            controls[Coach.REVIEW if self.review.seat is None else Coach.CLOSE_REVIEW] = "open"
        return controls
