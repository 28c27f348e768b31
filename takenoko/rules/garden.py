"""The garden as a value: where the plots and channels lie, what is wet, and what grows."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from .components import Improvement, Pattern, Plot
from .hexes import POND, Cell, Edge, neighbours

Source = Literal["pond", "channel", "watershed"]


class Land(Struct, frozen=True, dict=True, cache_hash=True):
    """Plots and channels. They change rarely, so what follows from them is worked out once."""

    laid: tuple[tuple[Cell, Plot], ...] = ()
    channels: frozenset[Edge] = frozenset()

    @cached_property
    def plots(self) -> Mapping[Cell, Plot]:
        return dict(self.laid)

    @cached_property
    def order(self) -> Mapping[Cell, int]:
        return {cell: index for index, cell in enumerate(self.plots)}

    @cached_property
    def tiles(self) -> frozenset[Cell]:
        """Every plot, and the pond."""
        return frozenset((POND, *self.plots))

    @cached_property
    def water(self) -> Mapping[Cell, Source]:
        """The irrigated plots, and where each gets its water."""
        shore, banks = neighbours(POND), {cell for side in self.channels for cell in side}
        water: dict[Cell, Source] = {}
        for cell, plot in self.laid:
            if cell in shore:
                water[cell] = "pond"
            elif plot.improvement == "watershed":
                water[cell] = "watershed"
            elif cell in banks:
                water[cell] = "channel"
        return water

    @cached_property
    def chips(self) -> tuple[Improvement | None, ...]:
        return tuple(plot.improvement for _, plot in self.laid if plot.chip)

    @cached_property
    def colours(self) -> Pattern:
        return frozenset((cell, plot.colour) for cell, plot in self.laid)

    @cached_property
    def wet_colours(self) -> Pattern:
        return frozenset((cell, self.plots[cell].colour) for cell in self.water)


class Garden(Struct, frozen=True, gc=False):
    land: Land = Land()
    heights: tuple[int, ...] = ()  # in the order the plots were laid
    panda: Cell = POND
    gardener: Cell = POND

    def height(self, cell: Cell) -> int:
        return self.heights[self.land.order[cell]]

    def with_height(self, cell: Cell, height: int) -> "Garden":
        heights = list(self.heights)
        heights[self.land.order[cell]] = height
        return replace(self, heights=tuple(heights))

    def with_plot(self, cell: Cell, plot: Plot) -> "Garden":
        """Lay a bare plot on an empty cell, or swap the plot on a taken one."""
        heights = self.heights if cell in self.land.plots else (*self.heights, 0)
        return replace(self, land=_with_plot(self.land, cell, plot), heights=heights)

    def with_channel(self, side: Edge) -> "Garden":
        return replace(self, land=_with_channel(self.land, side))


# Bots try the same plot or channel again and again, and then get a land that is worked out already.


@lru_cache(maxsize=512)
def _with_plot(land: Land, cell: Cell, plot: Plot) -> Land:
    return Land(tuple({**land.plots, cell: plot}.items()), land.channels)


@lru_cache(maxsize=512)
def _with_channel(land: Land, side: Edge) -> Land:
    return Land(land.laid, land.channels | {side})
