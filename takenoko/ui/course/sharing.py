"""The link to where one is in the course, if that is an exercise or a rule."""

from ...course.links import ExerciseLink, Link, OwnExerciseLink, RuleLink
from ..parts.messages import OpenRule
from . import messages as go
from .visit import Context, Visit


def link_to(place: go.Place, visit: Visit, context: Context) -> Link | None:
    if isinstance(place, OpenRule):
        return RuleLink(place.rule, context.course.rules)
    if isinstance(place, go.OwnExercise) and context.own:
        return OwnExerciseLink.of(context.own)
    if visit.chapter and visit.step is not None and visit.step >= 0:
        return ExerciseLink(visit.chapter.exercises[visit.step].id, context.course.rules)
    return None


def with_secrets(link: Link, context: Context) -> Link | None:
    """The same with what lies face down, if the sender has any such thing to give."""
    if isinstance(link, OwnExerciseLink) and context.own:
        return OwnExerciseLink.of(context.own, secrets=True)
    return None
