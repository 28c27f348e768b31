"""A question in the player's own words, and the sentence that settles it."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue, complaint, speaking
from ..formats.arguments import checked
from ..formats.house_rules import GivenRules, read_rules
from ..game import Game, View
from ..results.cards import Card, faces
from ..results.result import Result, Shown
from ..results.rules import RulePage
from ..rules.components import DECK_OF
from ..rules.dealing import conceal
from ..rules.rulebook import Rule, RuleSet
from ..storage.settings import learners_rules
from .described import worth
from .examples import rule_page
from .facts import asked_as, facts, stated
from .in_game import Referee, Seen
from .search.index import MAX_QUESTION, Match, index, read

MAX_HITS = 4
MAX_NEAR = 3
RELEVANT, NEAR = 0.001, 0.01  # the least chance of a hit, and of a question beside an answer


class Hit(Shown, Struct, frozen=True):
    """A rule that bears on a question. Its example is worked out only when it is shown."""

    rule: Rule
    _rules: RuleSet
    _lang: str
    _fact: str | None = None

    @property
    def page(self) -> RulePage:
        return rule_page(self.rule, self._rules, self._lang, self._fact)

    def result(self) -> Result:
        return self.page.result()


class Answer(Shown, list[Hit]):
    """`text` settles the question, and the hits are the rules behind it, best first.

    `allowed` is the ruling on a move. `near` has other questions that may have been meant, and
    without `settled` they are all that there is to go by.
    """

    def __init__(
        self,
        text: str,
        lang: str,
        hits: Iterable[Hit] = (),
        *,
        near: Sequence[str] = (),
        picture: Result | None = None,
        allowed: bool | None = None,
        settled: bool = True,
    ) -> None:
        super().__init__(hits)
        self.text, self.near, self.allowed, self.settled = text, near, allowed, settled
        self._lang, self._picture = lang, picture

    @property
    def page(self) -> RulePage | None:
        """The rule that the text rests on."""
        return self[0].page if self and self.settled else None

    def picture(self) -> Result:
        """Of the game or the cards that were asked about, or else of an example."""
        return self._picture or (self.page.example() if self.page else Result(lang=self._lang))

    def result(self) -> Result:
        words, shown, page = catalogue(self._lang), self.picture(), self.page
        said, note = [self.text], ""
        if page:
            said.append(words.say("ask-rule", title=page.title, text=" ".join(page.ruling)))
            note = f"{page.source} {page.doubt}".strip()
        said += shown.sentences
        near = [words.say("ask-title", title=question) for question in self.near]
        if near and self.settled:
            near = [words.say("ask-see-also", titles=words.listing(near))]
        return replace(shown, sentences=(*said, *near), note=note)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Without this, IPython words every kind of list its own way."""
        printer.text(repr(self))


def answer(text: str, rules: RuleSet, lang: str, seen: Seen | None = None) -> Answer:
    """By the game that is seen, by the cards, or else by the fact that fits best."""
    question = read(text, lang)
    if question.surely_has("chibis"):  # the base game's answer would be wrong
        return Answer(stated("chibis", rules, lang), lang)
    if seen and (found := Referee(question, seen, lang).finding()):
        hits = [Hit(found.rule, rules, lang)] if found.rule else []
        return Answer(found.text, lang, hits, picture=found.picture, allowed=found.allowed)
    if priced := worth(question, lang):
        said, cards = priced
        decks = dict.fromkeys(DECK_OF[card] for card in cards)
        hits = [Hit(_RULE_OF[deck], rules, lang) for deck in decks]
        shown = Result(cards=faces(Card(card, lang) for card in cards), lang=lang)
        return Answer(said, lang, hits or [Hit(Rule.MOST_POINTS, rules, lang)], picture=shown)
    return _by_facts(index(lang).search(question), rules, lang)


_RULE_OF = {"plot": Rule.PLOT_CARD, "gardener": Rule.GARDENER_CARD, "panda": Rule.PANDA_CARD}


def _by_facts(matches: Sequence[Match], rules: RuleSet, lang: str) -> Answer:
    say = catalogue(lang).say
    if not matches:
        return Answer(say("ask-nothing"), lang, settled=False)
    best, hits = matches[0], dict[Rule, Hit]()
    close = [match.name for match in matches[:MAX_HITS] if match.chance >= RELEVANT]
    for name in close if facts()[best.name].rules or not best.likely else ():
        for rule in map(rules.version_of, facts()[name].rules[: 2 if name == best.name else 1]):
            hits.setdefault(rule, Hit(rule, rules, lang, name))
    others = [match for match in matches[1:] if match.chance >= NEAR] if best.likely else matches
    near = [asked_as(match.name, lang) for match in others[:MAX_NEAR]]
    said = stated(best.name, rules, lang) if best.likely else say("ask-unsure")
    if best.likely and not best.sure:
        said = say("ask-guess", question=asked_as(best.name, lang), answer=said)
    return Answer(said, lang, [*hits.values()][:MAX_HITS], near=near, settled=best.likely)


@checked
def ask(
    question: str,
    lang: str | None = None,
    rules: GivenRules | None = None,
    game: Game | View | None = None,
) -> Answer:
    """The answer to a question: by the learner's rule set, or about a game and by its rules.

    >>> ask("vad ger två rosa?").text
    'Kortet ”Två rosa skott” ger 5 poäng.'
    >>> ask("får pandan svänga?")[0].rule.value
    'straight-line'
    >>> ask("får pandan gå till A?", game=Game.from_position({"plots": {"1,0": "pink 1"}})).allowed
    True
    """
    if game is not None and not isinstance(game, Game | View):
        raise complaint("ask-not-a-game")
    lang = lang or (game.lang if game else DEFAULT_LANGUAGE)
    with speaking(lang):
        if not isinstance(question, str):
            raise complaint("ask-not-text")
        if len(question) > MAX_QUESTION:
            raise complaint("ask-too-long", limit=MAX_QUESTION)
    if not game:
        return answer(question, read_rules(rules or learners_rules()), lang)
    view = game.view() if isinstance(game, Game) else game
    seat = None if view.secret else view.seat
    return answer(question, view.state.rules, lang, Seen(conceal(view.state, seat), seat))
