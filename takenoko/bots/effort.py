"""Estimates of how many actions a card still needs. They guide a search and decide no rule."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil

from ..rules.channels import SPRINGS
from ..rules.components import (
    CARDS,
    COLOURS,
    MAX_HEIGHT,
    Colour,
    GardenerCard,
    Improvement,
    Pattern,
    Plot,
    PlotCard,
    Sections,
)
from ..rules.garden import Garden, Land
from ..rules.goals import placements
from ..rules.hexes import POND, Cell, Edge, branches, neighbours
from ..rules.pawns import walks
from ..rules.plots import sites
from ..rules.rulebook import Rule
from ..rules.state import State

Meals = tuple[tuple[float, float], ...]

# In actions.
HOPELESS = 12.0
NEW_PLOT = 1.5  # a plot of the right colour is not in every draw
SPECIAL_PLOT = 3.0  # nor, by far, one with the right improvement
NEW_CHIP = 2.5  # waiting for clouds
CHANNEL = 1.0
ASHORE = 0.01  # water by the pond is all but free, and still brings a first shoot
SHARED = 0.5  # what a job costs when the action for another may do it too
REGROWTH = 0.8  # bamboo must grow before the panda can eat it
SCARCE = 0.3  # a single stalk is often out of the panda's reach


@lru_cache(maxsize=128)
def _channels_to(laid: frozenset[Edge]) -> Mapping[Cell, int]:
    """How many more channels bring water to each cell, were there plots all the way."""
    needed = dict.fromkeys(neighbours(POND).union(*laid), 0)
    reached = SPRINGS.union(*map(branches, laid))
    for count in range(1, 5):
        needed = {cell: count for side in reached for cell in side} | needed
        reached = reached.union(*(branches(side) for side in reached if POND not in side))
        reached = frozenset(side for side in reached if POND not in side)
    return needed


def _watering(land: Land, cell: Cell) -> float:
    return 0.0 if cell in land.water else CHANNEL * _channels_to(land.channels).get(cell, 6)


@lru_cache(maxsize=2048)
def pattern_effort(pattern: Pattern, land: Land) -> float:
    """Plots to lay and channels to dig, where the pattern is cheapest."""
    best = min(HOPELESS, NEW_PLOT * len(pattern) + 3 * CHANNEL)
    tiles, colours, open_sites = land.tiles, land.colours, sites(land.tiles)
    begun = {p for cell, plot in land.laid for p in placements(pattern, cell, plot.colour)}
    for placement in begun:
        missing = [cell for cell, _ in placement - colours]
        effort = NEW_PLOT * len(missing)
        if effort < best and tiles.isdisjoint(missing):
            effort += SHARED * sum([cell not in open_sites for cell in missing])
            *nearer, farthest = sorted([_watering(land, cell) for cell, _ in placement])
            best = min(best, effort + farthest + SHARED * sum(nearer))
    return best


def _tending(height: int, wanted: int, plot: Plot) -> float:
    """Visits by the gardener, and by the panda where the stalk gets too tall."""
    if height > wanted:
        return height - wanted if plot.edible else HOPELESS
    overshoots = wanted < MAX_HEIGHT and (wanted - height) % plot.growth
    return ceil((wanted - height) / plot.growth) + overshoots


def _stalk(
    card: GardenerCard, plot: Plot, height: int, watering: float, chips: tuple[Improvement, ...]
) -> float:
    """What it takes for one plot of the right colour to bear one of the card's stalks."""
    effort = 0.0
    if card.improvement != "any" and card.improvement != plot.improvement:
        if plot.improvement:
            return HOPELESS
        plot = Plot(plot.colour, card.improvement)
        effort = height + (SHARED if plot.improvement in chips else NEW_CHIP)
        height = 0
    if watering:
        effort += 0 if plot.improvement == "watershed" else watering
        height = plot.growth
    return effort + _tending(height, card.height, plot)


@lru_cache(maxsize=1024)
def _beds(land: Land, colour: str) -> tuple[tuple[int, Cell, Plot, float], ...]:
    """The plots of one colour, each with its place in the order and what watering it takes."""
    return tuple(
        (index, cell, plot, _watering(land, cell))
        for index, (cell, plot) in enumerate(land.laid)
        if plot.colour == colour
    )


def stalks_effort(
    card: GardenerCard, garden: Garden, chips: tuple[Improvement, ...], gardener: Rule
) -> float:
    heights = tuple([garden.heights[bed[0]] for bed in _beds(garden.land, card.colour)])
    return _stalks_effort(card, garden.land, heights, chips, gardener)


@lru_cache(maxsize=2048)
def _stalks_effort(
    card: GardenerCard,
    land: Land,
    heights: tuple[int, ...],
    chips: tuple[Improvement, ...],
    gardener: Rule,
) -> float:
    improvement = None if card.improvement == "any" else card.improvement
    ashore = any(POND in neighbours(site) for site in sites(land.tiles))
    new = SPECIAL_PLOT if improvement and improvement not in chips else NEW_PLOT
    watering = ASHORE if ashore else 2 * CHANNEL
    new += _stalk(card, Plot(card.colour, improvement), 0, watering, chips)
    costs = sorted(
        (cost, cell)
        for (_, cell, plot, watering), height in zip(_beds(land, card.colour), heights, strict=True)
        if (cost := _stalk(card, plot, height, watering, chips)) < new
    )[: card.stalks]
    effort = new * (card.stalks - len(costs))
    for index, (cost, cell) in enumerate(costs, 1):
        beside = any(other in neighbours(cell) for _, other in costs[index:])
        effort += cost * (SHARED if beside and gardener is Rule.GARDENER_NEIGHBOURS else 1)
    return effort


@lru_cache(maxsize=1024)
def meal_efforts(land: Land, heights: tuple[int, ...]) -> Meals:
    """By colour, what the panda's next section costs, and each one after that."""
    efforts = []
    for colour in COLOURS:
        stalks = [
            heights[index]
            for index, _, plot, watering in _beds(land, colour)
            if not watering and plot.edible
        ]
        ready = 1 + SCARCE / max(1, len(stalks) - stalks.count(0))
        later = 1 + SCARCE + (REGROWTH if stalks else NEW_PLOT)
        efforts.append((ready if any(stalks) else later, ready if sum(stalks) > 1 else later))
    return tuple(efforts)


def sections_effort(wanted: Sections, eaten: Sequence[int], meals: Meals) -> float:
    effort = 0.0
    for want, have, (first, later) in zip(wanted, eaten, meals, strict=True):
        if want > have:
            effort += first + later * (want - have - 1)
    return effort


def card_effort(name: str, state: State) -> float:
    """What one card needs, were it the only one that the player in turn held."""
    card, garden, player = CARDS[name], state.garden, state.player
    if isinstance(card, PlotCard):
        return pattern_effort(card.pattern, garden.land)
    if isinstance(card, GardenerCard):
        return stalks_effort(card, garden, player.chips, state.rules.gardener)
    return sections_effort(card.sections, player.eaten, meal_efforts(garden.land, garden.heights))


def menu(garden: Garden) -> set[Colour]:
    """The colours that the panda can get at in one move."""
    stops = (move.cells[0] for move in walks(garden.land, "panda", garden.panda))
    plots = (garden.land.plots[cell] for cell in stops if cell != POND and garden.height(cell))
    return {plot.colour for plot in plots if plot.edible}
