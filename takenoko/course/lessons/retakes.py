"""A turn that went wrong, as an exercise for the one who played it."""

from collections.abc import Sequence
from random import Random
from typing import Any

from ...bots.coach import Missed
from ...explain.catalogue import catalogue
from ...explain.labels import labels
from ...explain.sentences import card_title
from ...formats.position import write_position
from ...rules.components import COLOURS
from ...rules.dealing import deal_hidden
from ...rules.engine import Step
from ...rules.state import State
from .exercises import Goal
from .own import OPEN_VERBS, make_exercise

Details = dict[str, Any]

# On offer besides the moves of the two plans, so that the buttons do not give the answer away.
ALWAYS = ("panda", "gardener", "claim", "skip")


def retake(missed: Missed, history: Sequence[Step], lang: str) -> Details | None:
    """The arguments of `takenoko.exercise`: gain what the better plan does, and the turn did not.

    None if the plan gains no such thing before a draw, or if there are too many ways to search.
    """
    if not (aim := _aim(missed, history, lang)):
        return None
    plan, start = missed.advice.steps, missed.advice.steps[0].before
    verbs = {*ALWAYS, missed.played.verb, *(step.move.verb for step in plan)} - {"end"}
    details: Details = aim | {
        # The plan starts from the player's view, so all that lay face down is dealt anew.
        "position": write_position(deal_hidden(start, Random(0))),
        "controls": [verb for verb in OPEN_VERBS if verb in verbs],
    }
    try:
        make_exercise(**details)
    except ValueError:
        return None
    return details


def retake_words(missed: Missed, history: Sequence[Step], lang: str) -> dict[str, str]:
    """The same exercise's title, task and hint in another language, without its search."""
    return {key: text for key, text in _aim(missed, history, lang).items() if key != "goal"}


def _aim(missed: Missed, history: Sequence[Step], lang: str) -> Details:
    plan, rest = missed.advice.steps, history[missed.number :]
    start = plan[0].before
    real = next((step.before for step in rest if step.move.verb == "end"), rest[-1].after)
    title = {"title": catalogue(lang).say("retake-title", round=missed.round)}
    aims = _points(plan, lang), _bamboo(start, plan[-1].after, lang)
    return next((aim | title for aim in aims if not Goal(**aim["goal"]).reached(start, real)), {})


def _points(plan: Sequence[Step], lang: str) -> Details:
    words, seat = catalogue(lang), plan[0].before.current
    had, points = plan[0].before.scores[seat], plan[-1].after.scores[seat]
    claims = dict.fromkeys(step.move.piece for step in plan if step.move.verb == "claim")
    cards = (words.say("retake-card", card=card_title(card, lang)) for card in claims)
    return {
        "goal": {"points": points},
        "task": words.say("retake-points", points=points - had),
        "hint": words.say("retake-points.hint", cards=words.listing(cards)),
    }


def _bamboo(start: State, best: State, lang: str) -> Details:
    """What the plan eats, and what it grows on the plots that lie there already."""
    words, named = catalogue(lang), labels(start)
    sheets = zip(COLOURS, start.player.eaten, best.player.eaten, strict=True)
    meals = [(colour, had, has) for colour, had, has in sheets if has > had]
    heights = {
        named[cell]: best.garden.height(cell)
        for cell in start.garden.land.plots
        if best.garden.height(cell) > start.garden.height(cell)
    }
    jobs = [words.say("retake-eat", colour=c, count=has - had) for c, had, has in meals]
    jobs += [words.say("retake-grow", label=at, height=height) for at, height in heights.items()]
    return {
        "goal": {"eaten": {colour: has for colour, _, has in meals}, "heights": heights},
        "task": words.say("retake-bamboo", jobs=words.listing(jobs)),
    }
