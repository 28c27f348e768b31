"""The rule book's own clicks."""

from ..parts.messages import Click


class Search(Click, frozen=True):
    query: str


class AskInstead(Click, frozen=True):
    """One of the near questions takes the place of what was typed."""

    question: str
