"""How one seat's chance rose and fell, and what moved it: choices, luck or the others' turns."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from ...explain.catalogue import catalogue
from ...explain.labels import player_names
from ...explain.moves import move_done
from ...rules.cards import claimable
from ...rules.engine import Step
from ..outlook import outcome
from ..search import UNKNOWNS
from .choices import Choice
from .purposes import difference, percent

MOST_TURNINGS = 4
TURNS = 0.05  # a smaller change in the chance turns no game

Cause = Literal["choice", "luck", "others"]
CAUSES: tuple[Cause, ...] = ("choice", "luck", "others")


class Point(NamedTuple):
    number: int  # how many moves had been played
    round: int
    chance: float


class Turning(NamedTuple):
    number: int  # how many moves had been played before it
    round: int
    kind: Cause
    change: float
    text: str


class _Swing(NamedTuple):
    cause: Cause
    first: int  # the moves that it spans
    last: int
    before: float
    after: float

    @property
    def change(self) -> float:
        return self.after - self.before


class Fortunes:
    """`choices` has the seat's moves by their numbers, each as it looked when it was made.

    `missed` has the numbers of those that the review gives a better plan for.
    """

    def __init__(
        self,
        history: Sequence[Step],
        seat: int,
        choices: Mapping[int, Choice],
        missed: Collection[int],
        lang: str,
    ) -> None:
        self.history, self.seat, self.choices, self.words = history, seat, choices, catalogue(lang)
        chances = {number: choice.best.value.chance for number, choice in choices.items()}
        later = history[max(choices, default=-1) + 1 :]
        self.over = bool(history) and history[-1].after.phase == "over"
        if self.over and all(step.before.current != seat for step in later):
            chances[len(history)] = outcome(history[-1].after, seat).chance
        self.swings: list[_Swing] = []
        self.curve = [self._point(*first) for first in list(chances.items())[:1]]
        for number, following in pairwise(chances):
            was, verb = self.curve[-1].chance, history[number].move.verb
            now = max(0.0, was - choices[number].cost)
            self.swings.append(_Swing("choice", number, number + 1, was, now))
            if verb in UNKNOWNS:
                self.swings.append(_Swing("luck", number, following, now, chances[following]))
            elif verb == "end" and following > number + 1:
                self.swings.append(_Swing("others", number + 1, following, now, chances[following]))
            ended = following == len(history)
            self.curve.append(
                self._point(following, chances[following] if ended else self.swings[-1].after)
            )
        self.told = [s for s in self.swings if s.first in missed or s.cause != "choice"]

    def _point(self, number: int, chance: float) -> Point:
        return Point(number, self.history[min(number, len(self.history) - 1)].before.round, chance)

    def total(self, cause: Cause) -> float:
        return sum(swing.change for swing in self.swings if swing.cause == cause)

    @cached_property
    def _result(self) -> str:
        if self.over:
            return {0.0: "lost", 1.0: "won"}.get(
                outcome(self.history[-1].after, self.seat).chance, "shared"
            )
        return "rose" if self.curve[-1].chance >= self.curve[0].chance else "fell"

    @property
    def _sign(self) -> int:
        return -1 if self._result in ("lost", "fell") else 1

    @cached_property
    def _decisive(self) -> _Swing | None:
        """The greatest swing toward the result, of the cause that did most for it."""
        cause = max(CAUSES, key=lambda cause: self._sign * self.total(cause))
        told, every = (
            [s for s in swings if s.cause == cause and self._sign * s.change > 0]
            for swings in (self.told, self.swings)
        )
        return max(told or every, key=lambda swing: abs(swing.change), default=None)

    def turnings(self) -> tuple[Turning, ...]:
        """The decisive swing, the worst choice, and the greatest of the rest."""
        great = [s for s in self.told if abs(s.change) >= TURNS or s == self._decisive]
        worst = min((s for s in great if s.cause == "choice"), key=lambda s: s.change, default=None)

        def weight(swing: _Swing) -> tuple[bool, float]:
            """A swing against the result counts half."""
            toward = self._sign * swing.change
            return swing in (self._decisive, worst), max(toward, -toward / 2)

        great.sort(key=weight, reverse=True)
        return tuple(map(self._turning, sorted(great[:MOST_TURNINGS], key=lambda s: s.first)))

    def _turning(self, swing: _Swing) -> Turning:
        step, say = self.history[swing.first], self.words.say
        if swing.cause == "choice":
            what = move_done(step.before, step.move, self.words.lang)
        else:
            what = say("turning", what=self._clause(swing))
        text = f"{what} {say('turning-chance', **self._ends(swing))}"
        return Turning(swing.first, step.before.round, swing.cause, swing.change, text)

    def _ends(self, swing: _Swing) -> dict[str, str | int]:
        way = "up" if swing.change > 0 else "down"
        return {"way": way, "before": percent(swing.before), "after": percent(swing.after)}

    def _clause(self, swing: _Swing) -> str:
        """What happened. It names no card, since that may still be in a hand."""
        step, say, ends = self.history[swing.first], self.words.say, self._ends(swing)
        if swing.cause == "choice":
            return say("turning-choice", **ends)
        if swing.cause == "luck":
            facts = {"deck": step.move.piece, "weather": step.after.weather or "choice"}
            return say(f"turning-{step.move.verb}", **facts, **ends)
        before, after = step.before, self.history[swing.last - 1].after
        met = set(claimable(after, self.seat)) - set(claimable(before, self.seat))
        if met and swing.change > 0 and after.phase != "over":
            return say("turning-helped")
        gains = {s: after.scores[s] - had for s, had in enumerate(before.scores) if s != self.seat}
        most = max(gains, key=gains.__getitem__)
        names = player_names(before)
        who = self.words.listing(names[seat] for seat in ([most] if gains[most] else gains))
        return say("turning-others", name=who, points=gains[most], **ends)

    def summary(self) -> str:
        """One sentence on why the game went as it did."""
        say = self.words.say
        if not self.swings:
            return say("went-too-short")
        scores, swing = self.history[-1].after.scores, self._decisive
        result = say("went", how=self._result, own=scores.pop(self.seat), best=max(scores))
        if not swing:
            return say("went-plainly", result=result)
        if swing.cause == "choice" and (fault := self._fault()):
            detail = say("went-fault", what=say(f"better-{fault}.fault"))
        else:
            round_ = self.history[swing.first].before.round
            detail = say("went-when", what=self._clause(swing), round=round_)
        facts = {"result": result, "detail": detail, "way": self._ends(swing)["way"]}
        clean = "yes" if self.total("choice") > -2 * TURNS else "no"
        return say(f"went-{swing.cause}", clean=clean, **facts)

    def _fault(self) -> str | None:
        """The kind of mistake that cost most in all, of those that have a name."""
        costs = defaultdict[str, float](float)
        for choice in self.choices.values():
            if choice.grade in ("worse", "miss"):
                costs[difference(choice, self.words.lang)[0]] += choice.cost
        costs.pop("later", None)
        return max(costs, key=costs.__getitem__, default=None)

    def account(self) -> str:
        """Luck against choices. It is told by the turn, since a game's sums can pass 100."""
        say, turns = self.words.say, len({point.round for point in self.curve[:-1]}) or 1
        means = {cause: round(100 * self.total(cause) / turns) for cause in CAUSES}
        parts = {
            str(cause): say("went-part", way="up" if n > 0 else "down", count=abs(n))
            for cause, n in means.items()
        }
        return say("went-account", **parts)
