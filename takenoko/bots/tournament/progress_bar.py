"""A progress bar for a notebook or a terminal."""

import sys
from collections.abc import Callable
from html import escape

from ...explain.catalogue import catalogue

WIDTH = 30  # characters, in a terminal


def progress_bar(games: int, lang: str) -> Callable[[float], None]:
    """Show a bar, and return what moves it. Where nobody is watching, it draws nothing."""
    say = catalogue(lang).say

    def count(fraction: float) -> str:
        return say("tournament-progress", done=round(fraction * games), games=games)

    def in_terminal(fraction: float) -> None:
        if sys.stderr.isatty():
            bar, end = "#" * round(fraction * WIDTH), "\n" if fraction == 1 else ""
            print(f"\r[{bar:{WIDTH}}] {count(fraction)}", end=end, file=sys.stderr, flush=True)

    ipython = sys.modules.get("IPython")
    if not (ipython and hasattr(ipython.get_ipython(), "kernel")):
        return in_terminal

    # Plain HTML, unlike a widget, still reads well when the notebook is opened again.
    def bundle(fraction: float) -> dict[str, str]:
        html = f'<label><progress value="{fraction}"></progress> {escape(count(fraction))}</label>'
        return {"text/html": html, "text/plain": say("tournament-running", games=games)}

    handle = ipython.display.display(bundle(0), raw=True, display_id=True)
    return lambda fraction: handle.update(bundle(fraction), raw=True)
