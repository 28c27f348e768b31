"""The rule book's own clicks."""

from ...rules.rulebook import Rule
from ..parts.messages import Click


class Search(Click, frozen=True):
    query: str


class ChooseAnswer(Click, frozen=True):
    """Another of the hits is the one to show."""

    rule: Rule
