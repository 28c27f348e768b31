"""A read-only place in a game's history."""

from collections.abc import Sequence

from ...game import Game
from ...rules.engine import Step
from ...rules.state import State


class Cursor:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._number: int | None = None  # None keeps up with the game

    @property
    def last(self) -> int:
        return len(self.game.history)

    @property
    def number(self) -> int:
        """How many moves are shown."""
        return self.last if self._number is None else self._number

    @property
    def past(self) -> bool:
        return self._number is not None

    @property
    def newest(self) -> Sequence[Step]:
        """The last step that is shown, if there is one."""
        return self.game.history[self.number - 1 : self.number]

    @property
    def state(self) -> State:
        return self.newest[0].after if self.number else self.game.start

    def jump(self, number: int) -> None:
        self._number = None if number >= self.last else max(number, 0)

    def moved(self) -> None:
        """The moves that it pointed at may have been undone."""
        self.jump(self.number)
