"""Learn and play the board game Takenoko in Jupyter."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .game import Game, IllegalMove

if TYPE_CHECKING:
    from .bots import Bot as Bot
    from .bots.tournament import tournament as tournament
    from .ui.table import play as play

# Loaded on first use, so that a game from code never waits for a widget library.
_LAZY = {
    "Bot": "bots",
    "play": "ui.table",
    "tournament": "bots.tournament",
}

__all__ = ["Game", "IllegalMove"]
__all__ += _LAZY


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_LAZY[name]}", __name__), name)


def __dir__() -> list[str]:
    return sorted(__all__)
