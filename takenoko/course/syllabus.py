"""The chapters in order, and where each rule is taught."""

import tomllib
from functools import cache
from pathlib import Path
from typing import TypeVar

from msgspec import convert

from ..formats.notation import known_word
from ..rules.rulebook import Rule
from .lessons import Chapter, Exercise
from .progress import Progress

DATA = Path(__file__).parent / "data"
T = TypeVar("T")


def load(name: str, shape: type[T]) -> T:
    return convert(tomllib.loads((DATA / name).read_text(encoding="utf-8")), shape)


@cache
def chapters() -> tuple[Chapter, ...]:
    return tuple(load(path.name, Chapter) for path in sorted(DATA.glob("[0-9]*.toml")))


def chapter(name: int | str) -> Chapter:
    """A chapter by its number, counted from 1, or by its id."""
    known = {key: c for n, c in enumerate(chapters(), 1) for key in (str(n), c.id)}
    return known[known_word(str(name), known)]


def number_of(lesson: Chapter) -> int:
    return [c.id for c in chapters()].index(lesson.id) + 1


def exercises() -> list[Exercise]:
    return [exercise for lesson in chapters() for exercise in lesson.exercises]


def taught_rules() -> list[Rule]:
    return [rule for lesson in chapters() for rule in lesson.rules]


def rule_named(slug: str) -> Rule:
    known = {rule.value: rule for rule in Rule}
    return known[known_word(str(slug), known)]


def lesson_for(rule: Rule) -> Chapter:
    return next(lesson for lesson in chapters() if rule in lesson.rules)


def exercise_for(rule: Rule) -> Exercise:
    return next(exercise for exercise in exercises() if rule in exercise.rules)


def next_exercise(progress: Progress) -> tuple[Chapter, int] | None:
    """Where to continue: the first exercise without a star, as its chapter and index there."""
    for lesson in chapters():
        for index, exercise in enumerate(lesson.exercises):
            if exercise.id not in progress.stars:
                return lesson, index
    return None
