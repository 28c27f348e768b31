"""Questions that cannot be guessed: each answer on offer is as likely to be right as any other.

A question is drawn evenly from twins, which ask the same and have different answers, and only
those answers are offered. Where the twins are too few, someone else's answer is to be judged.
"""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from .phrasing import options
from .question import COUNTED, Answer, Question
from .variation import vary

FEWEST, TRIES = 3, 6  # twins for a question with options of its own, and variants to look among
T = TypeVar("T")


def families(models: Iterable[Question]) -> list[list[Question]]:
    """The models that ask the same. A referee's must both allow and refuse."""
    found: dict[str, list[Question]] = {}
    for model in models:
        found.setdefault(model.ask, []).append(model)
    return [kin for ask, kin in found.items() if ask != "allowed" or len(_sides(kin)) == 2]


def dealt(kin: Sequence[Question], rng: Random) -> Question:
    """A new question from one family."""
    if kin[0].ask == "allowed":
        twins = [rng.choice(side) for side in _sides(kin)]
        return _among(twins, vary(_evenly(twins, rng), rng))
    twins = _variants(kin, rng)
    if len(twins) >= FEWEST:
        return _among(twins, _evenly(twins, rng))
    asked = rng.choice(twins)
    return replace(asked, claim=_evenly((asked.outcome, _slip(asked, rng)), rng), is_dealt=True)


def _evenly(alternatives: Sequence[T], rng: Random) -> T:
    """The one draw that decides which answer is right."""
    return rng.choices(alternatives)[0]


def _sides(kin: Sequence[Question]) -> list[list[Question]]:
    allowed, refused = [q for q in kin if not q.stop], [q for q in kin if q.stop]
    return [side for side in (allowed, refused) if side]


def _variants(kin: Sequence[Question], rng: Random) -> list[Question]:
    """Variants with the same options and different answers; of tiles, different numbers."""
    found: dict[Hashable, Question] = {}
    models = rng.sample(kin, len(kin))
    variants = [vary(models[n % len(models)], rng) for n in range(TRIES)]
    for variant in variants:
        if options(variant).keys() == options(variants[0]).keys():
            kind = len(variant.outcome) if variant.is_marked else variant.outcome
            found.setdefault(kind, variant)
    return list(found.values())


def _among(twins: Sequence[Question], asked: Question) -> Question:
    """It counts only for the rules of every twin, or one answer would earn more than another."""
    rules = tuple(rule for rule in asked.rules if all(rule in twin.rules for twin in twins))
    choices = tuple(twin.outcome for twin in twins if isinstance(twin.outcome, str))
    return replace(asked, rules=rules, choices=choices, is_dealt=True)


def _slip(question: Question, rng: Random) -> Answer:
    """A wrong answer that is close to the right one."""
    right = question.outcome
    if not isinstance(right, str):
        touched = [cell for cell in question.proposed_cells if cell in question.tiles]
        return right ^ {rng.choice([*touched, rng.choice(question.tiles)])}
    wrong = [option for option in options(question) if option != right]
    if question.ask in COUNTED:
        wrong = sorted(wrong, key=lambda number: abs(int(number) - int(right)))[:2]
    return rng.choice(wrong)
