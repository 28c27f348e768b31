"""Estimates of how many actions a card still needs. They guide a search and decide no rule."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, compress
from math import ceil

from msgspec import Struct

from ..rules.channels import SPRINGS
from ..rules.components import (
    CARDS,
    MAX_HEIGHT,
    Colour,
    GardenerCard,
    Improvement,
    PandaCard,
    Pattern,
    Plot,
    PlotCard,
    Sections,
)
from ..rules.garden import Garden, Land
from ..rules.goals import placements
from ..rules.hexes import POND, Cell, Edge, branches, neighbours
from ..rules.moves import Move
from ..rules.pawns import walks
from ..rules.plots import sites
from ..rules.rulebook import Rule
from ..rules.state import Action, State

Meals = tuple[tuple[float, float], ...]
Bed = tuple[int, Cell, Plot, float]  # a plot's place in the order laid, and what watering it takes

# In actions.
HOPELESS = 12.0
NEW_PLOT = 1.5  # a plot of the right colour is not in every draw
SPECIAL_PLOT = 3.0  # nor, by far, one with the right improvement
NEW_CHIP = 2.5  # waiting for clouds
CHANNEL = 1.0
FAR = 6 * CHANNEL
ASHORE = 0.01  # water by the pond is all but free, and still brings a first shoot
SHARED = 0.5  # what a job costs when the action for another may do it too
REGROWTH = 0.8  # bamboo must grow before the panda can eat it
SCARCE = 0.3  # a single stalk is often out of the panda's reach


@lru_cache(maxsize=4096)
def _onward(side: Edge) -> frozenset[Edge]:
    return frozenset(branch for branch in branches(side) if POND not in branch)


@lru_cache(maxsize=1024)
def _waterings(laid: frozenset[Edge], watersheds: tuple[Cell, ...] = ()) -> Mapping[Cell, float]:
    """What it takes to bring water to each cell, were there plots all the way."""
    if watersheds:
        return defaultdict(lambda: FAR, {**_waterings(laid), **dict.fromkeys(watersheds, 0.0)})
    needed = dict.fromkeys(neighbours(POND).union(*laid), 0.0)
    reached = SPRINGS.union(*map(_onward, laid))
    for count in range(1, 5):
        needed = dict.fromkeys(chain(*reached), count * CHANNEL) | needed
        reached = frozenset[Edge]().union(*map(_onward, reached))
    return defaultdict(lambda: FAR, needed)


@lru_cache(maxsize=256)
def _watering(land: Land) -> Callable[[Cell], float]:
    watersheds = tuple([cell for cell, source in land.water.items() if source == "watershed"])
    return _waterings(land.channels, watersheds).__getitem__


@lru_cache(maxsize=1024)
def _begun(pattern: Pattern, plots: Pattern) -> list[tuple[frozenset[Cell], int]]:
    """Each way to lay the pattern over some of these plots, and how many it lacks, fewest first."""
    ways = Counter(chain(*[placements(pattern, cell, colour) for cell, colour in plots]))
    return [(_cells(way), len(pattern) - laid) for way, laid in ways.most_common()]


@lru_cache(maxsize=16384)
def _cells(placement: Pattern) -> frozenset[Cell]:
    return frozenset(dict(placement))


@lru_cache(maxsize=2048)
def pattern_effort(pattern: Pattern, land: Land) -> float:
    """Plots to lay and channels to dig, where the pattern is cheapest."""
    best = min(HOPELESS, NEW_PLOT * len(pattern) + 3 * CHANNEL)
    tiles, watering, wanted = land.tiles, _watering(land), dict(pattern).values()
    plots = frozenset([(cell, plot.colour) for cell, plot in land.laid if plot.colour in wanted])
    for cells, lacking in _begun(pattern, plots):
        if (effort := NEW_PLOT * lacking) >= best:
            break
        if len(empty := cells - tiles) == lacking:
            *nearer, farthest = sorted(map(watering, cells))
            if (effort := effort + farthest + SHARED * sum(nearer)) < best:
                best = min(best, effort + SHARED * len(empty.difference(sites(tiles))))
    return best


def _tending(height: int, wanted: int, plot: Plot) -> float:
    """Visits by the gardener, and by the panda where the stalk gets too tall."""
    if height > wanted:
        return height - wanted if plot.edible else HOPELESS
    overshoots = wanted < MAX_HEIGHT and (wanted - height) % plot.growth
    return ceil((wanted - height) / plot.growth) + overshoots


@lru_cache(maxsize=4096)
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


class Beds(Struct, frozen=True, cache_hash=True, gc=False):
    """All that stalks of one colour depend on but their heights. Most moves leave it alone."""

    plots: tuple[Bed, ...]
    own: tuple[bool, ...]  # for each plot in the order laid, whether it is one of these
    edible: tuple[bool, ...]  # and whether it can feed the panda too
    ashore: bool  # a new plot can go by the pond


@lru_cache(maxsize=1024)
def _beds(land: Land) -> Mapping[Colour, Beds]:
    watering, ashore = _watering(land), not neighbours(POND) <= land.tiles
    plots: dict[Colour, list[Bed]] = {"green": [], "yellow": [], "pink": []}
    for place, (cell, plot) in enumerate(land.laid):
        plots[plot.colour].append((place, cell, plot, watering(cell)))
    return {colour: _bedded(ashore, *beds) for colour, beds in plots.items()}


@lru_cache(maxsize=2048)
def _bedded(ashore: bool, *plots: Bed) -> Beds:
    fed = {place: plot.edible and not watering for place, _, plot, watering in plots}
    places = range(max(fed, default=-1) + 1)
    own, edible = [p in fed for p in places], [fed.get(p, False) for p in places]
    return Beds(plots, tuple(own), tuple(edible), ashore)


def stalk_efforts(
    cards: Iterable[GardenerCard], garden: Garden, chips: tuple[Improvement, ...], gardener: Rule
) -> list[float]:
    beds, heights, efforts = _beds(garden.land), garden.heights, []
    for card in cards:
        own = beds[card.colour]
        efforts.append(_stalks_effort(card, own, chips, gardener, *compress(heights, own.own)))
    return efforts


@lru_cache(maxsize=8192)
def _stalks_effort(
    card: GardenerCard, beds: Beds, chips: tuple[Improvement, ...], gardener: Rule, *heights: int
) -> float:
    improvement = None if card.improvement == "any" else card.improvement
    new = SPECIAL_PLOT if improvement and improvement not in chips else NEW_PLOT
    watering = ASHORE if beds.ashore else 2 * CHANNEL
    new += _stalk(card, Plot(card.colour, improvement), 0, watering, chips)
    costs = sorted(
        (cost, cell)
        for (_, cell, plot, watering), height in zip(beds.plots, heights, strict=True)
        if (cost := _stalk(card, plot, height, watering, chips)) < new
    )[: card.stalks]
    effort = new * (card.stalks - len(costs))
    for index, (cost, cell) in enumerate(costs, 1):
        beside = any(other in neighbours(cell) for _, other in costs[index:])
        effort += cost * (SHARED if beside and gardener is Rule.GARDENER_NEIGHBOURS else 1)
    return effort


def meal_efforts(garden: Garden) -> Meals:
    """By colour, what the panda's next section costs, and each one after that."""
    beds, heights = _beds(garden.land).values(), garden.heights
    return tuple([_meal(*compress(heights, each.edible)) for each in beds])


@lru_cache(maxsize=4096)
def _meal(*stalks: int) -> tuple[float, float]:
    ready = 1 + SCARCE / max(1, len(stalks) - stalks.count(0))
    later = 1 + SCARCE + (REGROWTH if stalks else NEW_PLOT)
    return ready if any(stalks) else later, ready if sum(stalks) > 1 else later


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
        return stalk_efforts([card], garden, player.chips, state.rules.gardener)[0]
    return sections_effort(card.sections, player.eaten, meal_efforts(garden))


def within_reach(name: str, state: State, actions: int) -> bool:
    """Whether this many actions, the weather and the kept pieces may be enough for a card."""
    card, player, garden = CARDS[name], state.player, state.garden
    windy, weather = state.weather == "wind", state.phase == "weather"

    def times(action: Action) -> int:
        return actions if windy else min(actions, action not in state.actions)

    if isinstance(card, PandaCard):
        return sum(card.sections.minus(player.eaten)) <= times("panda") + weather
    plots, kept = times("plot") + (state.phase == "place"), player.channels + len(player.chips)
    if isinstance(card, PlotCard):
        if _lacking(card.pattern, garden.land) > plots:
            return False
        stride = NEW_PLOT
    else:  # the gardener can tend all the stalks of a grove at once
        stride = max(NEW_PLOT, SHARED * (1 + card.stalks))
        if _sections_off(card, garden) > 2 * times("gardener") + 2 * weather + times("panda"):
            return False
    return (
        card_effort(name, state) <= stride * (actions + weather + (state.phase == "place")) + kept
    )


@lru_cache(maxsize=1024)
def _lacking(pattern: Pattern, land: Land) -> int:
    """How many plots must be laid, at the least."""
    ways = _begun(pattern, frozenset([(cell, plot.colour) for cell, plot in land.laid]))
    open_ways = (lacking for cells, lacking in ways if len(cells - land.tiles) == lacking)
    return next(open_ways, len(pattern))


def _sections_off(card: GardenerCard, garden: Garden) -> int:
    """How far from its height the worst of the card's stalks is, at the least."""
    stalks = zip(garden.land.laid, garden.heights, strict=True)
    heights = [h or plot.growth for (_, plot), h in stalks if plot.colour == card.colour]
    off = (
        sorted([abs(card.height - height) for height in heights]) + [card.height - 2] * card.stalks
    )
    return sorted(off)[card.stalks - 1]


def may_help(state: State, move: Move) -> bool:
    """False for a chip that brings no water and goes on a colour that no gardener card wants."""
    if move.verb != "chip":
        return True
    land, (cell,) = state.garden.land, move.cells
    cards = [CARDS[name] for name in state.player.hand]
    wanted = [card.colour for card in cards if isinstance(card, GardenerCard)]
    waters = move.piece == "watershed" and cell not in land.water
    return waters or land.plots[cell].colour in wanted


def menu(garden: Garden) -> set[Colour]:
    """The colours that the panda can get at in one move."""
    heights = garden.heights
    return {colour for place, colour in _in_sight(garden.land, garden.panda) if heights[place]}


@lru_cache(maxsize=512)
def _in_sight(land: Land, panda: Cell) -> list[tuple[int, Colour]]:
    stops = [move.cells[0] for move in walks(land, "panda", panda) if move.cells[0] != POND]
    return [(land.order[at], land.plots[at].colour) for at in stops if land.plots[at].edible]
