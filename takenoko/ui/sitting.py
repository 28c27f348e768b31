"""People and computers around one screen: whose cards show, and who may move."""

from ..bots.asking import ask
from ..course.progress import note_seen
from ..explain.catalogue import DEFAULT_LANGUAGE
from ..game import Game
from ..rules.moves import Move
from ..rules.rulebook import Refusal
from ..rules.state import State
from .controller import Controller
from .errand import Job
from .panels import panel
from .scene import ControlState

# Seconds to read each of a computer's moves; at "manual" the player asks for every move.
PACES = {"manual": 0.0, "slow": 3.5, "normal": 1.6, "fast": 0.15}


class Sitting(Controller):
    joins_turns = True
    pace = "normal"
    _urged = False  # the player has asked for the computer's next move
    _stalled = False  # the computer has failed to move

    def __init__(self, game: Game, lang: str = DEFAULT_LANGUAGE) -> None:
        super().__init__(game, None, lang)

    @property
    def humans(self) -> list[int]:
        return [s for s in range(len(self.game.state.players)) if s not in self.game.computers]

    @property
    def watcher(self) -> int | None:
        """A lone human always; among several, only the one in turn who has taken the screen."""
        humans = self.humans
        return humans[0] if len(humans) == 1 else self._watcher

    @property
    def computer_in_turn(self) -> bool:
        return not self.game.over and self.game.state.current in self.game.computers

    @property
    def handing_over(self) -> bool:
        return not (self.game.over or self.computer_in_turn) and self.watcher is None

    def moved(self) -> None:
        super().moved()
        self._urged = self._stalled = False
        if self._watcher != self.game.state.current:
            self._watcher = None

    def must_wait(self) -> bool:
        if self.cursor is None and self.handing_over:
            self.tell("ui-take-screen-first", name=self.game.state.player.name)
            return True
        return super().must_wait()

    def play(self, move: Move) -> None:
        seat = self.game.state.current
        super().play(move)
        note_seen(event.rule for event in self.game.history[-1].seen_by(seat))

    def refuse(self, refusal: Refusal) -> None:
        super().refuse(refusal)
        note_seen([refusal.rule])

    @property
    def _awaits_click(self) -> bool:
        return (self.pace == "manual" or self._stalled) and not self._urged

    def job(self) -> Job | None:
        if not self.computer_in_turn or self.cursor is not None or self._awaits_click:
            return None
        state, view, lang = self.game.state, self.game.view(), self.lang
        chooser, pause = self.game.computers[state.current], 0 if self._urged else PACES[self.pace]
        key = self, state, pause
        return Job(key, lambda _: ask(chooser, view, lang), self._computer_chose, pause)

    def _computer_chose(self, move: Move | Exception) -> None:
        if isinstance(move, Exception):
            self._urged, self._stalled = False, True
            self.warn("ui-error", str(move), self.say("ui-game-kept"))
        else:
            self.game.play(move)

    def on_go_on(self) -> None:
        self._urged = self.computer_in_turn

    def on_reveal(self) -> None:
        if self.handing_over:
            self._watcher = self.game.state.current

    def on_play_from_here(self) -> None:
        if self.cursor is not None:
            self.game.undo(len(self.game.history) - self.cursor)
            self.moved()
            self.tell("ui-undone", count=self.game.undone)

    def on_regret(self) -> None:
        while self.game.undone:
            self.game.redo()

    def orders(self, state: State) -> str:
        if self.cursor is None and self.handing_over:
            return self.say("ui-prompt-hand-over", name=state.player.name)
        if self.cursor is None and self.computer_in_turn:
            return self.say("ui-prompt-computer", name=state.player.name)
        return super().orders(state)

    def hand(self, state: State) -> str:
        if self.cursor is None and self.handing_over:
            return panel(self.lang, "curtain", self.say("ui-hand-over", name=state.player.name))
        return super().hand(state)

    def flags(self, state: State) -> list[str]:
        past = self.cursor is not None
        return (
            super().flags(state)
            + ["past"] * past
            + ["hand-over"] * (self.handing_over and not past)
        )

    def controls(self, state: State) -> dict[str, ControlState]:
        controls = {} if state.phase == "over" else super().controls(state)
        past = self.cursor is not None
        controls["back"] = "open" if self.number else "closed"
        controls["forward"] = "open" if past else "closed"
        controls["menu"] = "open"
        if self.game.undone and not past:
            controls["regret"] = "open"
        if past:
            controls |= {"latest": "next", "play-from-here": "open"}
        elif self.handing_over:
            controls["reveal"] = "next"
        elif self.computer_in_turn and self._awaits_click:
            controls["go-on"] = "next"
        elif self.game.over:
            controls["new-game"] = "next"
        return controls
