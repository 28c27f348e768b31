"""For a notebook whose cells each make a game from the one before, and are meant to be changed."""

import re
import sys
from typing import Any, NoReturn

from ...explain.catalogue import error_text, speaking, stackless

_STEP = re.compile(r"^(\w+) *= *\w+\.after\(", re.MULTILINE)
_NOT_CODE = re.compile("\".*?\"|'.*?'|#.*")


class _Unplayed:
    """Stands in for a game until the cell that makes it has succeeded."""

    def __init__(self, why: str) -> None:
        self._why = why

    def __repr__(self) -> str:
        return self._why

    def __getattr__(self, name: str) -> NoReturn:
        raise stackless(AttributeError(self._why))


def forget_old_games(lang: str | None = None) -> None:
    """Have a failed `b = a.after(...)` leave no earlier `b`, which the next cells would show."""
    ipython = sys.modules.get("IPython")
    if not (shell := ipython and ipython.get_ipython()):
        return

    def before_cell(cell: Any) -> None:
        source = cell.raw_cell
        for step in _STEP.finditer(source):
            # A cell that builds on the name, as `b = b.after(...)` does, needs what it holds.
            needed = source[: step.start()] + source[step.end(1) :].partition("\n")[0]
            if step[1] not in re.findall(r"\w+", _NOT_CODE.sub("", needed)):
                with speaking(lang):
                    shell.user_ns[step[1]] = _Unplayed(error_text("unplayed", {"name": step[1]}))

    shell.events.register("pre_run_cell", before_cell)
