"""Finding rules by the words of their titles and texts."""

from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ..explain.journal import rule_text
from ..formats.position import read_rules
from ..rules.rulebook import RULE_SETS, Rule
from .syllabus import Syllabus

STEM = 5  # letters; enough to forgive an ending, as in "kanalerna" for "kanal"


def find_rules(course: Syllabus, query: str, lang: str = DEFAULT_LANGUAGE) -> list[Rule]:
    """The rules that have every word, or else the stem of every word, in course order.

    >>> from takenoko.course.syllabus import syllabus
    >>> [rule.value for rule in find_rules(syllabus("svenska"), "Pandan inhägnad")]
    ['panda-eats', 'enclosure']
    """
    texts, origin_of = {}, read_rules(course.rules).origin_of
    for rule in course.taught_rules:
        about = rule_text(rule, lang, RULE_SETS[course.rules])
        origin = catalogue(lang).say(f"from-{origin_of(rule)}")
        texts[rule] = f"{about.title} {about.text} {origin}".casefold()
    words = query.casefold().split()
    for wanted in (words, [word[:STEM] for word in words]):
        if found := [rule for rule, text in texts.items() if all(w in text for w in wanted)]:
            return found
    return []
