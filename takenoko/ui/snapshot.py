"""A game, or a move's outcome, as a cell's result."""

from collections.abc import Sequence
from typing import Any

from ..game import Game
from ..rules.engine import Step
from ..rules.state import State
from .stage import Stage
from .viewer import Viewer


class Snapshot(Viewer):
    log_length = 1


def snapshot(start: State, steps: Sequence[Step], reader: int | None, text: str) -> dict[str, Any]:
    """A mime bundle with the board after these steps, and `text` for where widgets cannot show."""
    stage = Stage(Snapshot(Game.from_state(start, steps), reader), kind="snapshot")
    return {**stage._repr_mimebundle_(), "text/plain": text}
