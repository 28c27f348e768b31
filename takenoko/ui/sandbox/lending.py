"""What a question about the garden is lent, so that only the garden decides the answer."""

from msgspec.structs import replace

from ...rules import engine
from ...rules.components import IMPROVEMENTS
from ...rules.moves import Move
from ...rules.rulebook import Refusal
from ...rules.state import State, without
from ...rules.turn import action_fault, wrong_phase

# The actions through which the garden is reached. Placing is the second half of drawing.
_ACTION_VERB = {verb: verb for verb in ("panda", "gardener", "channel", "draw")} | {"place": "draw"}


def turn_fault(state: State, name: str) -> Refusal | None:
    """Why the turn so far leaves no room for a move in the garden."""
    if name not in _ACTION_VERB or state.phase == "over" or (name == "place" and state.drawn):
        return None
    verb = engine.VERBS[_ACTION_VERB[name]]
    if state.phase != verb.phase:
        return wrong_phase(state, verb)
    return action_fault(state, verb.action) if verb.action else None


def lend(state: State, name: str, piece: str = "") -> State:
    """The state with the turn and the pieces that this kind of move lacks, if the box has them."""
    if state.phase == "over":
        return state
    if turn_fault(state, name):
        state = _new_turn(state)
    player = state.player
    if name == "place" and not engine.why_closed(state, "draw"):
        stack = (piece, *without(state.stack, piece)) if piece in state.stack else state.stack
        return engine.step(replace(state, stack=stack), Move("draw")).after
    if name == "lay" and not player.channels and state.channels_left:
        return state.with_player(channels=1)
    if name == "chip":
        chips = (chip for chip in IMPROVEMENTS if piece in (chip, ""))
        lacking = (chip for chip in chips if chip not in player.chips and state.chips_left(chip))
        return state.with_player(chips=(*player.chips, *lacking))
    return state


def _new_turn(state: State) -> State:
    """The same player's, with no weather. Drawn plots go back on top of the stack."""
    stack = state.drawn + state.stack
    return replace(state, phase="act", weather=None, actions=(), drawn=(), stack=stack)


def turn_is_set(built: State, state: State) -> bool:
    """Whether this is a turn whose weather or actions were built, and so are asked about."""
    same_turn = (built.round, built.current) == (state.round, state.current)
    return same_turn and built != _new_turn(built)
