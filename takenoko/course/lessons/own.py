"""Turning a position of one's own into an exercise."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from msgspec.structs import replace

from ...explain.catalogue import complaint
from ...formats.arguments import argument, checked
from ...formats.shapes import chosen, shaped
from ...game import Game
from ...rules.components import CARDS
from ...rules.engine import VERBS
from ...rules.moves import Move
from ..questions.question import REACHING, question
from .exercises import Ask, Exercise, Goal, Part, Position, Puzzle, Quiz, Refereeing
from .solver import TooManyWays, solve

# Drawing is left out unless asked for: a puzzle should not turn on what lies face down.
OPEN_VERBS = tuple(verb for verb in VERBS if verb not in ("draw", "card"))
ASKS = tuple(ask for ask in get_args(Ask) if ask != "fact")  # a fact needs the catalogues


@checked
def make_exercise(
    position: Mapping[str, Any] | Game,
    *,
    goal: Mapping[str, Any] | None = None,
    controls: Sequence[str] | str = OPEN_VERBS,
    moves: Sequence[Move | str] | Move | str = (),
    ask: str = "allowed",
    about: str = "",
    title: str = "",
    task: str = "",
    hint: str = "",
) -> Exercise:
    """A puzzle if there is a goal, and else a question about the moves. The engine does the rest.

    >>> garden = {"plots": {"1,0": "green 2", "-1,0": "pink 1"}, "panda": "1,0"}
    >>> make_exercise(garden, goal={"eaten": {"rosa": 1}}, task="Mata pandan med rosa.").par
    1
    """
    garden = position.position() if isinstance(position, Game) else position
    texts = {"title": title, "task": task, "hint": hint}
    common = {
        "position": argument("position", garden, Position),
        "words": {key: argument(key, text, str) for key, text in texts.items()},
    }
    made = argument("moves", [moves] if isinstance(moves, Move) else moves, list[Any])
    if goal is not None:
        if made:
            raise complaint("goal-and-moves")
        verbs = tuple(dict.fromkeys(chosen("controls", verb, VERBS) for verb in _listed(controls)))
        return _with_par(Puzzle(goal=read_goal(goal), controls=verbs, par=0, **common))
    asked: Ask = chosen("ask", ask, ASKS)
    about = chosen("about", about, REACHING) if asked == "reach" else argument("about", about, str)
    part = Part(ask=asked, moves=tuple(map(str, made)), about=about)
    return _with_rules((Refereeing if asked == "allowed" else Quiz)(parts=(part,), **common))


def read_goal(given: Mapping[str, Any]) -> Goal:
    """A goal as a person writes it, with colours, chips and cards in any language."""
    goal = shaped(argument("goal", given, dict[str, Any]), Goal, "course-bad-exercise", typed=True)
    return replace(goal, claimed=tuple(chosen("claimed", card, CARDS) for card in goal.claimed))


def _listed(controls: Sequence[str] | str) -> list[str]:
    verbs: list[str] = argument("controls", controls, list[str])
    return [verb for each in verbs for verb in each.split(",")]


def _with_par(puzzle: Puzzle) -> Puzzle:
    try:
        way = solve(puzzle)
    except TooManyWays:
        raise complaint("course-too-open") from None
    if not way:
        raise complaint("course-unsolvable" if way is None else "course-solved")
    return replace(puzzle, par=len(way))


def _with_rules(quiz: Quiz) -> Quiz:
    (part,) = quiz.parts
    if not (part.moves or part.ask in ("wet", "reach")):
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
