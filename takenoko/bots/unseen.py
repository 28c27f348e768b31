"""The odds of a draw, from the pieces that the player has not seen."""

from collections import Counter
from collections.abc import Mapping
from math import comb

from ..rules.components import CARD_COPIES, DECK_OF, DECKS, PLOT_COPIES, Deck
from ..rules.dealing import cards_in_play, plots_in_play
from ..rules.state import State


def card_odds(state: State) -> dict[Deck, dict[str, float]]:
    """For each deck, the chance that a face-down card is this one."""
    unseen = CARD_COPIES - cards_in_play(state)
    decks = {deck: {c: n for c, n in unseen.items() if DECK_OF[c] == deck} for deck in DECKS}
    return {
        deck: {card: count / sum(cards.values()) for card, count in cards.items()}
        for deck, cards in decks.items()
    }


def unseen_plots(state: State) -> Counter[str]:
    return PLOT_COPIES - plots_in_play(state)


def expected_best(values: Mapping[str, float], copies: Counter[str], drawn: int) -> float:
    """The expected value of the best among `drawn` pieces, taken blindly from `copies`.

    >>> expected_best({"pink": 6, "green": 0}, Counter(pink=1, green=3), drawn=2)
    3.0
    """
    left, expected = copies.total(), 0.0
    draws = comb(left, drawn)
    for piece in sorted(copies, key=values.__getitem__, reverse=True):
        best_in = comb(left, drawn) - comb(left - copies[piece], drawn)
        expected += values[piece] * best_in / draws
        left -= copies[piece]
    return expected
