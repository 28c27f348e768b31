"""The chance of winning, from a position's terms. tools/forecast.py fits the numbers."""

import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from math import exp, tanh
from operator import mul
from pathlib import Path
from typing import NamedTuple

TABLE = Path(__file__).with_name("forecast.toml")
POINT = 0.001  # in chance, so that points decide where the chances are about equal


class Value(NamedTuple):
    """How a player stands, if all play well."""

    chance: float  # of winning; a shared win is split
    points: float  # the expected lead over the best opponent when the game is over

    @property
    def rank(self) -> float:
        return self.chance + POINT * self.points


def expected(outcomes: Iterable[tuple[float, Value]]) -> Value:
    """The mean of values, each given after its probability.

    >>> expected([(0.25, Value(1, 4)), (0.75, Value(0, -4))])
    Value(chance=0.25, points=-2.0)
    """
    chance = points = 0.0
    for share, value in outcomes:
        chance += share * value.chance
        points += share * value.points
    return Value(min(1.0, round(chance, 12)), points)  # what is sure stays exactly so


class Own(NamedTuple):
    """What a player has besides points. A card's hope is its worth, less for each action left."""

    claims: float
    patterns: float  # the hopes of the plot cards in hand
    stalks: float  # of the gardener cards
    meals: float  # of the panda cards
    nearest: float  # the greatest hope
    crowd: float  # all hopes but the two greatest
    cards: float  # how many are in hand
    food: float  # the points on the panda cards in hand, however far off
    spare: float  # sections and pieces that no card in hand wants
    provisions: float  # the same, while panda cards are left to draw


class Rival(NamedTuple):
    """What can be seen of one opponent, who moves before the player does again."""

    waiting: float  # always 1
    race: float  # from -1 to 1: who is nearer the emperor
    claims: float
    replies: float  # 1 if the opponent would get a turn after the player took the emperor
    answered: float  # and 1 if the player would get one after the opponent did
    patterns: float  # how many plot cards are in that hand
    stalks: float  # gardener cards
    meals: float  # panda cards
    ripe: float  # the hopes of those gardener cards, going by the unseen ones
    hunger: float  # and of those panda cards
    provisions: float  # the sections on that sheet, while panda cards are left to draw
    larder: float  # what the panda can reach, if this opponent is next
    harvest: float  # the hope of a gardener card that anyone draws
    supply: float  # from 0 to 1: whether panda cards are left to draw


@cache
def table() -> dict[str, dict[str, list[float]]]:
    return tomllib.loads(TABLE.read_text(encoding="utf-8"))


def lateness(room: int) -> float:
    """From 0 to 1, by how many more cards someone must claim to end the game."""
    return 2 / (1 + room)


@cache
def weights(part: str, room: int) -> tuple[float, ...]:
    """What each term is worth in points. The table has that for the start and for the end."""
    terms, late = Own._fields if part == "own" else Rival._fields, lateness(room)
    pairs = (table()[part][term] for term in terms)
    return tuple(first * (1 - late) + last * late for first, last in pairs)


@cache
def spread(room: int, players: int) -> float:
    """How many points of expected lead multiply the odds of winning by e."""
    base, for_time, for_players = table()["chance"]["spread"]
    scale: float = base + for_time * room**0.5 + for_players * (players - 2)
    return scale


def optimism() -> float:
    """The points by which the terms overrate the player who has just chosen the best of them."""
    return table()["chance"]["optimism"][0]


def chance_from(leads: Sequence[float], scale: float) -> float:
    """The chance of ending ahead of everyone, from the expected lead over each."""
    return 1 / (1 + sum([exp(-lead / scale) for lead in leads]))


def threat(rival: Rival) -> tuple[float, ...]:
    """The terms that tell what an opponent can score in one turn."""
    return 1.0, rival.ripe, rival.hunger, rival.larder, rival.harvest


def last_gain(rival: Rival) -> float:
    """The points that an opponent is expected to score in a last turn."""
    return max(0.0, sum(map(mul, table()["reply"]["gain"], threat(rival))))


def holds(lead: int, gain: float) -> float:
    """The chance that a last turn, expected to bring `gain`, brings no more than `lead`."""
    if lead < 0:
        return 0.0
    base, for_lead, for_gain = table()["reply"]["holds"]
    # No card gives less than two points, and few give two.
    return (1 + tanh((base + for_lead * max(lead - 2, 0) + for_gain * gain) / 2)) / 2
