"""How far the learner has come: the map, a chapter's summary and a pause in practice."""

from collections.abc import Sequence

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from ...course.lessons.exercises import Chapter
from ...course.progress import Progress, store
from ...course.progress.missed_turns import missed_turns
from ...course.questions.practice import ROUND_LENGTH
from ...course.syllabus import Syllabus
from ...explain.catalogue import catalogue
from ...explain.journal import RuleText, rule_text
from ...rules.rulebook import Rule
from ..parts import places as go
from ..parts.voice import Link
from . import bookmarks
from .context import Context
from .macros import html

NAMED_MISSES = 4  # in a pause, so that it fits a phone


class Standing(Struct, frozen=True):
    """In one chapter."""

    number: int
    title: str
    stars: int
    most: int
    rules: Sequence[tuple[RuleText, str]]  # each with its status


def _standing(course: Syllabus, lesson: Chapter, progress: Progress, lang: str) -> Standing:
    stars = sum(progress.stars.get(exercise.id, 0) for exercise in lesson.exercises)
    taught = (rule for rule in lesson.rules if rule in course.taught_rules)
    rules = [(rule_text(rule, lang), progress.status(rule)) for rule in taught]
    most = 3 * len(lesson.exercises)
    return Standing(course.number_of(lesson), lesson.title(lang), stars, most, rules)


def chapter_title(course: Syllabus, lesson: Chapter, lang: str) -> str:
    number = course.number_of(lesson)
    return catalogue(lang).say("course-chapter", number=number, title=lesson.title(lang))


def summary(course: Syllabus, lesson: Chapter, lang: str) -> Markup:
    return html(lang, "summary", _standing(course, lesson, store().load(), lang))


def pause(place: go.Practice, rules: Sequence[Rule], lang: str) -> Markup:
    progress = store().load()
    missed = [rule for rule in rules if progress.marks(rule).missed]
    missed.sort(key=lambda rule: progress.marks(rule).wrong, reverse=True)
    named = [rule_text(rule, lang) for rule in missed[:NAMED_MISSES]]
    return html(lang, "pause", replace(place, pause=False), ROUND_LENGTH, named)


def course_map(context: Context, *, after_night: bool) -> Markup:
    course, lang = context.course, context.voice.lang
    progress, rules, say = store().load(), course.taught_rules, catalogue(lang).say
    # A chapter opens where it was left, so the latest place in each comes last.
    in_chapters = [
        place
        for place in bookmarks.places_left(course, progress)
        if isinstance(place, go.Example | go.Exercise)
    ]
    ways_in = {place.chapter: place for place in reversed(in_chapters)}
    chapters = [
        (
            _standing(course, lesson, progress, lang),
            ways_in.get(lesson.id, go.Example(lesson.id, 1)),
        )
        for lesson in course.chapters
    ]
    onward = bookmarks.onward(course, progress, after_night=after_night)
    in_course = isinstance(onward, go.Example | go.Exercise | go.Exam)
    here = _number(course, onward if in_course else bookmarks.next_in_course(course, progress))
    steps: list[Link] = [(_way_on(onward, course, progress, lang), onward)]
    due = min(len(progress.due(rules)), ROUND_LENGTH)
    if turns := min(len(missed_turns().load().due), ROUND_LENGTH - due):
        steps.insert(0, (say("missed-due", rules=due, turns=turns), go.Review()))
    elif due:
        steps.insert(0, (say("course-review-due", count=due), go.Review()))
    mastered = progress.count_mastered(rules)
    return html(lang, "map", steps, chapters, here, mastered, len(rules), progress.exam)


def _number(course: Syllabus, place: go.Place) -> int:
    """Of the place's chapter; 0 outside them."""
    if isinstance(place, go.Example | go.Exercise):
        return course.number_of(course.chapter(place.chapter))
    return 0


def _way_on(place: go.Place, course: Syllabus, progress: Progress, lang: str) -> str:
    say = catalogue(lang).say
    match place:
        case go.Night():
            key = "course-continue" if "night" in progress.places else "course-begin"
            return say(key, place=say("course-night"))
        case go.Exercise(chapter, at):
            index = [exercise.id for exercise in course.chapter(chapter).exercises].index(at)
            where = say("course-at.exercise", number=_number(course, place), exercise=index + 1)
        case go.Example():
            where = say("course-at.chapter", number=_number(course, place))
        case go.Practice():
            where = say("course-at.practice")
        case _:
            where = say("course-at.exam")
    return say(
        "course-continue" if bookmarks.has_begun(course, progress) else "course-begin", place=where
    )
