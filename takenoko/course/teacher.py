"""Turning a position of one's own into an exercise."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import ValidationError, convert
from msgspec.structs import replace

from ..explain.catalogue import complaint
from ..formats.notation import known_word
from ..rules.components import CARDS
from ..rules.engine import VERBS
from .lessons import Exercise, Puzzle, Quiz, Refereeing
from .questions import question
from .solver import TooManyWays, solve

# Drawing is left out unless asked for: a puzzle should not turn on what lies face down.
OPEN_VERBS = tuple(verb for verb in VERBS if verb not in ("draw", "card"))


def make_exercise(
    position: Mapping[str, Any],
    *,
    goal: Mapping[str, Any] | None = None,
    controls: Sequence[str] = OPEN_VERBS,
    moves: Sequence[str] | str = (),
    ask: str = "allowed",
    about: str = "",
    title: str = "",
    task: str = "",
    hint: str = "",
) -> Exercise:
    """A puzzle if there is a goal, and else a question about the moves. The engine does the rest.

    >>> garden = {"plots": {"1,0": "green 2", "-1,0": "pink 1"}, "panda": "1,0"}
    >>> make_exercise(garden, goal={"eaten": {"pink": 1}}, task="Mata pandan med rosa.").par
    1
    """
    common = {"position": dict(position), "words": {"title": title, "task": task, "hint": hint}}
    try:
        if goal is not None:
            verbs = [known_word(verb, VERBS) for verb in controls]
            return _with_par(convert(common | {"goal": goal, "controls": verbs, "par": 0}, Puzzle))
        part = {"ask": ask, "moves": [moves] if isinstance(moves, str) else moves, "about": about}
        shape = Refereeing if ask == "allowed" else Quiz
        return _with_rules(convert(common | {"parts": [part]}, shape))
    except ValidationError as error:
        raise complaint("course-bad-exercise", why=str(error)) from None


def _with_par(puzzle: Puzzle) -> Puzzle:
    for card in puzzle.goal.claimed:
        known_word(card, CARDS)
    try:
        way = solve(puzzle)
    except TooManyWays:
        raise complaint("course-too-open") from None
    if not way:
        raise complaint("course-unsolvable" if way is None else "course-solved")
    return replace(puzzle, par=len(way))


def _with_rules(quiz: Quiz) -> Quiz:
    (part,) = quiz.parts
    if part.ask == "fact" or not (part.moves or part.ask in ("wet", "reach")):
        raise complaint("course-nothing-asked")
    asked = question(quiz, part)
    if part.ask == "winner" and asked.after.phase != "over":
        raise complaint("course-no-winner")
    if part.ask == "actions" and any(move.verb == "end" for move in asked.moves):
        raise complaint("course-turn-over")
    if part.ask == "height" and not (
        (part.about or asked.moves[-1].cells) and asked.plot in asked.after.garden.land.plots
    ):
        raise complaint("course-no-plot")
    return replace(
        quiz, parts=(replace(part, rules=(asked.told[0].event.rule,) if asked.told else ()),)
    )
