"""A picture as SVG, drawn from its figure the way Plotly draws it."""

from collections.abc import Iterator
from html import escape
from typing import Any

from .figure import LAWN, UNIT
from .picture import Picture
from .sprites import definitions

FIT = 400, 280  # pixels: a picture is scaled to fit in this,
LEAST_SCALE = 23  # unless a hex's radius would be fewer pixels than this
LEAST_FONT = 11


def _n(length: float) -> str:
    return f"{round(length * UNIT, 1) + 0:g}"


def _spans(picture: Picture) -> list[float]:
    ranges = (picture.figure["layout"][axis]["range"] for axis in ("xaxis", "yaxis"))
    return [high - low for low, high in ranges]


def _scale(picture: Picture) -> float:
    fitting = (pixels / span for pixels, span in zip(FIT, _spans(picture), strict=True))
    return max(min(fitting), LEAST_SCALE)


def size(picture: Picture) -> tuple[int, int]:
    """The width and height in pixels."""
    width, height = (round(span * _scale(picture)) for span in _spans(picture))
    return width, height


def _image(image: dict[str, Any]) -> str:
    box = f'x="{_n(image["x"])}" y="{_n(-image["y"])}"'
    box += f' width="{_n(image["sizex"])}" height="{_n(image["sizey"])}"'
    faded = f' opacity="{image["opacity"]}"' if "opacity" in image else ""
    return f'<use href="#{image["source"]}" {box}{faded}/>'


def _lines(trace: dict[str, Any]) -> str:
    path, pen = "", "M"
    for x, y in zip(trace["x"], trace["y"], strict=True):
        if x is not None:
            path += f"{pen}{_n(x)} {_n(-y)}"
        pen = "M" if x is None else "L"
    paint = f'stroke="{trace["line"]["color"]}" stroke-width="{trace["line"]["width"]}"'
    return f'<path d="{path}" fill="none" {paint} stroke-miterlimit="2"/>' if path else ""


def _texts(trace: dict[str, Any], least: float) -> Iterator[str]:
    font = trace["textfont"]
    height = max(font["size"], least)
    colours = (
        font["color"] if isinstance(font["color"], list) else [font["color"]] * len(trace["x"])
    )
    yield (
        f'<g font-family="{font["family"]}" font-size="{height:.1f}"'
        f' font-weight="{font["weight"]}" text-anchor="middle">'
    )
    for x, y, text, colour in zip(trace["x"], trace["y"], trace["text"], colours, strict=True):
        baseline = _n(0.35 * height / UNIT - y)
        yield f'<text x="{_n(x)}" y="{baseline}" fill="{colour}">{escape(text)}</text>'
    yield "</g>"


def still(picture: Picture) -> str:
    """An SVG document. Of a figure it draws the images, the line traces and the text traces."""
    layout, least = picture.figure["layout"], LEAST_FONT * UNIT / _scale(picture)
    images = [layout["template"]["layout"]["imagedefaults"] | image for image in layout["images"]]
    left, top = _n(layout["xaxis"]["range"][0]), _n(-layout["yaxis"]["range"][1])
    (across, down), (width, height) = map(_n, _spans(picture)), size(picture)
    parts = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"',
        f' viewBox="{left} {top} {across} {down}">',
        definitions(image["source"] for image in images),
        f'<rect x="{left}" y="{top}" width="{across}" height="{down}" rx="8" fill="{LAWN}"/>',
        *(_image(image) for image in images if image["layer"] == "below"),
        *(
            _lines(trace) if trace["mode"] == "lines" else "".join(_texts(trace, least))
            for trace in picture.figure["data"]
        ),
        *(_image(image) for image in images if image["layer"] == "above"),
        "</svg>",
    )
    return "".join(parts)
