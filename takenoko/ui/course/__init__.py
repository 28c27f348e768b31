"""The course on screen. Each call gives one widget, from which the rest can be reached."""

from collections.abc import Mapping
from typing import Any

from ...course.teacher import make_exercise
from ...explain.catalogue import DEFAULT_LANGUAGE
from .classroom import Course
from .rulebook import rulebook as rulebook


def learn(lang: str = DEFAULT_LANGUAGE) -> Course:
    """The whole course in one widget, opening on the map of the learner's progress."""
    return Course("map", lang)


def game_night(rules: str = "", lang: str = DEFAULT_LANGUAGE) -> Course:
    """A few guided turns for someone who is about to play. Without `rules`, it asks which."""
    return Course("night", lang, rules=rules)


def example(chapter: int | str, lang: str = DEFAULT_LANGUAGE) -> Course:
    """A chapter's worked example."""
    return Course("example", lang, chapter=chapter)


def exercises(chapter: int | str, lang: str = DEFAULT_LANGUAGE) -> Course:
    """A chapter's exercises, from the first that has no star."""
    return Course("exercise", lang, chapter=chapter)


def practice(rule: str = "", *, chapter: int | str = "", lang: str = DEFAULT_LANGUAGE) -> Course:
    """Fresh questions on a rule, or on the learner's weakest in a chapter or the whole course."""
    return Course("practice", lang, rule=rule, chapter=chapter)


def exam(lang: str = DEFAULT_LANGUAGE) -> Course:
    """The final exam, and the latest result."""
    return Course("exam", lang)


def exercise(position: Mapping[str, Any], lang: str = DEFAULT_LANGUAGE, **details: Any) -> Course:
    """An exercise of one's own on a position; `course.teacher.make_exercise` has the details."""
    return Course("own", lang, exercise=make_exercise(position, **details))
