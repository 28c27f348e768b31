"""Games, positions and moves for the engine's tests to share."""

from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from takenoko import Game, IllegalMove, Rules
from takenoko.rules.components import CARDS, DECK_OF, DECKS, IMPROVEMENTS, PLOTS, WEATHERS
from takenoko.rules.hexes import Cell, distance, neighbours
from takenoko.rules.moves import Move

NAMES = ["Alva", "Bo", "Jonas", "Max"]
TABLES = list(product(["svenska", "original"], [2, 3, 4]))
HOUSE_TABLES = [
    (Rules("original", cards_to_end=4, redraw_met=True, last_turns=False), 2),
    (Rules(cards_to_end=3, first_round_roll=False, gardener_neighbours=True, last_turns=True), 3),
]
MOVE_LIMIT = 20_000

every_table = pytest.mark.parametrize(("rules", "players"), TABLES)
with_house_rules_too = pytest.mark.parametrize(("rules", "players"), TABLES + HOUSE_TABLES, ids=str)


def play_on(game, rng, moves=MOVE_LIMIT):
    for _ in range(moves):
        if game.over:
            break
        game.play(rng.choice(game.legal_moves()))
    return game


@cache
def random_games(rules, players):
    """Whole games of random play. They are shared, so do not play on them."""
    first = 10 * (TABLES + HOUSE_TABLES).index((rules, players))
    seeds = range(first, first + 2)
    return [play_on(Game(NAMES[:players], rules, seed), Random(seed)) for seed in seeds]


def states(rules, players, every=1):
    """States of the random games, always with the first and the last."""
    for game in random_games(rules, players):
        yield from (step.before for step in game.history[::every])
        yield game.state


def writable_moves(state):
    """Every move that names cells in or next to the garden, and some that name one far away."""
    tiles = state.garden.land.tiles
    cells = [*sorted(tiles.union(*map(neighbours, tiles))), Cell(40, -7)]
    yield from map(Move, ["roll", "skip", "draw", "channel", "end"])
    pieces = {"weather": WEATHERS, "take": IMPROVEMENTS, "card": DECKS, "claim": CARDS}
    yield from (Move(verb, piece) for verb in pieces for piece in pieces[verb])
    for cell in cells:
        yield from (Move(verb, "", (cell,)) for verb in ["rain", "storm", "panda", "gardener"])
        yield from (Move("chip", chip, (cell,)) for chip in IMPROVEMENTS)
        for plot, chip in product(PLOTS, [None, *IMPROVEMENTS]):
            yield Move("place", plot, (cell,), chip)
    pairs = (pair for pair in combinations(cells, 2) if distance(*pair) <= 2)
    yield from (Move("lay", "", pair) for pair in [*pairs, (cells[0], cells[0])])


def game_at(plots="", *, other=None, **given):
    """A game from a position. `plots` reads "1,0 green 1; 0,1 pink 0", and seat 0's sheet is
    given by `hand`, `claimed`, `eaten`, `chips` and `kept` (its channels)."""
    sheet = {key: given.pop(key) for key in ["hand", "claimed", "eaten", "chips"] if key in given}
    sheet |= {"name": "Alva", "channels": given.pop("kept", 0)}
    laid = dict(plot.strip().split(" ", 1) for plot in plots.split(";") if plot)
    players = [sheet, {"name": "Bo"} | (other or {})]
    return Game.from_position({"plots": laid, "players": players, "seed": 1} | given)


def refused(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    return caught.value


def problem(call, *args, **kwargs):
    """The message of the plain ValueError that a call must raise."""
    with pytest.raises(ValueError) as caught:
        call(*args, **kwargs)
    assert type(caught.value) is ValueError
    return str(caught.value)


def with_other_secrets(state, seat, rng):
    """The same position to that seat's eyes, with everything hidden from it changed."""
    position = Game.from_state(state).position()
    hands = [player["hand"] for index, player in enumerate(position["players"]) if index != seat]
    for name, deck in position["decks"].items():
        deck += [card for hand in hands for card in hand if DECK_OF[card] == name]
        rng.shuffle(deck)
    for hand in hands:
        hand[:] = [position["decks"][DECK_OF[card]].pop() for card in hand]
        rng.shuffle(hand)
    drawn, stack = position["drawn"] if seat != state.current else [], position["stack"]
    stack += drawn
    rng.shuffle(stack)
    drawn[:] = [stack.pop() for _ in drawn]
    return Game.from_position(position | {"seed": rng.getrandbits(40), "dice": ["sun"]})
