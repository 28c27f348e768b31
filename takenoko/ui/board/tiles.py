"""The board in words: all that the picture of a tile shows."""

from functools import lru_cache

from ...draw.geometry import centre
from ...explain.catalogue import catalogue
from ...explain.labels import tile_labels
from ...explain.sentences import Narrator, plot_title
from ...rules.garden import Garden
from ...rules.hexes import Cell
from ..parts.scene import Spot


def describe(narrator: Narrator, cell: Cell) -> str:
    garden, say = narrator.state.garden, narrator.words.say
    if cell in garden.land.tiles:
        return _tile(garden, cell, narrator.lang)
    label = narrator.labels.get(cell)
    return say("ui-site", label=label) if label else say("no-tile")


@lru_cache(maxsize=16)
def tile_spots(garden: Garden, lang: str) -> tuple[Spot, ...]:
    return tuple(Spot(centre(cell), _tile(garden, cell, lang)) for cell in tile_labels(garden.land))


def _tile(garden: Garden, cell: Cell, lang: str) -> str:
    land, say = garden.land, catalogue(lang).say
    if plot := land.plots.get(cell):
        label, source = tile_labels(land)[cell], land.water.get(cell, "none")
        title, height = plot_title(plot, lang), garden.height(cell)
        text = say("ui-plot", label=label, plot=title, source=source, height=height)
    else:
        text = say("ui-pond")
    panda, gardener = garden.panda == cell, garden.gardener == cell
    who = "both" if panda and gardener else "panda" if panda else "gardener" if gardener else ""
    return f"{text} {say('ui-standing', who=who)}" if who else text
