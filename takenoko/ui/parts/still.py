"""A screen as a still picture, which a notebook stores beside the widget."""

from msgspec.structs import replace

from ...draw.figure import Figure
from ...draw.picture import NOTHING, Picture, fitting_scale
from ...explain.catalogue import catalogue
from ...results.result import Result


def still_of(words: Result, figure: Figure | None, lang: str) -> Result:
    say = catalogue(lang).say
    picture = Picture(figure, NOTHING, fitting_scale(figure)) if figure else None
    return replace(
        words, picture=picture, alt=say("ui-still"), note=say("ui-run-the-cell"), lang=lang
    )
