"""The rule book: whole, or opened on one rule from any explanation."""

from ...explain.catalogue import DEFAULT_LANGUAGE
from .classroom import Classroom


def rulebook(page: str = "book", lang: str = DEFAULT_LANGUAGE) -> Classroom:
    """The searchable rules. `page` may also be "cards", "aid" or a rule's slug."""
    if page in ("book", "cards", "aid"):
        return Classroom(page, lang)
    return Classroom("rule", lang, rule=page)
