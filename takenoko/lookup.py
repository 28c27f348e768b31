"""Cards and rules by name."""

from .course.practice import models
from .course.questions import Question
from .course.syllabus import syllabus
from .explain.catalogue import DEFAULT_LANGUAGE, complaint, languages
from .explain.journal import Told, rule_text
from .formats.arguments import checked
from .formats.notation import known_word
from .formats.position import read_rules
from .formats.vocabulary import near_miss
from .results.cards import Card
from .results.rules import Example, RulePage
from .rules.components import CARDS
from .rules.rulebook import Rule
from .storage.settings import learners_rules

MAX_EVENTS = 4  # in an example


@checked
def card(name: str, lang: str = DEFAULT_LANGUAGE) -> Card:
    """A card, by its title or its id.

    >>> card("Tre gröna i rad").points
    2
    """
    return Card(known_word(name, CARDS), lang)


@checked
def rule(name: str, lang: str = DEFAULT_LANGUAGE, rules: str | None = None) -> RulePage:
    """A rule, by its title or its slug. By default `rules` is the learner's rule set.

    >>> rule("Bevattning").rule.value
    'irrigation'
    """
    played, found = read_rules(rules or learners_rules()), _rule_named(str(name))
    examples = (_example(question, found) for question in models(syllabus(played.name), found))
    return RulePage(found, next(filter(None, examples), None), played, lang)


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


def _example(question: Question, shown: Rule) -> Example | None:
    """What a question shows of a rule. One about a bare fact has nothing on its board."""
    kinds: dict[object, Told] = {}  # one plot that is wet for a reason is enough
    for each in question.told:
        if each.event.rule is shown:
            kinds.setdefault((each.event.kind, each.event.facts.get("source")), each)
    told = list(kinds.values())
    if not told or question.ask == "fact":
        return None
    refused = question.moves[len(question.steps)] if question.stop else None
    return Example(question.after, question.steps, refused, told[:MAX_EVENTS])
