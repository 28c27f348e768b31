"""The odds of a draw, from the pieces that the player has not seen."""

from collections import Counter
from collections.abc import Mapping
from math import comb

from msgspec.structs import replace

from ..rules import engine
from ..rules.cards import goes_under
from ..rules.components import CARD_COPIES, CARDS, DECK_OF, DECKS, Deck
from ..rules.dealing import cards_in_play
from ..rules.hexes import Cell
from ..rules.moves import Move
from ..rules.state import State


def card_odds(state: State) -> dict[Deck, dict[str, float]]:
    """For each deck, the chance that a face-down card is this one."""
    unseen = CARD_COPIES - cards_in_play(state)
    decks = {deck: {c: n for c, n in unseen.items() if DECK_OF[c] == deck} for deck in DECKS}
    return {
        deck: {card: count / sum(cards.values()) for card, count in cards.items()}
        for deck, cards in decks.items()
    }


def draw_odds(state: State, deck: Deck, odds: Mapping[str, float]) -> dict[str, float]:
    """The chance of keeping each card after a draw, given the `odds` of a face-down one.

    They differ where a house rule sends met cards under the deck, and so shows them.
    """
    cards = state.deck(deck)
    shown = [card for card in cards if card in CARDS]
    if len(shown) == len(cards):
        return {next((card for card in shown if not goes_under(state, card)), shown[0]): 1.0}
    if not (met := [card for card in odds if goes_under(state, card)]):
        return dict(odds)
    # These decks have one copy of each card.
    hidden, others = len(cards) - len(shown), [card for card in odds if card not in met]
    all_met = comb(len(met), hidden) / comb(len(odds), hidden)
    last_resort = [card for card in shown if not goes_under(state, card)][:1] or met
    kept = {card: (1 - all_met) / len(others) for card in others}
    return kept | {card: all_met / len(last_resort) for card in last_resort if all_met}


def best_odds(values: Mapping[str, float], copies: Counter[str], drawn: int) -> dict[str, float]:
    """The chance that each piece is the best among `drawn`, taken blindly from `copies`.

    >>> best_odds({"pink": 6, "green": 0}, Counter(pink=1, green=3), drawn=2)
    {'pink': 0.5, 'green': 0.5}
    """
    left, odds = copies.total(), {}
    draws = comb(left, drawn)
    for piece in sorted(copies, key=values.__getitem__, reverse=True):
        odds[piece] = (comb(left, drawn) - comb(left - copies[piece], drawn)) / draws
        left -= copies[piece]
    return odds


def imagine_card(state: State, card: str) -> State:
    """The state if this card had come from its deck."""
    decks = list(state.decks)
    decks[DECKS.index(DECK_OF[card])] = state.deck(DECK_OF[card])[1:]
    return replace(state.with_player(hand=(*state.player.hand, card)), decks=tuple(decks))


def imagine_plot(state: State, plot: str, site: Cell) -> State:
    """The state if this plot were drawn and placed."""
    holding = replace(state, phase="place", drawn=(plot,), stack=state.stack[1:])
    return engine.step(holding, Move("place", plot, (site,))).after
