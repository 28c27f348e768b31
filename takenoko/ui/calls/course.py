"""The course's calls. Each gives one widget, from which the rest can be reached.

`rules` names a rule set to use in place of the learner's own.
"""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta

from ...course.lessons.own import make_exercise
from ...explain.catalogue import DEFAULT_LANGUAGE
from ...formats.arguments import argument, checked
from ...game import Game
from ..parts import places as go
from ..routes import widget
from ..widget.host import Host


@checked
def learn(lang: str = DEFAULT_LANGUAGE, *, rules: str | None = None) -> Host:
    """The whole course in one widget, where it was left or else on its map."""
    return widget(go.Left(rules=rules), lang)


@checked
def game_night(rules: str | None = None, lang: str = DEFAULT_LANGUAGE) -> Host:
    """A short game that teaches someone who is about to play. Without `rules`, it asks which."""
    return widget(go.Night(rules=rules), lang)


@checked
def example(chapter: int | str, lang: str = DEFAULT_LANGUAGE, *, rules: str | None = None) -> Host:
    """A chapter's worked example, at the page where it was left."""
    return widget(go.Example(str(chapter), rules=rules), lang)


@checked
def exercises(
    chapter: int | str,
    lang: str = DEFAULT_LANGUAGE,
    *,
    rules: str | None = None,
    number: int | None = None,
) -> Host:
    """A chapter's exercises, from the one with this number or else where they were left."""
    at = "" if number is None else argument("number", number, Annotated[int, Meta(ge=1)])
    return widget(go.Exercise(str(chapter), str(at), rules=rules), lang)


@checked
def practice(
    rule: str | int = "",
    *,
    chapter: int | str = "",
    lang: str = DEFAULT_LANGUAGE,
    rules: str | None = None,
) -> Host:
    """Fresh questions on a rule, or on the learner's weakest in a chapter or the whole course."""
    if isinstance(rule, int):
        rule, chapter = "", rule
    return widget(go.Practice(str(rule or ""), str(chapter or ""), rules=rules), lang)


@checked
def exam(lang: str = DEFAULT_LANGUAGE, *, rules: str | None = None) -> Host:
    """The final exam, and the latest result."""
    return widget(go.Exam(rules=rules), lang)


@checked
def rulebook(page: str = "book", lang: str = DEFAULT_LANGUAGE, *, rules: str | None = None) -> Host:
    """The searchable rules. `page` may also be "cards", "aid" or a rule's slug."""
    return widget(go.Book(str(page), rules=rules), lang)


@checked
def exercise(
    position: Mapping[str, Any] | Game, lang: str = DEFAULT_LANGUAGE, **details: Any
) -> Host:
    """Your own exercise on a position; `course.lessons.own.make_exercise` has the details."""
    given = position.position() if isinstance(position, Game) else position
    return widget(go.OwnExercise(make_exercise(given, **details)), lang)
