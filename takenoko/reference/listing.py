"""The rules that the rule book lists, when it is not asked a question."""

from ..course.syllabus import Syllabus
from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ..formats.house_rules import read_rules
from ..rules.rulebook import Rule


def listed_rules(course: Syllabus, query: str, lang: str = DEFAULT_LANGUAGE) -> list[Rule]:
    """No query gives every rule in course order, and the name of an origin the rules from there.

    >>> from takenoko.course.syllabus import syllabus
    >>> listed_rules(syllabus("svenska"), "vår tolkning")[-1].value
    'stalemate'
    """
    query, origin_of = query.strip().casefold(), read_rules(course.rules).origin_of
    if not query:
        return [*course.taught_rules]
    say = catalogue(lang).say
    return [rule for rule in course.taught_rules if _names(query, say(f"from-{origin_of(rule)}"))]


def _names(query: str, origin: str) -> bool:
    """The first word, as in "ur regeltexten", may be left out."""
    return query in (origin, origin.partition(" ")[2])
