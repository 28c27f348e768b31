"""A picture as SVG, drawn from its figure the way Plotly draws it."""

from collections.abc import Iterable, Iterator
from html import escape
from typing import Any

from .figure import LAWN, UNIT, Shape, spans
from .picture import Picture
from .sprites import definitions, placed

RADIUS = 100  # of a hex, in the SVG as in the sprites
LEAST_FONT = 11  # pixels


def size(picture: Picture) -> tuple[int, int]:
    """The width and the height, in pixels."""
    width, height = (round(span * picture.scale) for span in spans(picture.figure))
    return width, height


def _n(length: float) -> int:
    return round(length * RADIUS)


def _image(image: dict[str, Any]) -> str:
    faded = f' opacity="{image["opacity"]}"' if "opacity" in image else ""
    box = _n(image["sizex"]), _n(image["sizey"])
    return placed(image["source"], _n(image["x"]), _n(-image["y"]), box, faded)


def _shape(shape: Shape) -> str:
    paint = f'fill="{shape.get("fillcolor", "none")}" stroke="{shape["line"]["color"]}"'
    paint += f' stroke-width="{shape["line"]["width"] / UNIT:.3g}"'
    return f'<path d="{shape["path"]}" transform="scale({RADIUS} -{RADIUS})" {paint}/>'


def _texts(trace: dict[str, Any], least: float) -> Iterator[str]:
    font = trace["textfont"]
    height = max(font["size"] / UNIT, least)
    colours = (
        font["color"] if isinstance(font["color"], list) else [font["color"]] * len(trace["x"])
    )
    yield (
        f'<g font-family="{font["family"]}" font-size="{_n(height)}"'
        f' font-weight="{font["weight"]}" text-anchor="middle">'
    )
    for x, y, text, colour in zip(trace["x"], trace["y"], trace["text"], colours, strict=True):
        baseline = _n(0.35 * height - y)
        yield f'<text x="{_n(x)}" y="{baseline}" fill="{colour}">{escape(text)}</text>'
    yield "</g>"


def still(picture: Picture, also: Iterable[str] = ()) -> str:
    """An SVG document. Of a figure it draws the images, the shapes and the text traces.

    It defines the sprites in `also` too, for a larger SVG that it is part of.
    """
    layout, least = picture.figure["layout"], LEAST_FONT / picture.scale
    images = [layout["template"]["layout"]["imagedefaults"] | image for image in layout["images"]]
    left, top = _n(layout["xaxis"]["range"][0]), _n(-layout["yaxis"]["range"][1])
    (across, down), (width, height) = map(_n, spans(picture.figure)), size(picture)
    parts = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"',
        f' viewBox="{left} {top} {across} {down}">',
        definitions([*(image["source"] for image in images), *also]),
        f'<rect x="{left}" y="{top}" width="{across}" height="{down}" rx="20" fill="{LAWN}"/>',
        *(_image(image) for image in images if image["layer"] == "below"),
        *map(_shape, layout["shapes"]),
        *(text for trace in picture.figure["data"] for text in _texts(trace, least)),
        *(_image(image) for image in images if image["layer"] == "above"),
        "</svg>",
    )
    return "".join(parts)
