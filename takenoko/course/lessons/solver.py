"""The shortest way to a puzzle's goal, by breadth-first search over the engine's own moves."""

from collections import deque

from ...rules.engine import legal_moves, step
from ...rules.moves import Move
from ...rules.state import State
from .exercises import Puzzle, turn_is_over

MAX_STATES = 20_000
MAX_STEPS = 60_000  # free moves reach the same state in many orders


class TooManyWays(ValueError):
    """The search gave up, so nothing is known about the goal."""


def offered_moves(puzzle: Puzzle, state: State) -> list[Move]:
    if turn_is_over(puzzle.start, state):
        return []
    return [move for move in legal_moves(state) if move.verb in puzzle.controls]


def solve(puzzle: Puzzle, state: State | None = None) -> tuple[Move, ...] | None:
    """The fewest moves from `state` (by default the start) to the goal; None if there are none."""
    first, reached = state or puzzle.start, puzzle.goal.check(puzzle.start)
    if reached(first):
        return ()
    paths: dict[State, tuple[Move, ...]] = {first: ()}
    frontier = deque([first])
    steps = 0
    while frontier:
        here = frontier.popleft()
        for move in offered_moves(puzzle, here):
            steps += 1
            there = step(here, move).after
            if there not in paths:
                paths[there] = (*paths[here], move)
                if reached(there):
                    return paths[there]
                frontier.append(there)
        if len(paths) > MAX_STATES or steps > MAX_STEPS:
            raise TooManyWays
    return None
