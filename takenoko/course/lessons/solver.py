"""The shortest way to a puzzle's goal, by breadth-first search over the engine's own moves."""

from collections import deque

from ...rules.engine import legal_moves, step
from ...rules.moves import Move
from ...rules.state import State
from .exercises import Puzzle, turn_is_over

MAX_STATES = 20_000


class TooManyWays(ValueError):
    """The search gave up, so nothing is known about the goal."""


def offered_moves(puzzle: Puzzle, state: State) -> list[Move]:
    if turn_is_over(puzzle.start, state):
        return []
    return [move for move in legal_moves(state) if move.verb in puzzle.controls]


def solve(puzzle: Puzzle, state: State | None = None) -> tuple[Move, ...] | None:
    """The fewest moves from `state` (by default the start) to the goal; None if there are none."""
    first = state or puzzle.start
    if puzzle.goal.reached(puzzle.start, first):
        return ()
    paths: dict[State, tuple[Move, ...]] = {first: ()}
    frontier = deque([first])
    while frontier:
        here = frontier.popleft()
        for move in offered_moves(puzzle, here):
            there = step(here, move).after
            if there not in paths:
                paths[there] = (*paths[here], move)
                if puzzle.goal.reached(puzzle.start, there):
                    return paths[there]
                frontier.append(there)
        if len(paths) > MAX_STATES:
            raise TooManyWays
    return None
