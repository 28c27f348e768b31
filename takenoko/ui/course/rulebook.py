"""The rule book: whole, or opened on one rule from any explanation."""

from ...explain.catalogue import DEFAULT_LANGUAGE
from .classroom import Classroom


class RulePage(Classroom):
    """The rule, its origin and a live example, with ways to its exercise and to all the rules."""

    def __init__(self, rule: str, lang: str = DEFAULT_LANGUAGE) -> None:
        super().__init__("rule", lang, rule=rule)


def rulebook(page: str = "book", lang: str = DEFAULT_LANGUAGE) -> Classroom:
    """The searchable rules. `page` may also be "cards", "aid" or a rule's slug."""
    return Classroom(page, lang) if page in ("book", "cards", "aid") else RulePage(page, lang)
