"""Shuffling and dealing, and hiding what a seat may not know."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from .components import CARD_COPIES, DECK_OF, DECKS, OTHER_PLOT_COPIES, PLOT_COPIES, Deck
from .ending import game_length
from .hexes import POND
from .rulebook import Event, Rule, RuleSet
from .state import Player, State
from .turn import begin_turn

FACE_DOWN = "?"  # a hidden plot; a hidden card is the name of its deck


def plots_in_play(state: State) -> Counter[str]:
    laid = (plot.colour if plot.chip else str(plot) for _, plot in state.garden.land.laid)
    return Counter((*laid, *state.drawn, *state.stack))


def box_for(plots: Counter[str]) -> Counter[str]:
    """The plots of the box that these come from."""
    return OTHER_PLOT_COPIES if plots["green/fertilizer"] > 1 else PLOT_COPIES


def unseen_plots(state: State) -> Counter[str]:
    """The plots of the box that the state does not show."""
    seen = plots_in_play(state)
    return box_for(seen) - seen


def cards_in_play(state: State) -> Counter[str]:
    held = (player.hand + player.claimed for player in state.players)
    return Counter(card for cards in (*held, *state.decks) for card in cards)


def _shuffled(items: Iterable[str], rng: Random) -> tuple[str, ...]:
    pile = sorted(items)
    rng.shuffle(pile)
    return tuple(pile)


def spare_plots(state: State, rng: Random) -> tuple[str, ...]:
    """The plots that the box has left, shuffled."""
    return _shuffled(unseen_plots(state).elements(), rng)


def spare_cards(state: State, deck: Deck, rng: Random) -> tuple[str, ...]:
    """The cards of one deck that the box has left, shuffled."""
    spare = (CARD_COPIES - cards_in_play(state)).elements()
    return _shuffled((card for card in spare if DECK_OF[card] == deck), rng)


def new_game(names: Sequence[str], rules: RuleSet, seed: int) -> State:
    rng, empty = Random(seed), State(rules, ())
    decks = [spare_cards(empty, deck, rng) for deck in DECKS]
    players = (Player(name, tuple(deck[seat] for deck in decks)) for seat, name in enumerate(names))
    rest = tuple(deck[len(names) :] for deck in decks)
    state = State(rules, tuple(players), stack=spare_plots(empty, rng), decks=rest, seed=seed)
    return begin_turn(state, [])


def _backs(hand: Iterable[str]) -> tuple[str, ...]:
    """A hand from behind. Sorted, or a claim would give away when its card was drawn."""
    return tuple(sorted((DECK_OF.get(card, card) for card in hand), key=DECKS.index))


def opening(state: State) -> list[Event]:
    """The set-up that led to a state, if it is the start of a game."""
    untouched = State(state.rules, state.players, stack=state.stack, decks=state.decks)
    untouched = begin_turn(replace(untouched, seed=state.seed, dice=state.dice), [])
    if state != untouched or any(_backs(p.hand) != DECKS or p.claimed for p in state.players):
        return []
    events = [
        Event("goal", Rule.MOST_POINTS),
        game_length(state),
        Event("setup-cards", Rule.SETUP_CARDS),
        Event("setup-garden", Rule.SETUP_GARDEN),
        Event("setup-figures", Rule.SETUP_FIGURES, (POND,)),
        Event("setup-supplies", Rule.SETUP_SUPPLIES),
        Event("setup-bamboo", Rule.BAMBOO_UNLIMITED),
        Event("begins", Rule.TURN_ORDER),
    ]
    begin_turn(state, events)
    return events


def face_down(deck: Deck, size: int, seen_under: tuple[str, ...]) -> tuple[str, ...]:
    """A deck as everyone knows it."""
    return (deck,) * (size - len(seen_under)) + seen_under


def conceal(state: State, seat: int | None) -> State:
    """The state with all that the seat may not know turned face down. None is an onlooker."""
    players = tuple(
        player if index == seat else replace(player, hand=_backs(player.hand))
        for index, player in enumerate(state.players)
    )
    return replace(
        state,
        players=players,
        drawn=state.drawn if seat == state.current else (FACE_DOWN,) * len(state.drawn),
        stack=(FACE_DOWN,) * len(state.stack),
        decks=tuple(face_down(d, len(state.deck(d)), state.seen_under(d)) for d in DECKS),
        dice=(),
        seed=0,
    )


def deal_hidden(state: State, rng: Random) -> State:
    """A concealed state with everything face down dealt at random from the unseen pieces."""
    piles = {FACE_DOWN: iter(spare_plots(state, rng))}
    piles |= {deck: iter(spare_cards(state, deck, rng)) for deck in DECKS}

    def dealt(pieces: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(next(piles[piece]) if piece in piles else piece for piece in pieces)

    return replace(
        state,
        players=tuple(replace(player, hand=dealt(player.hand)) for player in state.players),
        drawn=dealt(state.drawn),
        stack=dealt(state.stack),
        decks=tuple(map(dealt, state.decks)),
        seed=rng.getrandbits(48),
    )
