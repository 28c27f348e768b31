"""The course on screen. Each call gives one widget, from which the rest can be reached."""

from collections.abc import Mapping
from typing import Any

from ...course.teacher import make_exercise
from ...explain.catalogue import DEFAULT_LANGUAGE, speaking
from .classroom import Classroom
from .rulebook import rulebook as rulebook


def learn(lang: str = DEFAULT_LANGUAGE) -> Classroom:
    """The whole course in one widget, opening on the map of the learner's progress."""
    return Classroom("map", lang)


def game_night(rules: str = "", lang: str = DEFAULT_LANGUAGE) -> Classroom:
    """A few guided turns for someone who is about to play. Without `rules`, it asks which."""
    return Classroom("night", lang, rules=rules)


def example(chapter: int | str, lang: str = DEFAULT_LANGUAGE) -> Classroom:
    """A chapter's worked example."""
    return Classroom("example", lang, chapter=chapter)


def exercises(chapter: int | str, lang: str = DEFAULT_LANGUAGE) -> Classroom:
    """A chapter's exercises, from the first that has no star."""
    return Classroom("exercise", lang, chapter=chapter)


def practice(rule: str = "", *, chapter: int | str = "", lang: str = DEFAULT_LANGUAGE) -> Classroom:
    """Fresh questions on a rule, or on the learner's weakest in a chapter or the whole course."""
    return Classroom("practice", lang, rule=rule, chapter=chapter)


def exam(lang: str = DEFAULT_LANGUAGE) -> Classroom:
    """The final exam, and the latest result."""
    return Classroom("exam", lang)


def exercise(
    position: Mapping[str, Any], lang: str = DEFAULT_LANGUAGE, **details: Any
) -> Classroom:
    """An exercise of one's own on a position; `course.teacher.make_exercise` has the details."""
    with speaking(lang):
        return Classroom("own", lang, exercise=make_exercise(position, **details))
