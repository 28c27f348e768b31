"""How bamboo grows and is eaten, whatever move brought it about."""

from msgspec.structs import replace

from .components import MAX_HEIGHT
from .garden import Garden, Land
from .hexes import POND, Cell, ends
from .rulebook import Event, Refusal, Rule
from .state import State


def water_report(land: Land, cell: Cell) -> Event:
    """Why a plot is wet or dry."""
    source = land.water.get(cell)
    if source:
        rule = Rule.WATERSHED if source == "watershed" else Rule.IRRIGATION
        return Event("wet", rule, (cell,), {"at": cell, "source": source})
    if any(cell in ends(side) for side in land.channels):
        return Event("dry-corner", Rule.CHANNEL_CORNER, (cell,), {"at": cell})
    return Event("dry", Rule.IRRIGATION, (cell,), {"at": cell})


def growth_fault(garden: Garden, cell: Cell) -> Refusal | None:
    """Why nothing can grow on a tile."""
    if cell == POND:
        return Event("pond-barren", Rule.POND_BARREN, (cell,))
    if cell not in garden.land.water:
        return Event("too-dry", Rule.GROWTH_NEEDS_WATER, (cell,), {"at": cell})
    if garden.height(cell) == MAX_HEIGHT:
        return Event("too-tall", Rule.MAX_HEIGHT, (cell,), {"at": cell})
    return None


def grow(garden: Garden, cell: Cell, events: list[Event], rule: Rule = Rule.GROWTH) -> Garden:
    """Grow a tile if it can; `rule` is what makes it grow."""
    if fault := growth_fault(garden, cell):
        events.append(fault)
        return garden
    plot, before = garden.land.plots[cell], garden.height(cell)
    height = min(before + plot.growth, MAX_HEIGHT)
    facts = {"at": cell, "colour": plot.colour, "count": height - before, "height": height}
    events.append(Event("grew", rule, (cell,), facts))
    if height - before > 1:
        events.append(Event("fertilized", Rule.FERTILIZER, (cell,), facts))
    elif plot.growth > 1:
        events.append(Event("fertilizer-capped", Rule.MAX_HEIGHT, (cell,), facts))
    return garden.with_height(cell, height)


def feed_panda(state: State, cell: Cell, events: list[Event]) -> State:
    """Put the panda on a tile, where it eats if it can."""
    garden = replace(state.garden, panda=cell)
    plot = garden.land.plots.get(cell)
    if not plot or not garden.height(cell):
        events.append(Event("nothing-to-eat", Rule.PANDA_EATS, (cell,), {"at": cell}))
    elif not plot.edible:
        events.append(Event("enclosed", Rule.ENCLOSURE, (cell,), {"at": cell}))
    else:
        events.append(Event("ate", Rule.PANDA_EATS, (cell,), {"at": cell, "colour": plot.colour}))
        garden = garden.with_height(cell, garden.height(cell) - 1)
        state = state.with_player(eaten=state.player.eaten.plus(plot.colour, 1))
    return replace(state, garden=garden)
