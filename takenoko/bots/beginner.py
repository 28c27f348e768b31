"""A first opponent: every move does something that can be seen, but none is part of a plan."""

from collections.abc import Sequence
from random import Random

from ..rules import engine
from ..rules.ending import cards_to_end
from ..rules.moves import Move
from ..rules.state import State
from .greedy import gains


def simple_move(state: State, moves: Sequence[Move], rng: Random) -> Move:
    """The action is drawn by lot, so that all five are shown. It aims for one card only."""
    useful = [move for move in moves if _has_a_point(state, move)]
    free = [move for move in useful if not engine.VERBS[move.verb].phase]
    choices = free or useful or [move for move in moves if engine.VERBS[move.verb].phase]
    verb = rng.choice(sorted({move.verb for move in choices}))
    targets = [move for move in choices if move.verb == verb]
    rng.shuffle(targets)
    if verb == "claim":
        return targets[0]
    oldest_card = state.with_player(hand=state.player.hand[:1])
    return max(targets, key=gains(oldest_card, targets).__getitem__)


def _has_a_point(state: State, move: Move) -> bool:
    garden = state.garden
    match move.verb:
        case "panda" | "gardener" | "rain" | "storm":
            return engine.step(state, move).after.garden.heights != garden.heights
        case "lay":
            return engine.step(state, move).after.garden.land.water != garden.land.water
        case "chip":
            return gains(state, [move])[move] > 0
        case "channel":
            return not state.player.channels
        case "card":  # a small hand is what keeps it slow, and a longer game needs a larger one
            return len(state.player.hand) < cards_to_end(state) // 2
    return move.verb not in ("skip", "end")
