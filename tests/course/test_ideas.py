"""Each exercise has an idea of its own, and no puzzle can be solved round it."""

from collections import defaultdict
from itertools import product

import pytest
from msgspec import convert

from takenoko.course.lessons.exercises import Puzzle
from takenoko.course.lessons.solver import offered_moves, solve
from takenoko.course.questions.question import questions
from takenoko.course.syllabus import syllabus
from takenoko.rules.components import COLOURS
from takenoko.rules.engine import step
from takenoko.rules.hexes import mirrored, turned
from takenoko.rules.rulebook import RULE_SETS, Rule

each_course = pytest.mark.parametrize(
    "course", [syllabus(name) for name in RULE_SETS], ids=list(RULE_SETS)
)
# The engine names these only when they stop a claim, or not at all on a panda card.
IMPLIED = {Rule.PATTERN_IRRIGATED: Rule.PLOT_CARD, Rule.PANDA_CARD: Rule.PANDA_CARD_PAYMENT}


def seen(cell, sixths, flip):
    for _ in range(sixths):
        cell = turned(cell)
    return mirrored(cell) if flip else cell


def views(state, moves):
    """A board and its moves from every side. Heights, and which colour is which, are left out."""
    garden, plots = state.garden, state.garden.land.plots.items()
    for side in product(range(6), (False, True)):
        yield (
            frozenset(
                frozenset((seen(at, *side), p.improvement) for at, p in plots if p.colour == colour)
                for colour in COLOURS
            ),
            frozenset(frozenset(seen(at, *side) for at in ends) for ends in garden.land.channels),
            (seen(garden.panda, *side), seen(garden.gardener, *side), len(state.player.claimed)),
            tuple((move.verb, frozenset(seen(at, *side) for at in move.cells)) for move in moves),
        )


def essence(exercise):
    if isinstance(exercise, Puzzle):
        return frozenset(views(exercise.start, solve(exercise)))
    asked = questions(exercise)
    return frozenset((q.ask, q.about, frozenset(views(q.start, q.moves))) for q in asked)


def twins(exercises):
    alike = defaultdict(list)
    for exercise in exercises:
        alike[essence(exercise)].append(exercise.id)
    return [ids for ids in alike.values() if len(ids) > 1]


def has_way_round(puzzle, rule):
    """Whether any line of play, however long, reaches the goal without meeting a rule."""
    start, named = puzzle.start, {rule, IMPLIED.get(rule)}
    layer = {start}
    while layer and not any(puzzle.goal.reached(start, state) for state in layer):
        steps = (step(state, move) for state in layer for move in offered_moves(puzzle, state))
        met = ((one.after, {event.rule for event in one.seen_by(start.current)}) for one in steps)
        layer = {state for state, rules in met if not rules & named}
    return bool(layer)


def meal(name, plots, colour="pink", **position):
    fields = {"goal": {"eaten": {colour: 1}}, "par": 1, "controls": ["panda", "storm", "skip"]}
    return convert({"id": name, "position": {"plots": plots, **position}, **fields}, Puzzle)


@each_course
def test_no_two_exercises_are_the_same_up_to_turning_mirroring_and_colour(course):
    assert twins(course.exercises) == []


def test_a_turned_mirrored_and_recoloured_copy_is_found():
    first = meal("first", {"1,0": "pink 1", "0,1": "green 1"})
    copy = meal("copy", {"0,1": "yellow 3", "1,0": "pink 1"}, "yellow")
    other = meal("other", {"1,0": "pink 1", "-1,0": "green 1"})
    assert twins([first, other, copy]) == [["first", "copy"]]


@each_course
def test_every_way_to_a_goal_meets_the_rules_that_the_puzzle_is_credited_with(course):
    puzzles = [e for e in course.exercises if isinstance(e, Puzzle)]
    assert all(puzzle.rules for puzzle in puzzles)
    assert [(p.id, rule) for p in puzzles for rule in p.rules if has_way_round(p, rule)] == []


def test_a_longer_way_round_a_rule_is_found():
    stormy = meal("stormy", {"1,0": "pink 1"}, phase="weather", weather="storm")
    assert has_way_round(stormy, Rule.STORM) and not has_way_round(stormy, Rule.PANDA_EATS)
