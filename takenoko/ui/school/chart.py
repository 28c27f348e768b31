"""How far a class has come with each rule, as a Plotly figure."""

from collections.abc import Sequence

from ...course.record import Status
from ...course.roster import Tally
from ...draw.charts import GRID, Figure, as_text, axis, layout
from ...explain.catalogue import catalogue
from ...explain.journal import rule_text

# The width differs too, so that nothing is told by colour alone.
_PENS: dict[Status, tuple[str, int]] = {
    "mastered": ("#1a9e6e", 15),
    "seen": ("#e39a1c", 8),
    "new": (GRID, 3),
}


def mastery_chart(tallies: Sequence[Tally], lang: str) -> Figure:
    """Stacked bars, drawn as thick lines since only scatter traces reach the browser."""
    say, rows = catalogue(lang).say, list(range(len(tallies)))
    pupils, starts, bars = tallies[0].counts.total(), [0] * len(tallies), []
    for status, (colour, width) in _PENS.items():
        ends = [start + tally.counts[status] for start, tally in zip(starts, tallies, strict=True)]
        bars.append(
            {
                "type": "scatter",
                "mode": "lines",
                "name": say(f"course-status-{status}"),
                "x": [x for span in zip(starts, ends, strict=True) for x in (*span, None)],
                "y": [y for row in rows for y in (row, row, None)],
                "line": {"color": colour, "width": width},
            }
        )
        starts = ends
    titles = [as_text(rule_text(tally.rule, lang).title) for tally in tallies]
    counts = {
        "type": "scatter",
        "mode": "text",
        "x": [pupils * 1.02] * len(rows),
        "y": rows,
        "text": [str(tally.counts["mastered"]) for tally in tallies],
        "textposition": "middle right",
        "cliponaxis": False,
        "showlegend": False,
    }
    across = {"range": [0, pupils * 1.02], "dtick": 5 if pupils > 10 else 1, "side": "top"}
    down = {"tickvals": rows, "ticktext": titles, "range": [len(rows) - 0.5, -0.7]}
    return {
        "data": [*bars, counts],
        "layout": layout(
            xaxis=axis(say("school-chart-pupils"), **across),
            yaxis=axis("", showgrid=False, ticklabelstandoff=6, tickfont={"size": 12}, **down),
            legend={"orientation": "h", "xref": "container", "yref": "container", "x": 0, "y": 1},
            margin={"l": 10, "r": 30, "t": 40, "b": 10},
        ),
    }
