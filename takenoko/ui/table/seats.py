"""People and computers around one screen: whose cards show."""

from ...game import Game
from ..parts.scene import Controls
from .messages import Turns


class Seats:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._revealed: int | None = None

    @property
    def humans(self) -> list[int]:
        return [s for s in range(len(self._game.state.players)) if s not in self._game.computers]

    @property
    def watcher(self) -> int | None:
        """A lone human always; among several, only the one in turn who has asked to see."""
        humans = self.humans
        return humans[0] if len(humans) == 1 else self._revealed

    @property
    def handing_over(self) -> bool:
        game = self._game
        return not game.over and game.state.current in self.humans and self.watcher is None

    def reveal(self) -> None:
        self._revealed = self._game.state.current if self.handing_over else None

    def hide(self) -> None:
        self._revealed = None

    def moved(self) -> None:
        if self._revealed != self._game.state.current:
            self.hide()

    def controls(self, *, may_reveal: bool) -> Controls:
        """One place is theirs all through the game, so no other button's click can land there."""
        if len(self.humans) < 2 or self._game.over:
            return {}
        if self.watcher is not None:
            return {Turns.HIDE: "open"}
        return {Turns.REVEAL: "next" if may_reveal else "closed"}
