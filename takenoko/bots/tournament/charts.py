"""Estimates as bars with their intervals: in Plotly, and as a picture where Plotly cannot run."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from math import isfinite
from textwrap import wrap
from typing import Any, NamedTuple

from msgspec import Struct

from ...draw.charts import GRID, INK, SEAT_COLOURS, Figure, as_text, axis, layout
from ...draw.sprites import data_url
from ...explain.catalogue import DEFAULT_LANGUAGE, catalogue, complaint
from ...formats.arguments import checked
from .estimates import Estimate

WIDTH, ROW, LEADING = 640, 44, 20  # pixels
TITLE_COLUMNS = 36  # what a phone has room for
MARK = SEAT_COLOURS[1]


class Bar(NamedTuple):
    name: str
    note: str  # its numbers, as text
    estimate: Estimate
    colour: str = SEAT_COLOURS[0]
    expected: float | None = None


class Chart(Struct, frozen=True):
    title: str
    bars: Sequence[Bar]
    percent: bool
    caption: str = ""  # under the axis

    def __repr__(self) -> str:
        return "\n".join((self.title, *(f"{bar.name}: {bar.note}" for bar in self.bars)))

    def figure(self) -> Any:
        """The chart as a `plotly.graph_objects.Figure`."""
        from plotly.graph_objects import Figure as PlotlyFigure

        return PlotlyFigure(self._plotly())

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        svg, alt = self._svg(), escape(repr(self))
        live = self._plotly() | {"config": {"displayModeBar": False}}
        return {
            "text/plain": repr(self),
            "text/html": f'<img src="{data_url(svg)}" alt="{alt}" style="max-width:100%">',
            "image/svg+xml": svg,
            "application/vnd.plotly.v1+json": live,
        }

    def _span(self) -> tuple[float, float]:
        ends = [0, *(end for bar in self.bars for end in (*bar.estimate, bar.expected or 0))]
        if self.percent and min(ends) >= 0:
            return 0, max(101, *ends)
        room = (max(ends) - min(ends)) / 30 or 1
        return min(ends) - room, max(ends) + room

    def _plotly(self) -> Figure:
        rows, found = list(range(len(self.bars))), [bar.estimate for bar in self.bars]
        bars = {
            "type": "bar",
            "orientation": "h",
            "x": [each.value for each in found],
            "y": rows,
            "width": 0.55,
            "marker": {"color": [bar.colour for bar in self.bars], "opacity": 0.6},
            "error_x": {
                "array": [each.high - each.value for each in found],
                "arrayminus": [each.value - each.low for each in found],
                "color": INK,
                "width": 6,
            },
            "hoverinfo": "skip",
        }
        line = {"type": "line", "line": {"color": MARK, "width": 2}}
        marks = [
            line | {"x0": bar.expected, "x1": bar.expected, "y0": row - 0.5, "y1": row + 0.5}
            for row, bar in enumerate(self.bars)
            if bar.expected is not None
        ]
        names = [f"<b>{as_text(bar.name)}</b><br>{as_text(bar.note)}" for bar in self.bars]
        rows_axis = {"tickvals": rows, "ticktext": names, "ticklabelstandoff": 8}
        title = wrap(self.title, TITLE_COLUMNS)
        top = LEADING * (len(title) + 1)
        return {
            "data": [bars],
            "layout": layout(
                title={"text": "<br>".join(map(as_text, title)), "font": {"size": 15}}
                | {"y": 1, "yanchor": "top", "pad": {"t": LEADING}},
                margin={"l": 10, "r": 10, "t": top, "b": 10},
                height=top + 60 + ROW * len(rows),
                shapes=marks,
                xaxis=axis(self.caption, range=self._span()),
                yaxis=axis("", range=[len(rows) - 0.5, -0.5], showgrid=False, **rows_axis),
            ),
        }

    def _svg(self) -> str:
        height = 3 * LEADING + ROW * len(self.bars)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}"'
            f' viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="13" fill="{INK}">'
            f'<text x="4" y="{LEADING}" font-size="15">{escape(self.title)}</text>'
            f"{''.join(self._drawn_bars())}</svg>"
        )

    def _drawn_bars(self) -> Iterator[str]:
        """Each bar has its numbers beside it, so the picture needs no scale."""
        least, most = self._span()
        left = min(WIDTH // 2, 24 + 8 * max(max(len(b.name), len(b.note)) for b in self.bars))

        def x(value: float) -> int:
            return round(left + (WIDTH - 4 - left) * (value - least) / (most - least))

        def stroke(path: str, colour: str, width: int, opacity: float = 1) -> str:
            paint = f'stroke="{colour}" stroke-width="{width}" opacity="{opacity}"'
            return f'<path d="{path}" {paint}/>'

        for row, (name, note, (value, low, high), colour, expected) in enumerate(self.bars):
            y = 2 * LEADING + ROW * row + ROW // 2
            text = f'<text x="{left - 8}" text-anchor="end"'
            yield f'{text} y="{y - 3}" font-weight="700">{escape(name)}</text>'
            yield f'{text} y="{y + 13}">{escape(note)}</text>'
            yield stroke(f"M{left} {y}H{WIDTH - 4}", GRID, 24, 0.5)
            yield stroke(f"M{x(0)} {y}H{x(value)}", colour, 24, 0.6)
            yield stroke(f"M{x(low)} {y - 6}v12m0 -6H{x(high)}m0 -6v12", INK, 2)
            if expected is not None:
                yield stroke(f"M{x(expected)} {y - ROW // 2}v{ROW}", MARK, 2)


def in_percent(estimate: Estimate) -> Estimate:
    return Estimate(*(100 * part for part in estimate))


@checked
def chart(
    title: str,
    estimates: Mapping[str, Estimate],
    *,
    percent: bool = False,
    expected: Mapping[str, float] | float | None = None,
    lang: str = DEFAULT_LANGUAGE,
) -> Chart:
    """A bar for each estimate, with a line at what is `expected` of all or of each.

    >>> chart("Vinster", {"Alva": Estimate(0.5, 0.237, 0.763)}, percent=True)
    Vinster
    Alva: 50,0 % (23,7 till 76,3)
    """
    say, scale = catalogue(lang).say, 100 if percent else 1
    given = estimates.values() if isinstance(estimates, Mapping) else ()
    if not (given and all(isinstance(each, Estimate) and isfinite(each.high) for each in given)):
        raise complaint("chart-estimates")

    def bar(name: str, estimate: Estimate) -> Bar:
        scaled = in_percent(estimate) if percent else estimate
        value, low, high = (f"{n:z.1f}".replace(".", say("tournament-decimal")) for n in scaled)
        note = say("chart-estimate", value=value + " %" * percent, low=low, high=high)
        mark = expected.get(name) if isinstance(expected, Mapping) else expected
        return Bar(str(name), note, scaled, expected=mark and scale * mark)

    return Chart(str(title), [bar(*each) for each in estimates.items()], percent)
