"""The coach's plan as a value."""

from msgspec import Struct

from ..draw.overlay import plan_overlay
from ..draw.tray import plan_shelf
from ..explain.catalogue import catalogue
from ..rules.engine import Step
from ..rules.moves import Move
from ..rules.state import State
from .cards import withheld
from .illustration import illustrated
from .result import Result, Shown


class Hint(Shown, Struct, frozen=True):
    """The plan for the rest of a turn, as far as the next roll or draw."""

    reasons: tuple[str, ...]
    _steps: tuple[Step, ...]
    _state: State
    _lang: str

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self._steps]

    def result(self) -> Result:
        state, lang, say = self._state, self._lang, catalogue(self._lang).say
        if state.phase == "over":
            return illustrated(Result(sentences=(say("game-over"),), lang=lang), state)
        if not self._steps:
            return withheld(state, lang)
        result = Result(tone="hint", heading=say("result-hint"), plan=self.reasons, lang=lang)
        return illustrated(result, state, plan_overlay(self._steps), [plan_shelf(self.moves)])
