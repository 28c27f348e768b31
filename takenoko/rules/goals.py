"""Whether a card's goal is met, and by which plots."""

from functools import cache, lru_cache
from operator import ge

from .components import CARDS, GardenerCard, PandaCard, Pattern, PlotCard, Sections
from .garden import Garden, Land
from .hexes import Cell, turned
from .rulebook import Rule


def goal_rule(card: PlotCard | GardenerCard | PandaCard) -> Rule:
    if isinstance(card, PlotCard):
        return Rule.PLOT_CARD
    if isinstance(card, PandaCard):
        return Rule.PANDA_CARD
    return Rule.STALK_CARD if card.stalks == 1 else Rule.GROVE_CARD


@cache
def turnings(pattern: Pattern) -> tuple[Pattern, ...]:
    """The pattern turned each of the six ways, never mirrored."""
    found = [pattern]
    while len(found) < 6:
        found.append(frozenset((turned(cell), colour) for cell, colour in found[-1]))
    return tuple(found)


@lru_cache(maxsize=16384)
def placements(pattern: Pattern, cell: Cell, colour: str) -> tuple[Pattern, ...]:
    """Every way to lay the pattern so that it wants this colour on this cell."""
    found = (
        frozenset((Cell(c.q + cell.q - pin.q, c.r + cell.r - pin.r), shade) for c, shade in turning)
        for turning in turnings(pattern)
        for pin, wanted in sorted(turning)
        if wanted == colour
    )
    return tuple(dict.fromkeys(found))


@lru_cache(maxsize=512)
def find_pattern(pattern: Pattern, plots: Pattern) -> tuple[Cell, ...] | None:
    """Where the pattern lies among these plots."""
    colour = min(pattern)[1]
    for cell in sorted(cell for cell, shade in plots if shade == colour):
        for placement in filter(plots.issuperset, placements(pattern, cell, colour)):
            return tuple(sorted(cell for cell, _ in placement))
    return None


@lru_cache(maxsize=256)
def fitting_plots(card: GardenerCard, land: Land) -> tuple[Cell, ...]:
    """The plots with the colour and the improvement that a gardener card shows."""
    return tuple(
        cell
        for cell, plot in land.laid
        if plot.colour == card.colour and card.improvement in ("any", plot.improvement)
    )


def proof(name: str, garden: Garden, eaten: Sections) -> tuple[Cell, ...] | None:
    """The plots that meet a card (none for a panda card), or None if it is not met."""
    card = CARDS[name]
    if isinstance(card, PlotCard):
        return find_pattern(card.pattern, garden.land.wet_colours)
    if isinstance(card, GardenerCard):
        stalks = [c for c in fitting_plots(card, garden.land) if garden.height(c) == card.height]
        return tuple(stalks[: card.stalks]) if len(stalks) >= card.stalks else None
    return () if all(map(ge, eaten, card.sections)) else None


def is_met(name: str, garden: Garden, eaten: Sections) -> bool:
    return proof(name, garden, eaten) is not None


@lru_cache(maxsize=256)
def met_cards(
    hand: tuple[str, ...], land: Land, heights: tuple[int, ...], eaten: Sections
) -> tuple[str, ...]:
    """Each met card once. It takes only what a goal depends on, which most moves leave alone."""
    garden = Garden(land, heights)
    return tuple([card for card in dict.fromkeys(hand) if is_met(card, garden, eaten)])
