"""A game within a story, which is told to one reader who already knows most rules."""

from collections.abc import Collection
from copy import copy
from typing import Self

from msgspec.structs import asdict, replace

from ..bots import Bot
from ..explain.journal import Journal, lines, told_by
from ..game import Game, Moves
from ..results.result import Result
from ..results.rulings import Ruling
from ..rules.rulebook import Rule
from ..rules.state import State


class _Ruling(Ruling, frozen=True):
    _new: frozenset[Rule]

    def result(self) -> Result:
        _, told = self._foreseen()
        said = lines(told, self._reader, self._new, self._lang)
        return replace(super().result(), lines=tuple(said))


class Scene(Game):
    """The learner is "du" in everyone's turn, and only the `new` rules are told in full."""

    seat: int
    new: frozenset[Rule]

    @classmethod
    def of(cls, state: State, seat: int, new: Collection[Rule], lang: str) -> Self:
        scene = cls.from_state(state, lang=lang)
        scene.seat, scene.new = seat, frozenset(new)
        others = set(range(len(state.players))) - {seat}
        scene.computers = {other: Bot("easy", seed=other) for other in others}
        return scene

    def briefly(self) -> Self:
        """The same game for someone to whom no rule is new."""
        scene = copy(self)
        scene.new = frozenset()
        return scene

    def judge(self, *moves: Moves) -> Ruling:
        return _Ruling(**asdict(super().judge(*moves)), _new=self._untold(len(self.history)))

    def result(self) -> Result:
        if not self._news:
            return super().result()
        told = told_by(self.history[-self._news :], self.seat)
        said = lines(told, self.seat, self._untold(len(self.history) - self._news), self.lang)
        return replace(super().result(), lines=tuple(said))

    def _untold(self, moves: int) -> frozenset[Rule]:
        return self.new & Journal(self.start, self.seat).untold(self.history[:moves])

    def _reader(self, state: State) -> int:
        return self.seat
