"""The best plan for the rest of a turn, with a reason for each step."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from ...formats.arguments import checked
from ...game import Game, View
from ...rules.dealing import conceal
from ...rules.engine import Step
from ..search import UNKNOWNS, best_plan
from ..views import as_view, language_for
from .reasons import reason


class Advice(Struct, frozen=True, dict=True):
    """If the last step is a roll or a draw, it has no events and leaves the state as it was."""

    steps: tuple[Step, ...]
    reasons: tuple[str, ...]
    lang: str

    @checked
    def left(self, view: View | Game, lang: str | None = None) -> "Advice | None":
        """The rest of the plan while its player follows it; None once it is done or left.

        It is worded in `lang`, by default as before.
        """
        lang, view = lang or self.lang, as_view(view)
        for done, step in enumerate(self.steps):
            # A plan knows which plots it put under the stack, and a view does not.
            seat = step.before.current
            if view == View(seat, conceal(step.before, seat)):
                if lang not in self._wordings:
                    self._wordings[lang] = _reasons(self.steps, lang)
                return Advice(self.steps[done:], self._wordings[lang][done:], lang)
        return None

    @cached_property
    def _wordings(self) -> dict[str, tuple[str, ...]]:
        """The reasons by language. They are slow to find, and a table asks at every redraw."""
        return {self.lang: self.reasons}

    def __repr__(self) -> str:
        return "\n".join(self.reasons)


@checked
def advise(view: View | Game, lang: str | None = None) -> Advice:
    """What `hard` would do, and why. It is empty unless the view's seat is in turn.

    >>> hungry = {"hand": ["panda-pink"], "eaten": {"pink": 1}}
    >>> position = {"plots": {"1,0": "pink 1"}, "players": [hungry, {}], "actions": ["card"]}
    >>> [step.move for step in advise(Game.from_position(position).view()).steps]
    [<panda 1,0>, <claim panda-pink>, <end>]
    """
    lang, view = language_for(view, lang), as_view(view)
    return explained(best_plan(view.state).steps if view.legal_moves() else (), lang)


def explained(plan: Sequence[Step], lang: str) -> Advice:
    # What a concealed state makes of a roll or a draw is not what will happen.
    steps = tuple(
        Step(step.before, step.move, step.before, ()) if step.move.verb in UNKNOWNS else step
        for step in plan
    )
    return Advice(steps, _reasons(steps, lang), lang)


def _reasons(steps: Sequence[Step], lang: str) -> tuple[str, ...]:
    return tuple(reason(steps[index:], lang) for index in range(len(steps)))
