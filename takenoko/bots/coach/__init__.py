"""The coach: a tip for the turn, and a look back at the game. It knows what the player knew."""

from .advice import Advice, advise
from .habits import Habit
from .reviews import Missed, Review, review
from .scores import score_chart

__all__ = ["Advice", "Habit", "Missed", "Review", "advise", "review", "score_chart"]
