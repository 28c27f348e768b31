"""One plan for the rest of a turn, with its chance, its purpose and a reason for each step."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ...draw.overlay import plan_overlay
from ...draw.tray import plan_shelf
from ...explain.catalogue import catalogue
from ...formats.arguments import checked
from ...game import Game, View
from ...results.illustration import illustrated
from ...results.result import Result, Shown
from ...rules.dealing import conceal
from ...rules.engine import Step
from ...rules.moves import Move
from ..search import UNKNOWNS
from ..views import as_view
from .choices import Choice
from .purposes import percent, purpose, verdict
from .reasons import reason

# Among the plans that it is shown with. Given moves have their "own" plan, beside the "best".
Number = int | Literal["own", "best"]


class _Words(NamedTuple):
    reasons: tuple[str, ...] = ()
    purpose: str = ""
    verdict: str = ""


class Advice(Shown, Struct, frozen=True):
    """If the last step is a roll or a draw, it has no events and leaves the state as it was."""

    steps: tuple[Step, ...]
    lang: str
    number: Number = 1
    _choice: Choice | None = None
    _wordings: dict[str, _Words] = {}  # they are slow to find, and a table asks at every redraw

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self.steps]

    @property
    def chance(self) -> float | None:
        """Of winning, if all play well after it."""
        return self._choice.line.value.chance if self._choice else None

    @property
    def points(self) -> float | None:
        """The lead that is expected when the game is over."""
        return self._choice.line.value.points if self._choice else None

    @property
    def reasons(self) -> tuple[str, ...]:
        return self._words.reasons[-len(self.steps) :]

    @property
    def purpose(self) -> str:
        return self._words.purpose

    @property
    def verdict(self) -> str:
        """How it compares with the best plan, and why."""
        return self._words.verdict

    @property
    def title(self) -> str:
        chance = percent(self.chance or 0)
        return catalogue(self.lang).say("plan-title", number=self.number, chance=chance)

    @property
    def _words(self) -> _Words:
        return self._wordings.get(self.lang, _Words())

    @checked
    def left(self, view: View | Game, lang: str | None = None) -> "Advice | None":
        """The rest of the plan while its player follows it; None once it is done or left.

        It is worded in `lang`, by default as before.
        """
        lang, view = lang or self.lang, as_view(view)
        for done, step in enumerate(self.steps):
            # A plan knows which plots it put under the stack, and a view does not.
            seat = step.before.current
            if self._choice and view == View(seat, conceal(step.before, seat)):
                if lang not in self._wordings:
                    self._wordings[lang] = _worded(self._choice, lang)
                return replace(self, steps=self.steps[done:], lang=lang)
        return None

    def result(self) -> Result:
        if not self.steps:
            return Result(lang=self.lang)
        heading, said = f"{self.title}. {self.purpose}", (self.verdict,)
        result = Result(heading=heading, sentences=said, plan=self.reasons, lang=self.lang)
        overlay, tray = plan_overlay(self.steps), [plan_shelf(self.moves)]
        return illustrated(result, self.steps[0].before, overlay, tray)

    def __repr__(self) -> str:
        return "\n".join(self.reasons)


def explained(choice: Choice, lang: str, number: Number = 1) -> Advice:
    return Advice(_foreseen(choice.line.steps), lang, number, choice, {lang: _worded(choice, lang)})


def _foreseen(plan: Sequence[Step]) -> tuple[Step, ...]:
    """What a concealed state makes of a roll or a draw is not what will happen."""
    return tuple(
        Step(step.before, step.move, step.before, ()) if step.move.verb in UNKNOWNS else step
        for step in plan
    )


def _worded(choice: Choice, lang: str) -> _Words:
    steps = _foreseen(choice.line.steps)
    reasons = tuple(reason(steps[index:], lang) for index in range(len(steps)))
    return _Words(reasons, purpose(choice.line, lang), verdict(choice, lang))
