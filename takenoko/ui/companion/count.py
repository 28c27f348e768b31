"""Counting the score: each player's cards in turn, and then the rules' verdict."""

from collections import Counter

from markupsafe import Markup
from msgspec.structs import replace

from ...explain.journal import Line, explain, house_notes
from ...explain.sentences import Narrator, card_title
from ...rules.components import CARD_COPIES, CARDS, DECK_OF, DECKS
from ...rules.ending import cards_to_end, verdict
from ...rules.state import State, without
from ..board import panels
from ..parts.messages import Message
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Voice
from .evening import Evening
from .macros import html
from .messages import CountCard, Crown, UncountCard

# Five to a column, so that each colour of plot card and of gardener card has one of its own.
_LAST_OF_ITS_COLOUR = {
    "rhombus-green-yellow": "grove-green",
    "rhombus-pink-yellow": "grove-yellow",
    "rhombus-green-pink": "grove-pink",
}
GALLERY = sorted(
    CARDS,
    key=lambda card: (
        DECKS.index(DECK_OF[card]),
        list(CARDS).index(_LAST_OF_ITS_COLOUR.get(card) or card),
    ),
)


def counted(message: Message, evening: Evening, voice: Voice) -> Evening:
    """The evening after a tap on the page of one seat."""
    seat = evening.page
    cards = evening.claimed[seat]
    match message:
        case Crown():
            if evening.emperor is not None and evening.emperor != seat:
                name = evening.state(voice.lang).players[evening.emperor].name
                voice.tell("companion-crown-moved", name=name)
            return replace(evening, emperor=None if evening.emperor == seat else seat)
        case UncountCard(card) if card in cards:
            return evening.with_cards(seat, without(cards, card))
        case CountCard(card) if card in cards and CARD_COPIES[card] == 1:
            return evening.with_cards(seat, without(cards, card))
        case CountCard(card) if _left(evening)[card]:
            return evening.with_cards(seat, (*cards, card))
        case CountCard(card) if card in CARDS:
            narrator = Narrator(evening.state(voice.lang), lang=voice.lang)
            held = zip(narrator.names, evening.claimed, strict=True)
            names = narrator.words.listing(name for name, own in held if card in own)
            title = card_title(card, voice.lang)
            voice.tell("companion-all-counted", card=title, count=CARD_COPIES[card], names=names)
    return evening


def _left(evening: Evening) -> Counter[str]:
    return CARD_COPIES - Counter(card for cards in evening.claimed for card in cards)


def count_page(evening: Evening, state: State, notice: Markup, lang: str) -> Markup:
    view, seat = Viewpoint.of(state, None, lang), evening.page
    if seat >= len(state.players):
        doubts = _doubts(view)
        return html(lang, "outcome", ruling(view), doubts, panels.hand(view), notice)
    seats = html(lang, "seats", view.names, state.scores, seat)
    return seats + html(lang, "counting", state, seat, GALLERY, _left(evening), notice)


def ruling(view: Viewpoint) -> Line:
    """Who won, and by which rule. A tie gets its rule in full."""
    result = verdict(view.state)[-1]
    return explain(view.narrator, result, in_full=result.kind != "won")


def _doubts(view: Viewpoint) -> list[str]:
    """What suggests that a card has been forgotten."""
    state, needed = view.state, cards_to_end(view.state)
    if state.emperor is None:
        doubt = view.say("companion-no-emperor", count=needed)
    elif len(state.players[state.emperor].claimed) < needed:
        doubt = view.say("companion-too-few", name=view.names[state.emperor], count=needed)
    else:
        return []
    return [doubt, *house_notes([state.rules.trigger], state.rules, view.lang)]
