"""How one seat's chance rose and fell, and what moved it: choices, luck or the others' turns."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from ...explain.catalogue import catalogue
from ...explain.labels import player_names
from ...explain.moves import move_done
from ...rules.engine import Step
from ..outlook import outcome
from ..search import UNKNOWNS
from .choices import Choice
from .habits import Habit
from .purposes import percent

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
    """`choices` has the seat's moves by their numbers, each as it looked when it was made."""

    def __init__(
        self, history: Sequence[Step], seat: int, choices: Mapping[int, Choice], lang: str
    ) -> None:
        self.history, self.seat, self.words = history, seat, catalogue(lang)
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
            elif verb == "end":
                self.swings.append(_Swing("others", number + 1, following, now, chances[following]))
            self.curve.append(self._point(following, self.swings[-1].after))

    def _point(self, number: int, chance: float) -> Point:
        return Point(number, self.history[min(number, len(self.history) - 1)].before.round, chance)

    def total(self, cause: Cause) -> float:
        return sum(swing.change for swing in self.swings if swing.cause == cause)

    def turnings(self, missed: Sequence[int]) -> tuple[Turning, ...]:
        """The greatest swings. Of the choices, only those that the review has a better plan for."""
        told = (s for s in self._spanning() if s.cause != "choice" or s.first in missed)
        great = sorted((s for s in told if abs(s.change) >= TURNS), key=lambda s: -abs(s.change))
        return tuple(map(self._turning, sorted(great[:MOST_TURNINGS], key=lambda s: s.first)))

    def _spanning(self) -> Iterator[_Swing]:
        return (swing for swing in self.swings if swing.first < swing.last)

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
        gains = {s: after.scores[s] - had for s, had in enumerate(before.scores) if s != self.seat}
        most = max(gains, key=gains.__getitem__)
        names = player_names(before)
        who = self.words.listing(names[seat] for seat in ([most] if gains[most] else gains))
        return say("turning-others", name=who, points=gains[most], **ends)

    def summary(self, habits: Sequence[Habit]) -> str:
        """One sentence on why the game went as it did."""
        say = self.words.say
        if not self.swings:
            return say("went-too-short")
        end, chance = self.history[-1].after, self.curve[-1].chance
        scores, won = end.scores, outcome(end, self.seat).chance if self.over else 0
        rose = won > 0 if self.over else chance >= self.curve[0].chance
        how = {0: "lost", 1: "won"}.get(won, "shared") if self.over else "rose" if rose else "fell"
        result = say("went", how=how, own=scores.pop(self.seat), best=max(scores))
        sign = 1 if rose else -1
        cause = max(CAUSES, key=lambda cause: sign * self.total(cause))
        swings = [s for s in self._spanning() if s.cause == cause and sign * s.change > 0]
        if not swings:
            return say("went-plainly", result=result)
        if cause == "choice" and habits:
            detail = say(f"habit-{habits[0].name}.cause")
        else:
            swing = max(swings, key=lambda swing: sign * swing.change)
            round_ = self.history[swing.first].before.round
            detail = say("went-when", what=self._clause(swing), round=round_)
        way, clean = "up" if rose else "down", "yes" if self.total("choice") > -2 * TURNS else "no"
        return say(f"went-{cause}", result=result, way=way, clean=clean, detail=detail)

    def account(self) -> str:
        """Luck against choices, in numbers."""
        sums = {cause: round(100 * self.total(cause)) for cause in CAUSES}
        signed = {c: f"{n:+}".replace("-", "\N{MINUS SIGN}") if n else "0" for c, n in sums.items()}
        return self.words.say("went-account", **{str(cause): n for cause, n in signed.items()})
