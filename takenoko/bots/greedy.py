"""Playing one move at a time: whichever gains most right now."""

from collections.abc import Sequence
from random import Random

from ..rules import engine
from ..rules.components import DECK_OF
from ..rules.moves import Move
from ..rules.state import State
from .effort import may_help
from .worth import Judge

# Rules of thumb, in points, for the moves whose outcome is not seen one move ahead.
WEATHER = {"sun": 2.0, "storm": 1.5, "rain": 1.0, "wind": 0.5, "clouds": 0.5}
NEW_CARD = {"panda": 1.4, "gardener": 1.2, "plot": 0.7}
SAME_DECK = 0.2  # less for each card that the hand has from that deck
PLOT_GAIN = 0.5
FIRST_PLOTS = 0.15  # more for each plot that the garden lacks to have six

JUDGE = Judge()


def gains(state: State, moves: Sequence[Move]) -> dict[Move, float]:
    """What each move adds to the worth of the position."""
    now = JUDGE.worth(state) if moves else 0.0
    return {move: _gain(state, now, move) for move in moves}


def _gain(state: State, now: float, move: Move) -> float:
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
    gained = JUDGE.worth(after) - now
    if move.verb == "channel":  # it is worth what can be done with it
        gained += max([0.0, *gains(after, engine.VERBS["lay"].options(after)).values()])
    return gained


def greedy_move(state: State, moves: Sequence[Move], rng: Random, blur: float) -> Move:
    """The move that seems best, when each gain is misjudged by about `blur` points."""
    claims = [move for move in moves if move.verb == "claim"]
    free = [move for move in moves if not engine.VERBS[move.verb].phase]
    tried = gains(state, claims or [move for move in free if may_help(state, move)])
    useful = {move: gain for move, gain in tried.items() if claims or gain > 0}
    choices = useful or gains(state, [move for move in moves if engine.VERBS[move.verb].phase])
    # One error for each kind of move, so that a kind is not favoured for having many targets.
    whims = {verb: rng.gauss(0, blur) for verb in engine.VERBS}
    return max(choices, key=lambda m: choices[m] + whims[m.verb] + rng.gauss(0, blur / 2))
