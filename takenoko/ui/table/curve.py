"""The review's curve, with a button over each turn. Fixed axes tell where the buttons go."""

from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from ...bots.coach import Review, percent
from ...draw.charts import Figure
from .macros import review_html

MARGIN = {"t": 32, "r": 16, "b": 42, "l": 50}  # pixels, in the order of CSS


class Strip(NamedTuple):
    """A round's share of the width."""

    number: int
    round: int
    chance: int
    left: float


class Mark(NamedTuple):
    number: int
    luck: bool
    left: float
    bottom: float


def figure(review: Review) -> Figure:
    layout, fixed = review.chart["layout"], {"automargin": False}
    axes = {
        "xaxis": layout["xaxis"] | fixed | {"range": _span(review)},
        "yaxis": layout["yaxis"] | fixed,
    }
    return review.chart | {"layout": layout | axes | {"margin": MARGIN | {"autoexpand": False}}}


def _span(review: Review) -> list[float]:
    xs = review.chart["data"][0]["x"] or [0]
    return [xs[0], max(xs[-1], xs[0] + 1)]


def buttons(review: Review) -> Markup:
    line, *marked = review.chart["data"]
    across, up = _span(review), review.chart["layout"]["yaxis"]["range"]
    rounds = groupby(zip(review.curve, line["x"], strict=True), lambda pair: pair[0].round)
    firsts = (next(points) for _, points in rounds)
    strips = [Strip(p.number, p.round, percent(p.chance), _share(x, across)) for p, x in firsts]
    luck = {turn.number for turn in review.turning if turn.kind == "luck"}
    marks = [
        Mark(number, number in luck, _share(x, across), _share(y, up))
        for trace in marked
        for number, x, y in zip(trace["customdata"], trace["x"], trace["y"], strict=True)
    ]
    return review_html(review.lang, "curve", strips, marks, MARGIN.values())


def _share(value: float, span: list[float]) -> float:
    low, high = span
    return round(100 * (value - low) / (high - low), 1)
