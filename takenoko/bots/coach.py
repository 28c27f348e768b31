"""The coach: a tip for the turn, and a look back at the game. It knows what the player knew."""

from .advice import Advice, advise
from .charts import score_chart
from .review import Missed, Review, review

__all__ = ["Advice", "Missed", "Review", "advise", "review", "score_chart"]
