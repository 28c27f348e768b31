"""Playing one move at a time: whichever gains most right now."""

from collections.abc import Sequence
from random import Random

from ..rules import engine
from ..rules.components import DECK_OF
from ..rules.moves import Move
from ..rules.state import State
from .worth import Judge

# Rules of thumb, in points, for the moves whose outcome is not seen one move ahead.
WEATHER = {"sun": 2.0, "storm": 1.5, "rain": 1.0, "wind": 0.5, "clouds": 0.5}
NEW_CARD = {"panda": 1.4, "gardener": 1.2, "plot": 0.7}
SAME_DECK = 0.2  # less for each card that the hand has from that deck
PLOT_GAIN = 0.5
FIRST_PLOTS = 0.15  # more for each plot that the garden lacks to have six


def gain(judge: Judge, state: State, move: Move) -> float:
    match move.verb:
        case "roll" | "skip" | "end":
            return 0.0
        case "weather":
            return WEATHER[move.piece]
        case "card":
            held = [DECK_OF[card] for card in state.player.hand].count(move.piece)
            return NEW_CARD[move.piece] - SAME_DECK * held
        case "draw":
            return PLOT_GAIN + FIRST_PLOTS * max(0, 6 - len(state.garden.heights))
    after = engine.step(state, move).after
    gained = judge.worth(after) - judge.worth(state)
    if move.verb == "channel":  # it is worth what can be done with it
        lays = [m for m in engine.legal_moves(after) if m.verb == "lay"]
        gained += max([0.0, *(gain(judge, after, lay) for lay in lays)])
    return gained


def greedy_move(state: State, moves: Sequence[Move], rng: Random, blur: float) -> Move:
    """The move that seems best, when each gain is misjudged by about `blur` points."""
    judge = Judge(state)
    claims = [move for move in moves if move.verb == "claim"]
    gains = {move: gain(judge, state, move) for move in claims or moves}
    free = [move for move in gains if not engine.VERBS[move.verb].phase]
    useful = claims or [move for move in free if gains[move] > 0]
    choices = useful or [move for move in moves if move not in free]
    # One error for each kind of move, so that a kind is not favoured for having many targets.
    whims = {verb: rng.gauss(0, blur) for verb in engine.VERBS}
    return max(choices, key=lambda move: gains[move] + whims[move.verb] + rng.gauss(0, blur / 2))
