"""Cards and rules by name."""

from ..explain.catalogue import DEFAULT_LANGUAGE, complaint, languages
from ..explain.journal import rule_text
from ..formats.arguments import checked
from ..formats.house_rules import GivenRules, read_rules
from ..formats.notation import known_word
from ..formats.vocabulary import near_miss
from ..results.cards import Card
from ..results.rules import RulePage
from ..rules.components import CARD_COPIES, CARDS, DECK_OF, DECKS
from ..rules.rulebook import Rule
from ..storage.settings import learners_rules
from .examples import rule_page


@checked
def card(name: str, lang: str = DEFAULT_LANGUAGE) -> Card:
    """A card, by its title or its id.

    >>> card("Tre gröna i rad").points
    2
    """
    return Card(known_word(name, CARDS), lang)


@checked
def cards(lang: str = DEFAULT_LANGUAGE) -> list[Card]:
    """The cards in the box, deck by deck. One that has several copies is listed that many times.

    >>> len(cards()), cards()[0].title
    (45, 'Tre gröna i triangel')
    """
    names = sorted(CARD_COPIES.elements(), key=lambda name: DECKS.index(DECK_OF[name]))
    return [Card(name, lang) for name in names]


@checked
def rule(name: str, lang: str = DEFAULT_LANGUAGE, rules: GivenRules | None = None) -> RulePage:
    """A rule, by its title or its slug. By default `rules` is the learner's rule set.

    >>> rule("Bevattning").rule.value
    'irrigation'
    """
    return rule_page(_rule_named(str(name)), read_rules(rules or learners_rules()), lang)


def _rule_named(name: str) -> Rule:
    known = {each.value: each for each in Rule}
    if name in known:
        return known[name]
    known |= {rule_text(each, lang).title: each for lang in languages() for each in Rule}
    near = near_miss(name, known)
    if near and near.casefold() == name.strip().casefold():
        return known[near]
    if near:
        raise complaint("misspelt-word", word=name, nearest=near)
    raise complaint("result-no-such-rule", name=name)
