"""A screen of the course with its heading, and what is needed to make one."""

from collections.abc import Sequence
from random import Random

from markupsafe import Markup
from msgspec import Struct

from ...course.lessons.exercises import Chapter, Exercise
from ...course.progress import store
from ...course.syllabus import Syllabus
from ...rules.rulebook import RULE_SETS
from ..parts.voice import Link, Voice
from . import messages as go
from .screen import Screen, html


class Context(Struct):
    course: Syllabus
    voice: Voice
    rng: Random
    own: Exercise | None = None  # a teacher's
    leads_on: bool = False  # to the next part of the course; a notebook's own cells do that
    been_to_night: bool = False  # then the map does not lead back to it
    query: str = ""  # what the rule book is searched for

    def link(self, name: str, click: go.Place | go.Detour | go.Return) -> Link:
        return self.voice.say(f"course-link-{name}"), click


class Visit(Struct, frozen=True):
    screen: Screen
    section: str
    title: str
    links: Sequence[Link] = ()
    lead: str = ""  # a text that stays above the instruction
    chapter: Chapter | None = None  # for the strip of its steps
    step: int | None = None  # on that strip; -1 is the example
    fixed_rules: str = ""  # if the screen does not follow the course's rule set
    shows_rules: bool = True


class Stop(Struct, frozen=True):
    """One step on a chapter's strip: its example or an exercise."""

    label: str
    title: str
    stars: int | None  # the example gives none
    current: bool
    place: go.Place


def heading(visit: Visit, way_out: Sequence[Link], context: Context) -> Markup:
    (number, count), lang = visit.screen.page, context.voice.lang
    title = context.voice.say("course-page", title=visit.title, number=number, count=count)
    stops = _stops(visit.chapter, visit.step, context) if visit.chapter else []
    rules = visit.fixed_rules or context.course.rules
    choices = [rules] if visit.fixed_rules else list(RULE_SETS)
    links, trouble = (*visit.links, *way_out), store().trouble(lang)
    return html(lang, "heading", visit, title, stops, links, rules, choices, trouble)


def _stops(lesson: Chapter, current: int | None, context: Context) -> list[Stop]:
    stars, label = store().load().stars, context.voice.say("course-example")
    stops = [Stop(label, label, None, current == -1, go.Example(lesson.id))]
    for index, exercise in enumerate(lesson.exercises):
        title, earned = exercise.text("title", context.voice.lang), stars.get(exercise.id, 0)
        place = go.Exercise(lesson.id, index)
        stops.append(Stop(str(index + 1), title, earned, index == current, place))
    return stops
