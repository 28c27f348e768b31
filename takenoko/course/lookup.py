"""Finding rules by the words of their titles and texts."""

from ..explain.catalogue import DEFAULT_LANGUAGE
from ..explain.journal import rule_text
from ..rules.rulebook import Rule
from .syllabus import taught_rules

STEM = 5  # letters; enough to forgive an ending, as in "kanalerna" for "kanal"


def find_rules(query: str, lang: str = DEFAULT_LANGUAGE) -> list[Rule]:
    """The rules that have every word, or else the stem of every word, in course order.

    >>> [rule.value for rule in find_rules("Pandan inhägnad")]
    ['enclosure']
    """
    texts = {}
    for rule in taught_rules():
        about = rule_text(rule, lang)
        texts[rule] = f"{about.title} {about.text} {about.origin}".casefold()
    words = query.casefold().split()
    for wanted in (words, [word[:STEM] for word in words]):
        if found := [rule for rule, text in texts.items() if all(w in text for w in wanted)]:
            return found
    return []
