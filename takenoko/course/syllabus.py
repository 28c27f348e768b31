"""The course under one rule set: its chapters in order, and where each rule is taught."""

import tomllib
from functools import cache, cached_property
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, convert

from ..formats.house_rules import read_rules
from ..formats.notation import known_word
from ..rules.rulebook import Rule
from .lessons.exercises import Chapter, Exercise

DATA = Path(__file__).parent / "data"
T = TypeVar("T")
_RULES = {rule.value: rule for rule in Rule}


def load(name: str | Path, shape: type[T]) -> T:
    return convert(tomllib.loads((DATA / name).read_text(encoding="utf-8")), shape)


def rule_named(slug: str) -> Rule:
    return _RULES[known_word(str(slug), _RULES)]


class Syllabus(Struct, frozen=True, dict=True, eq=False):
    rules: str  # the rule set's name
    chapters: tuple[Chapter, ...]

    @cached_property
    def exercises(self) -> tuple[Exercise, ...]:
        return tuple(exercise for lesson in self.chapters for exercise in lesson.exercises)

    @cached_property
    def taught_rules(self) -> tuple[Rule, ...]:
        """The rules of this rule set, in course order."""
        own = (lesson for lesson in self.chapters if not lesson.compares)
        return tuple(rule for lesson in own for rule in lesson.rules)

    def chapter(self, name: int | str) -> Chapter:
        """A chapter by its number, counted from 1, or by its id."""
        known = {key: c for n, c in enumerate(self.chapters, 1) for key in (str(n), c.id)}
        return known[known_word(str(name), known)]

    def number_of(self, lesson: Chapter) -> int:
        return [c.id for c in self.chapters].index(lesson.id) + 1

    def lesson_for(self, rule: Rule) -> Chapter:
        """Another set's rule is taught in the chapter that compares them."""
        rule = rule_named(rule)
        return next(lesson for lesson in self.chapters if rule in lesson.rules)

    def exercise_for(self, rule: Rule) -> Exercise:
        """The first exercise about a rule, in the rule's own chapter."""
        return next(e for e in self.lesson_for(rule).exercises if rule in e.rules)


@cache
def _as_written() -> tuple[Chapter, ...]:
    return tuple(load(path.name, Chapter) for path in sorted(DATA.glob("[0-9]*.toml")))


@cache
def exercise_ids() -> frozenset[str]:
    """Every exercise that can have stars, under any rule set."""
    return frozenset(exercise.id for lesson in _as_written() for exercise in lesson.exercises)


@cache
def syllabus(rules: str) -> Syllabus:
    """The course for those who play by a rule set.

    >>> syllabus("original").chapter("gardener").rules[0].value
    'gardener-neighbours'
    """
    rule_set = read_rules(rules)
    return Syllabus(rule_set.name, tuple(lesson.under(rule_set) for lesson in _as_written()))
