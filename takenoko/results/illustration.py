"""A result's picture, and that picture in words."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..draw.overlay import Overlay
from ..draw.picture import NOTHING, picture_of
from ..draw.tray import Shelf
from ..explain.sentences import Narrator, plot_title
from ..rules.state import State
from .result import Result


def describe(state: State, lang: str) -> str:
    """The garden, for someone who cannot see it."""
    narrator, garden = Narrator(state, lang=lang), state.garden
    land, words = garden.land, narrator.words
    figures = {"panda": narrator.place(garden.panda), "gardener": narrator.place(garden.gardener)}
    said = [words.say("result-alt-garden", count=len(land.plots), **figures)]
    said += (
        words.say(
            "result-alt-plot",
            label=narrator.labels[cell],
            plot=plot_title(plot, lang),
            source=land.water.get(cell, "none"),
            height=garden.height(cell),
        )
        for cell, plot in land.laid
    )
    said += (
        words.say("result-alt-channel", plots=narrator.places(side))
        for side in sorted(land.channels)
    )
    return " ".join(said)


def illustrated(
    result: Result, state: State, overlay: Overlay = NOTHING, tray: Iterable[Shelf] = ()
) -> Result:
    """The result with a picture of a garden, and the alternative text for that."""
    picture = picture_of(state, overlay, tray, result.lang)
    return replace(result, picture=picture, alt=describe(state, result.lang))
