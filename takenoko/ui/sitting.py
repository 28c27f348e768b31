"""People and computers around one screen: whose cards show, and who may move."""

from ..explain.catalogue import DEFAULT_LANGUAGE
from ..game import Game
from ..rules.state import State
from .controller import Controller
from .panels import panel
from .scene import ControlState


class Sitting(Controller):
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
        if self._watcher != self.game.state.current:
            self._watcher = None

    def must_wait(self) -> bool:
        if self.cursor is None and self.handing_over:
            self.tell("ui-take-screen-first", name=self.game.state.player.name)
            return True
        return super().must_wait()

    def on_reveal(self) -> None:
        if self.handing_over:
            self._watcher = self.game.state.current

    def on_play_from_here(self) -> None:
        if self.cursor is not None:
            self.game.undo(len(self.game.history) - self.cursor)
            self.moved()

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
        if past:
            controls |= {"latest": "next", "play-from-here": "open"}
        elif self.handing_over:
            controls["reveal"] = "next"
        elif self.game.over:
            controls["new-game"] = "next"
        return controls
