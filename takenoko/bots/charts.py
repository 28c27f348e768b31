"""Plotly figures as plain dicts, readable on a light or a dark page."""

from html import escape
from typing import Any

from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ..game import Game

Figure = dict[str, Any]

INK, GRID, CLEAR = "#7d7d7d", "rgba(128,128,128,0.25)", "rgba(0,0,0,0)"
SEAT_COLOURS = ("#2b83c6", "#d9660a", "#1a9e6e", "#b565a7")
DASHES = ("solid", "dash", "dot", "dashdot")
SYMBOLS = ("circle", "square", "diamond", "triangle-up")


def as_text(name: str) -> str:
    """A name that Plotly reads as neither markup, mathematics nor a template.

    >>> as_text("<b>$x$")
    '&lt;b&gt;&#36;x&#36;'
    """
    return escape(name, quote=False).replace("$", "&#36;").replace("%", "&#37;")


def axis(title: str, **settings: Any) -> Figure:
    plain = {"gridcolor": GRID, "zeroline": False, "fixedrange": True, "automargin": True}
    return {"title": {"text": title}} | plain | settings


def layout(**settings: Any) -> Figure:
    margin = {"l": 10, "r": 10, "t": 40, "b": 10}
    page = {"paper_bgcolor": CLEAR, "plot_bgcolor": CLEAR, "font": {"color": INK, "size": 13}}
    return page | {"margin": margin, "height": 300} | settings


def score_chart(game: Game, lang: str = DEFAULT_LANGUAGE) -> Figure:
    """Each player's score after each round."""
    say = catalogue(lang).say
    ends = {step.before.round: step.after for step in game.history}
    states = {game.start.round - 1: game.start} | ends
    lines = [
        {
            "type": "scatter",
            "mode": "lines+markers",
            "name": as_text(player.name),
            "x": list(states),
            "y": [state.scores[seat] for state in states.values()],
            "line": {"color": SEAT_COLOURS[seat], "dash": DASHES[seat], "width": 2.5},
            "marker": {"symbol": SYMBOLS[seat], "size": 7},
        }
        for seat, player in enumerate(game.start.players)
    ]
    top = max(5, *game.scores)  # a shorter axis would have ticks at half points
    return {
        "data": lines,
        "layout": layout(
            xaxis=axis(say("coach-chart-round"), dtick=1 + len(states) // 10),
            yaxis=axis(say("coach-chart-points"), range=[-0.04 * top, 1.06 * top]),
            legend={"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"},
        ),
    }
