"""One rule of the rule book, to open from any explanation."""

from ...explain.catalogue import DEFAULT_LANGUAGE
from .classroom import Course


class RulePage(Course):
    """The rule, its origin and a live example, with ways to its exercise and to all the rules."""

    def __init__(self, rule: str, lang: str = DEFAULT_LANGUAGE) -> None:
        super().__init__("rule", lang, rule=rule)
