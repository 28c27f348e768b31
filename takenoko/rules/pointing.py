"""Whether the very plots that a player points at meet a card, and if not, why."""

from collections.abc import Sequence

from .components import GardenerCard, Pattern, PlotCard
from .garden import Garden, Land
from .goals import find_pattern, fitting_plots, goal_rule
from .hexes import Cell
from .rulebook import Event, Rule
from .shortfall import mirror_image


def plots_wanted(card: PlotCard | GardenerCard) -> int:
    return len(card.pattern) if isinstance(card, PlotCard) else card.stalks


def pointed_status(card: PlotCard | GardenerCard, garden: Garden, cells: Sequence[Cell]) -> Event:
    """The first thing that is wrong with these plots, which are no more than the card wants."""
    cells, lacking = tuple(cells), plots_wanted(card) - len(cells)
    rule = goal_rule(card)
    colours = {c for _, c in card.pattern} if isinstance(card, PlotCard) else {card.colour}
    for cell in cells:
        if (colour := garden.land.plots[cell].colour) not in colours:
            return Event("pointed-colour", rule, (cell,), {"at": cell, "colour": colour})
        if isinstance(card, GardenerCard) and (fault := _stalk_fault(card, garden, cell)):
            return fault
    if lacking:
        return Event("pointed-few", rule, cells, {"plots": cells, "count": lacking})
    if isinstance(card, PlotCard) and (fault := _pattern_fault(card.pattern, garden.land, cells)):
        return fault
    return Event("pointed-met", rule, cells, {"plots": cells})


def _stalk_fault(card: GardenerCard, garden: Garden, cell: Cell) -> Event | None:
    if cell not in fitting_plots(card, garden.land):
        has = garden.land.plots[cell]
        facts = {"at": cell, "plot": has, "chip": card.improvement or "none"}
        return Event("pointed-improvement", goal_rule(card), (cell,), facts)
    if (height := garden.height(cell)) != card.height:
        heights = {"at": cell, "count": height, "wanted": card.height}
        return Event("pointed-height", goal_rule(card), (cell,), heights)
    return None


def _pattern_fault(pattern: Pattern, land: Land, cells: tuple[Cell, ...]) -> Event | None:
    plots = frozenset(plot for plot in land.colours if plot[0] in cells)
    if mirror_image(pattern, plots):
        return Event("pointed-mirrored", Rule.PATTERN_TURNING, cells, {"plots": cells})
    if not find_pattern(pattern, plots):
        return Event("pointed-shape", Rule.PLOT_CARD, cells, {"plots": cells})
    if dry := tuple(sorted(cell for cell, _ in plots - land.wet_colours)):
        return Event("lacks-water", Rule.PATTERN_IRRIGATED, dry, {"dry": dry})
    return None
