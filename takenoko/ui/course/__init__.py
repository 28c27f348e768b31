"""The course's calls. Each gives one widget, from which the rest can be reached.

`rules` names a rule set to use in place of the learner's own.
"""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta

from ...course.lessons.own import make_exercise
from ...course.syllabus import rule_named
from ...explain.catalogue import DEFAULT_LANGUAGE
from ...formats.arguments import argument, checked
from ...formats.vocabulary import recognised
from ...game import Game
from ..parts.messages import OpenRule
from . import messages as go
from .host import Course

_PAGES: dict[str, go.Place] = {"book": go.Book(), "cards": go.Cards(), "aid": go.Aid()}


@checked
def learn(lang: str = DEFAULT_LANGUAGE, *, rules: str | None = None) -> Course:
    """The whole course in one widget, where it was left or else on its map."""
    return Course(go.LastShown(), lang, rules)


@checked
def game_night(rules: str | None = None, lang: str = DEFAULT_LANGUAGE) -> Course:
    """A short game that teaches someone who is about to play. Without `rules`, it asks which.

    If the learner went on from there through the map today, it opens where they were.
    """
    return Course(go.Night(asks=False) if rules else go.Tonight(), lang, rules)


@checked
def example(
    chapter: int | str, lang: str = DEFAULT_LANGUAGE, *, rules: str | None = None
) -> Course:
    """A chapter's worked example, at the page where it was left."""
    return Course(go.Example(chapter, page=None), lang, rules)


@checked
def exercises(
    chapter: int | str,
    lang: str = DEFAULT_LANGUAGE,
    *,
    rules: str | None = None,
    number: int | None = None,
) -> Course:
    """A chapter's exercises, from the one with this number or else where they were left."""
    index = None if number is None else argument("number", number, Annotated[int, Meta(ge=1)]) - 1
    return Course(go.Exercise(chapter, index), lang, rules)


@checked
def practice(
    rule: str | int = "",
    *,
    chapter: int | str = "",
    lang: str = DEFAULT_LANGUAGE,
    rules: str | None = None,
) -> Course:
    """Fresh questions on a rule, or on the learner's weakest in a chapter or the whole course."""
    if isinstance(rule, int):
        rule, chapter = "", rule
    return Course(go.Practice(rule_named(rule) if rule else None, chapter), lang, rules)


@checked
def exam(lang: str = DEFAULT_LANGUAGE, *, rules: str | None = None) -> Course:
    """The final exam, and the latest result."""
    return Course(go.Exam(), lang, rules)


@checked
def rulebook(
    page: str = "book", lang: str = DEFAULT_LANGUAGE, *, rules: str | None = None
) -> Course:
    """The searchable rules. `page` may also be "cards", "aid" or a rule's slug."""
    known = recognised(str(page), _PAGES)
    return Course(_PAGES[known] if known else OpenRule(rule_named(page)), lang, rules)


@checked
def exercise(
    position: Mapping[str, Any] | Game, lang: str = DEFAULT_LANGUAGE, **details: Any
) -> Course:
    """Your own exercise on a position; `course.lessons.own.make_exercise` has the details."""
    given = position.position() if isinstance(position, Game) else position
    return Course(go.OwnExercise(), lang, None, make_exercise(given, **details))
