"""The coach: a tip for the turn, and a look back at the game. It knows what the player knew."""

from .advice import Advice, advise
from .reviews import Missed, Review, review
from .scores import score_chart

__all__ = ["Advice", "Missed", "Review", "advise", "review", "score_chart"]
