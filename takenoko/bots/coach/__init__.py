"""The coach: plans for the turn, and a look back at the game. It knows what the player knew."""

from .advice import Advice
from .analysis import Analysis, advise, analyse, analysing
from .charts import score_chart
from .choices import finished
from .fortunes import Point, Turning
from .habits import Habit
from .purposes import percent
from .reviews import Missed, Review, review, reviewing

__all__ = [
    "Advice",
    "Analysis",
    "Habit",
    "Missed",
    "Point",
    "Review",
    "Turning",
    "advise",
    "analyse",
    "analysing",
    "finished",
    "percent",
    "review",
    "reviewing",
    "score_chart",
]
