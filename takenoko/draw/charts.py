"""Plotly figures as plain dicts, readable on a light or a dark page."""

from html import escape
from typing import Any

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
