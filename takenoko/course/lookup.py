"""The rule book's search."""

from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ..formats.position import read_rules
from ..rules.rulebook import Rule
from .search.index import MAX_QUESTION, index
from .syllabus import Syllabus


def find_rules(course: Syllabus, query: str, lang: str = DEFAULT_LANGUAGE) -> list[Rule]:
    """The rules that answer a query, best first.

    No query gives every rule in course order, and the name of an origin gives the rules from there.

    >>> from takenoko.course.syllabus import syllabus
    >>> find_rules(syllabus("svenska"), "Pandan inhägnad")[0].value
    'enclosure'
    """
    query, origin_of = query.strip().casefold(), read_rules(course.rules).origin_of
    if not query:
        return [*course.taught_rules]
    say = catalogue(lang).say
    named = [rule for rule in course.taught_rules if _names(query, say(f"from-{origin_of(rule)}"))]
    return named or index(course.rules, lang).search(query[:MAX_QUESTION])


def _names(query: str, origin: str) -> bool:
    """The first word, as in "ur regeltexten", may be left out."""
    return query in (origin, origin.partition(" ")[2])
