"""What a notebook stores of a screen that is all text, or that is new each time."""

from msgspec.structs import replace

from ...draw.figure import garden_figure
from ...explain.journal import rule_text
from ...results.cards import Card
from ...results.result import Result
from ...rules.components import CARDS
from ...rules.rulebook import RULE_SETS
from ..parts.showpiece import showpiece
from ..parts.still import still_of
from . import messages as go
from .visit import Context


def cover(place: go.Place, title: str, context: Context) -> Result | None:
    """None for a screen whose own scene will do."""
    lang, say, course = context.voice.lang, context.voice.say, context.course
    match place:
        case go.Map():
            result = Result(plan=tuple(lesson.title(lang) for lesson in course.chapters))
        case go.Book():
            rules = (rule_text(rule, lang) for rule in course.chapter("panda").rules[:3])
            result = Result(sentences=tuple(f"{about.title}: {about.text}" for about in rules))
        case go.Cards():
            result = Result(cards=tuple(Card(name, lang).face() for name in list(CARDS)[::6]))
        case go.Aid():
            parts = ("plot", "channel", "panda", "gardener", "card")
            points = RULE_SETS[course.rules].points
            result = Result(plan=tuple(say(f"course-aid-actions.{p}", **points) for p in parts))
        case go.Exam():
            result = Result(sentences=(say("course-exam-intro"),))
        case go.Practice():
            result = Result(sentences=(say("course-practice-intro"),))
        case _:
            return None
    garden = None if result.cards else garden_figure(showpiece())
    return still_of(replace(result, heading=title), garden, lang)
