"""How far a class has come with each rule, as a Plotly figure."""

from collections.abc import Sequence

from ...draw.charts import GRID, Figure, as_text, axis, layout
from ...explain.catalogue import catalogue
from ...explain.journal import rule_text
from ...school.roster import Grade, Tally

# The width differs too, so that nothing is told by colour alone.
_PENS: dict[Grade, tuple[str, int]] = {
    "mastered": ("#17805a", 17),
    "right": ("#6cc79b", 13),
    "missed": ("#d9480f", 8),
    "guessed": ("#f2a541", 6),
    "seen": ("#9a9a9a", 3),
    "new": (GRID, 1),
}


def mastery_chart(tallies: Sequence[Tally], lang: str) -> Figure:
    """Stacked bars, drawn as thick lines since only scatter traces reach the browser."""
    say, rows = catalogue(lang).say, list(range(len(tallies)))
    pupils, starts, bars = tallies[0].counts.total(), [0] * len(tallies), []
    for grade, (colour, width) in _PENS.items():
        ends = [start + tally.counts[grade] for start, tally in zip(starts, tallies, strict=True)]
        bars.append(
            {
                "type": "scatter",
                "mode": "lines",
                "name": say(f"school-grade.{grade}"),
                "x": [x for span in zip(starts, ends, strict=True) for x in (*span, None)],
                "y": [y for row in rows for y in (row, row, None)],
                "line": {"color": colour, "width": width},
            }
        )
        starts = ends
    titles = [as_text(rule_text(tally.rule, lang).title) for tally in tallies]
    across = {"range": [0, pupils], "dtick": 5 if pupils > 10 else 1, "side": "top"}
    down = {"tickvals": rows, "ticktext": titles, "range": [len(rows) - 0.5, -0.7]}
    whole_frame = {"xref": "container", "yref": "container"}
    return {
        "data": bars,
        "layout": layout(
            xaxis=axis(say("school-chart-pupils"), **across),
            yaxis=axis("", showgrid=False, ticklabelstandoff=6, tickfont={"size": 12}, **down),
            legend={"orientation": "h", "x": 0, "y": 0.998, "yanchor": "top"} | whole_frame,
            margin={"l": 10, "r": 16, "t": 40, "b": 10},
        ),
    }
