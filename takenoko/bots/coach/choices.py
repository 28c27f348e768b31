"""The plans that a player has to choose from, and how far apart two of them are."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from typing import Literal, TypeVar

from msgspec import Struct

from ...rules.engine import Step
from ...rules.state import State
from ..scout import gist
from ..search import UNKNOWNS, Line, Planner

T = TypeVar("T")
Work = Generator[float, None, T]  # yields how far it has come, from 0 to 1, and returns its result
Grade = Literal["best", "equal", "worse", "miss"]

MOST_PLANS = 3
# In points. Less than EQUAL is within the error of the estimates.
EQUAL, MISS = 0.6, 1.5
WIN = 20  # what the whole chance counts as; in an even game a point is about a twentieth of it


def finished(work: Work[T], progress: Callable[[float], object] | None = None) -> T:
    """Do stepwise work to its end."""
    while True:
        try:
            fraction = next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        if progress:
            progress(fraction)


def measured(search: Generator[None, None, T], fractions: Iterator[float]) -> Work[T]:
    """A search that tells how far the work has come at each of its pauses."""
    while True:
        try:
            next(search)
        except StopIteration as end:
            result: T = end.value
            return result
        yield next(fractions)


class Choice(Struct, frozen=True):
    """A way to play the turn, beside the best one."""

    line: Line
    best: Line

    @property
    def cost(self) -> float:
        """The chance that it gives up."""
        return max(0.0, self.best.value.chance - self.line.value.chance)

    @property
    def points(self) -> float:
        return self.best.value.points - self.line.value.points

    @property
    def grade(self) -> Grade:
        if [s.move for s in self.line.steps] == [s.move for s in self.best.steps]:
            return "best"
        gap = max(WIN * self.cost, self.points)
        return "equal" if gap < EQUAL else "worse" if gap < MISS else "miss"


def ways(planner: Planner, state: State) -> Iterator[Line]:
    """The lines that the search has followed from a state, as far as a plan can see."""
    reached = [(state, tuple[Step, ...]())]
    seen = {state}
    for at, before in reached:
        for line in planner.lines(at):
            yield line.behind(*before)
            step = line.intended[0]
            if step.move.verb not in (*UNKNOWNS, "end") and step.after not in seen:
                seen.add(step.after)
                reached.append((step.after, (*before, step)))


def ways_after(planner: Planner, steps: Sequence[Step]) -> Generator[None, None, list[Line]]:
    """The lines that begin with these steps, whether or not the search would have tried them."""
    *first, last = steps
    if last.move.verb in (*UNKNOWNS, "end"):
        planner = planner.at(last.before) if first else planner
        yield from planner.pondering(last.before)
        return [planner.after(last).behind(*first)]
    planner = planner.at(last.after)
    yield from planner.pondering(last.after)
    return [line.behind(*steps) for line in ways(planner, last.after)]


def different(lines: Iterable[Line]) -> list[Line]:
    """The best few. None is a better one reordered, on other plots, or with a part left out."""
    kept: list[Line] = []
    for line in sorted(lines, key=lambda line: -line.rank):
        if not any(_deeds(line) <= _deeds(better) for better in kept):
            kept.append(line)
        if len(kept) == MOST_PLANS:
            break
    return kept


def _deeds(line: Line) -> Counter[object]:
    idle = ("lay", "chip", "claim", "skip", "end")
    done = [gist(step) for step in line.intended if step.move.verb not in idle]
    return Counter([*done, line.last.emperor])
