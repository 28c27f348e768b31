"""Learn and play the board game Takenoko in Jupyter."""

from .game import Game, IllegalMove

__all__ = ["Game", "IllegalMove"]
