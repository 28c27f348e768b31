"""The garden as a plain-dict Plotly figure."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..explain.labels import labels
from ..rules.garden import Garden
from ..rules.hexes import POND, Cell, neighbours
from ..rules.state import State
from .geometry import Point, centre, corners
from .sprites import address, plot_sprite

Figure = dict[str, Any]
Shape = dict[str, Any]
Image = dict[str, Any]

UNIT = 40  # widths and fonts are for this many pixels to a hex radius; the browser rescales them
LAWN = "#4a6b57"  # behind the garden
MIN_REACH = 2.9  # a young garden is not blown up to fill the board
LABEL_LIFT = 0.54  # above the middle of its plot
_IMAGE: dict[str, Any] = {"xref": "x", "yref": "y", "sizex": 2, "sizey": 2, "layer": "below"}


def picture(sprite: str, at: Point, size: float = 0, **more: Any) -> Image:
    """An image, by default of a hex's size. It names its sprite, which is sent only once."""
    half = (size or _IMAGE["sizex"]) / 2
    image = {"source": sprite, "x": round(at[0] - half, 2), "y": round(at[1] + half, 2)}
    return image | ({"sizex": size, "sizey": size} if size else {}) | more


def _figures(garden: Garden) -> list[Image]:
    spots: dict[str, tuple[float, float, float]]
    if garden.panda != garden.gardener:
        spots = {"gardener": (0.3, -0.06, 0.95), "panda": (0.3, -0.06, 0.95)}
    elif garden.panda == POND:
        spots = {"gardener": (0.4, -0.08, 0.95), "panda": (-0.38, -0.08, 0.95)}
    else:
        spots = {"gardener": (0.52, 0, 0.72), "panda": (0.06, -0.04, 0.72)}
    images = []
    for figure, (right, up, size) in spots.items():
        cell = getattr(garden, figure)
        x, y = centre(cell)
        if cell == POND and garden.panda != garden.gardener:
            right, up = 0, -0.1
        images.append(picture(figure, (x + right, y + up), size, layer="above", name=figure))
    return images


def strokes(paths: Iterable[Sequence[Point]], *pens: tuple[str, float]) -> list[Shape]:
    """The paths, drawn over again in each colour and width: above tiles, and below labels."""
    path = "".join("M" + "L".join(f"{x:g},{y:g}" for x, y in points) for points in paths)
    shape = {"type": "path", "layer": "between", "path": path}
    return [shape | {"line": {"color": colour, "width": width}} for colour, width in pens if path]


def texts(at: Sequence[Point], words: Iterable[str], size: float, colour: Any) -> dict[str, Any]:
    """Words centred on points, in one colour or in a list with one for each."""
    return {
        "type": "scatter",
        "mode": "text",
        "x": [round(x, 2) for x, _ in at],
        "y": [round(y, 2) for _, y in at],
        "text": list(words),
        "textfont": {"size": size, "color": colour, "weight": 700, "family": "sans-serif"},
    }


def _labels(state: State) -> dict[str, Any]:
    shown, tiles = labels(state), state.garden.land.tiles
    colours = ["#20241d" if cell in tiles else "#fff" for cell in shown]
    lifts = (0.46 if cell == POND else LABEL_LIFT * (cell in tiles) for cell in shown)
    at = [(x, y + lift) for (x, y), lift in zip(map(centre, shown), lifts, strict=True)]
    return texts(at, shown.values(), 16, colours)


def _axis(values: Sequence[float], margin: float, least: float) -> dict[str, Any]:
    mid, reach = (min(values) + max(values)) / 2, (max(values) - min(values)) / 2 + margin
    reach = max(reach, least)
    return {"range": [round(mid - reach, 2), round(mid + reach, 2)], "visible": False}


def garden_figure(
    state: State, also: Iterable[Cell] = (), least: float = MIN_REACH, *, all_dry: bool = False
) -> Figure:
    """The garden, fitted to its tiles, its open sites and `also`, and reaching `least` each way."""
    garden, land = state.garden, state.garden.land
    images = [picture("pond", centre(POND))]
    places = neighbours(POND).union(labels(state))
    images += [picture("shore", centre(cell)) for cell in sorted(places - land.tiles)]
    for (cell, plot), height in zip(land.laid, garden.heights, strict=True):
        wet = cell in land.water and not all_dry
        images.append(picture(plot_sprite(plot, wet=wet, height=height), centre(cell)))
    channels = [corners(side) for side in sorted(land.channels)]
    xs, ys = zip(*map(centre, (*places, *also)), strict=True)
    return {
        "data": [_labels(state)],
        "layout": {
            "shapes": strokes(channels, ("#14578a", 10), ("#5cc2ff", 5.5)),
            "images": images + _figures(garden),
            "template": {"layout": {"imagedefaults": _IMAGE}},
            "xaxis": _axis(xs, 1.0, least),
            "yaxis": _axis(ys, 1.12, least),
            "margin": {"l": 0, "r": 0, "t": 0, "b": 0},
            "showlegend": False,
            "hovermode": False,
            "paper_bgcolor": "rgba(0,0,0,0)",
            "plot_bgcolor": "rgba(0,0,0,0)",
            "meta": {"unit": UNIT},
        },
    }


def spans(figure: Figure) -> tuple[float, float]:
    """The width and the height, in hex radii."""
    (left, right), (bottom, top) = (figure["layout"][axis]["range"] for axis in ("xaxis", "yaxis"))
    return right - left, top - bottom


def standalone(state: State) -> Any:
    """The garden as a `go.Figure` that carries its own pictures."""
    from plotly.graph_objects import Figure  # slow to import

    figure = garden_figure(state)
    layout = figure["layout"]
    for image in layout["images"]:
        image["source"] = address(image["source"])
    layout["width"], layout["height"] = (round(span * UNIT) for span in spans(figure))
    layout["yaxis"]["scaleanchor"], layout["paper_bgcolor"] = "x", LAWN
    return Figure(figure)
