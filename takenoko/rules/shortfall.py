"""What an unmet card still lacks, and where in the garden it is closest."""

from functools import lru_cache
from itertools import filterfalse

from .components import CARDS, GardenerCard, Pattern, PlotCard, Sections
from .garden import Garden, Land
from .goals import find_pattern, fitting_plots, placements, proof, turnings
from .hexes import Cell, mirrored
from .rulebook import Event, Rule


def card_status(name: str, garden: Garden, eaten: Sections) -> Event:
    """How a card stands; the event's cells are where it is met, or closest to it."""
    card, cells = CARDS[name], proof(name, garden, eaten)
    if cells is not None:
        return Event("goal-met", Rule.CLAIM_ANY_TIME, cells)
    if isinstance(card, PlotCard):
        return _pattern_lacks(card.pattern, garden.land)
    if isinstance(card, GardenerCard):
        return _stalks_lack(card, garden)
    missing = card.sections.minus(eaten)
    return Event("lacks-sections", Rule.PANDA_CARD, (), {"sections": missing})


@lru_cache(maxsize=256)
def closest_placement(pattern: Pattern, land: Land) -> Pattern | None:
    """The unblocked placement with the fewest plots to lay, and then to irrigate."""
    begun = (
        placement
        for cell, plot in land.laid
        for placement in placements(pattern, cell, plot.colour)
        if land.tiles.isdisjoint([cell for cell, _ in placement - land.colours])
    )
    return min(
        begun, key=lambda p: (len(p - land.colours), len(p - land.wet_colours)), default=None
    )


def _cells(pattern: Pattern) -> tuple[Cell, ...]:
    return tuple(sorted(cell for cell, _ in pattern))


def mirror_image(pattern: Pattern, plots: Pattern) -> tuple[Cell, ...] | None:
    """Where the mirror image lies, for the patterns that differ from theirs."""
    image = frozenset((mirrored(cell), colour) for cell, colour in pattern)
    symmetric = any(find_pattern(image, turning) for turning in turnings(pattern))
    return None if symmetric else find_pattern(image, plots)


@lru_cache(maxsize=256)
def _pattern_lacks(pattern: Pattern, land: Land) -> Event:
    best = closest_placement(pattern, land)
    missing = (best - land.colours) if best else pattern
    laid = (best - missing) if best else frozenset()
    dry = _cells(laid - land.wet_colours)
    if not missing:
        return Event("lacks-water", Rule.PATTERN_IRRIGATED, _cells(laid), {"dry": dry})
    colours = Sections()
    for _, colour in missing:
        colours = colours.plus(colour, 1)
    facts = {"missing": colours, "plots": _cells(laid), "dry": dry}
    kind = "lacks-plots-and-water" if dry else "lacks-plots" if best else "lacks-pattern"
    lack = Event(kind, Rule.PLOT_CARD, _cells(best or frozenset()), facts)
    if image := mirror_image(pattern, land.colours):
        mirror = facts | {"image": image, "why": lack}
        return Event("lacks-mirrored", Rule.PATTERN_TURNING, image, mirror)
    if blocked := _blocked(pattern, land, len(missing)):
        return Event(
            "lacks-room", Rule.PLOT_CARD, lack.cells, facts | {"blocked": blocked, "why": lack}
        )
    return lack


def _blocked(pattern: Pattern, land: Land, missing: int) -> tuple[Cell, ...]:
    """The plots of a placement that looks closer than the closest, but has a tile in its way."""
    begun = (p for cell, plot in land.laid for p in placements(pattern, cell, plot.colour))
    fullest = max((p & land.colours for p in begun), key=len, default=frozenset())
    return _cells(fullest) if len(fullest) > max(len(pattern) - missing, 1) else ()


def closest_stalks(card: GardenerCard, garden: Garden) -> list[Cell]:
    """The fitting plots that are nearest the card's height, as many as it wants."""

    def gap(cell: Cell) -> tuple[int, bool]:
        return abs(card.height - garden.height(cell)), cell not in garden.land.water

    def stuck(cell: Cell) -> bool:
        """Too tall for good, since the panda cannot eat it down."""
        return not garden.land.plots[cell].edible and garden.height(cell) > card.height

    return sorted(filterfalse(stuck, fitting_plots(card, garden.land)), key=gap)[: card.stalks]


def _stalks_lack(card: GardenerCard, garden: Garden) -> Event:
    cells = tuple(closest_stalks(card, garden))
    facts = {"colour": card.colour, "chip": card.improvement or "none"}
    if card.stalks > 1:
        done = [cell for cell in cells if garden.height(cell) == card.height]
        near = [cell for cell in cells if cell not in done]
        tall = [cell for cell in near if garden.height(cell) > card.height]
        short = [cell for cell in near if cell not in tall]
        counts = {"count": card.stalks - len(done), "short": short, "tall": tall}
        if tall:
            kind = "lacks-grove-uneven" if short else "lacks-grove-tall"
        else:
            kind = "lacks-grove-near" if short else "lacks-grove"
        return Event(kind, Rule.GROVE_CARD, cells, facts | counts)
    if not cells:
        return Event("lacks-stalk-plot", Rule.STALK_CARD, (), facts)
    (cell,) = cells
    kind = "lacks-height" if cell in garden.land.water else "lacks-height-and-water"
    count = card.height - garden.height(cell)
    return Event(kind, Rule.GARDENER_CARD, cells, facts | {"at": cell, "count": count})
