"""A result in the forms that notebooks show."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ..draw.sprites import BADGES, address, data_url
from ..draw.still import size, still
from ..explain.catalogue import catalogue
from .folding import folding
from .poster import poster
from .result import TONES, Result


@cache
def _template() -> Any:
    from jinja2 import StrictUndefined, Template  # slow to import

    source = Path(__file__).with_name("result.html").read_text(encoding="utf-8")
    one_line = "".join(line.strip() for line in source.splitlines())
    return Template(one_line, autoescape=True, undefined=StrictUndefined)


def html(result: Result) -> str:
    """Only what JupyterLab keeps of an untrusted notebook: inline styles, and SVG in an `img`."""
    picture = result.picture
    markup: str = _template().render(
        result=result,
        picture=picture and (data_url(still(picture)), *size(picture)),
        folding=folding(result),
        tone=TONES[result.tone],
        mark=BADGES["mark"],
        say=catalogue(result.lang).say,
        address=address,
        more=[(other.heading, html(replace(other, heading=""))) for other in result.more],
    )
    return markup


def stored(result: Result) -> dict[str, Any]:
    """The forms that a notebook keeps. Each is whole, since a viewer shows only one."""
    return {"text/plain": result.text, "text/html": html(result), "image/svg+xml": poster(result)}


def bundle(result: Result) -> dict[str, Any]:
    """The mime bundle of a result: with a kernel, its board is live."""
    from ..ui.widget.result_view import live

    forms = stored(result)
    return forms | live(result.picture, forms["text/html"]) if result.picture else forms
