"""Cards and rules by name."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from .explain.catalogue import DEFAULT_LANGUAGE, complaint, languages, speaking
from .explain.journal import rule_text
from .explain.sentences import card_title
from .formats.notation import nearest
from .formats.position import read_rules
from .results.cards import Card
from .results.rules import RulePage
from .rules.components import CARDS
from .rules.rulebook import Rule
from .storage.settings import learners_rules

Key = TypeVar("Key", bound=str)


def _named(name: str, keys: Iterable[Key], title: Callable[[Key, str], str], kind: str) -> Key:
    """The last of the keys that is the name, or has it as its title in some language."""
    known = {
        text.casefold(): (key, text)
        for key in keys
        for text in (str(key), *(title(key, lang) for lang in languages()))
    }
    wanted = " ".join(str(name).casefold().split())
    if wanted not in known:
        _, near = known[nearest(wanted, known)]
        raise complaint("result-no-such", kind=kind, name=str(name), nearest=near)
    return known[wanted][0]


def card(name: str, lang: str = DEFAULT_LANGUAGE) -> Card:
    """A card, by its title or its id.

    >>> card("Tre gröna i rad").points
    2
    """
    with speaking(lang):
        return Card(_named(name, CARDS, card_title, "card"), lang)


def rule(name: str, lang: str = DEFAULT_LANGUAGE, rules: str | None = None) -> RulePage:
    """A rule, by its title or its slug. By default `rules` is the learner's rule set.

    >>> rule("Trädgårdsmästaren odlar", rules="original").rule.value
    'gardener-neighbours'
    """
    with speaking(lang):
        played = read_rules(rules or learners_rules())
        keys = (*Rule, *played.own_rules)  # the two sets share some titles
        found = _named(name, keys, lambda key, lang: rule_text(key, lang).title, "rule")
    return RulePage(found, played, lang)
