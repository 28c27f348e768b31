"""Cards as players describe them: "två rosa", "the green triangle"."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby, pairwise

from ..explain.catalogue import catalogue
from ..explain.sentences import card_title
from ..rules.components import CARDS, COLOURS, DECK_OF, IMPROVEMENTS, GardenerCard, PlotCard
from .search.index import Question

_NUMBERS = "zero", "one", "two", "three", "four"
_SHAPES = {"line": "straight", "bend": "bend", "triangle": "triangle", "rhombus": "rhombus"}
_DECKS = {
    "plot": {"plotcard", "plot", "pattern"},
    "gardener": {"gardenercard", "gardener", "stalk", "tall", "grow", "bamboo"},
    "panda": {"pandacard", "panda", "eat", "bamboo"},
}
# The senses that tell cards apart. "mix" is one of each colour, and "plain" no improvement.
TRAITS = frozenset({*COLOURS, *IMPROVEMENTS, *_NUMBERS[2:], *_SHAPES.values(), "mix", "plain"})
TRAITS = TRAITS.union(*_DECKS.values())
MAX_NAMED = 6  # cards in one sentence


def _traits(name: str) -> Counter[str]:
    card, own = CARDS[name], list[str]()
    if isinstance(card, PlotCard):
        colours = {colour for _, colour in card.pattern}
        own += *colours, _SHAPES[card.shape], _NUMBERS[len(card.pattern)]
        own += ["two", "two", "mix"] * (len(colours) > 1)
    elif isinstance(card, GardenerCard):
        own += card.colour, _NUMBERS[card.stalks], _NUMBERS[card.height]
        own.append(card.improvement or "plain")
    else:
        colours = {colour for colour in COLOURS if getattr(card.sections, colour)}
        own += *colours, _NUMBERS[sum(card.sections)], *["mix"] * (len(colours) > 1)
    return Counter([*own, *_DECKS[DECK_OF[name]]])


def description(question: Question) -> Counter[str]:
    """The traits that a question gives a card. Only numbers are counted more than once."""
    said = Counter(sense for sense in question.senses if sense in TRAITS)
    said = Counter({sense: count if sense in _NUMBERS else 1 for sense, count in said.items()})
    several = question.has("each all different three two") and question.has("colour")
    if several or (question.has("one") and question.has("each")):
        said["mix"] = 1
    if question.has("without not") and question.has("chip symbol"):
        said["plain"] = 1
    if said.keys() & {*IMPROVEMENTS, "plain"}:
        del said["plot"]  # the one that the stalk stands on
    return said


def described(question: Question, among: Iterable[str] = CARDS) -> list[str]:
    """The cards that fit. "Två rosa" and no more is the panda card, which shows just that."""
    said = description(question)
    fitting = [name for name in dict.fromkeys(among) if said <= _traits(name)]
    if colours := said.keys() & {*COLOURS}:  # a "green diamond" has no other colour
        alone = [name for name in fitting if _traits(name).keys() & {*COLOURS} == colours]
        fitting = fitting if said["mix"] or not alone else alone
    counted = any(a in _NUMBERS[2:] and b in COLOURS for a, b in pairwise(question.senses))
    if counted and said["stalk"]:  # "four green stalks", and not a stalk of four
        fitting = [name for name in fitting if not _traits(name)["one"]] or fitting
    eaten = [name for name in fitting if DECK_OF[name] == "panda"]
    plain = said["two"] or said.keys() >= {*COLOURS} or said["mix"]
    return eaten if plain and eaten else fitting


def worth(question: Question, lang: str) -> tuple[str, list[str]] | None:
    """The points of the cards that a question describes, if that is what it asks, and the cards."""
    said, asks = description(question), question.has("points worth")
    asks |= question.has("many") and question.has("give")
    others = question.subjects - TRAITS - {"points", "worth", "card", "colour", "different"}
    others -= {"chip", "symbol", "draw", "claim", "adjacent", "together", "kind", "most", "full"}
    named = said.keys() - {"bamboo", "plot", "eat", "grow", "panda", "gardener", *IMPROVEMENTS}
    named -= {*_NUMBERS}
    if not asks or others or not (named or (said and question.has("card"))):
        return None
    if not (cards := sorted(described(question), key=_points)):
        return None
    words = catalogue(lang)
    if len(cards) <= MAX_NAMED:
        titles = {name: words.say("ask-title", title=card_title(name, lang)) for name in cards}
        parts = [
            words.say("ask-worth", cards=words.listing(same), count=len(same), points=points)
            for points, group in groupby(cards, _points)
            if (same := [titles[name] for name in group])
        ]
        return words.say("ask-worths", parts="; ".join(parts), count=len(cards)), cards
    decks = {DECK_OF[name] for name in cards}
    deck = decks.pop() if len(decks) == 1 and not said.keys() & {*COLOURS} else "some"
    least, most = _points(cards[0]), _points(cards[-1])
    return words.say("ask-worth-between", deck=deck, least=least, most=most), []


def _points(card: str) -> int:
    return CARDS[card].points
