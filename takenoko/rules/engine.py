"""The questions to ask of a state: what is legal, why not, and what follows."""

from functools import lru_cache

from msgspec import Struct

from .cards import Claim, DrawCard, card_news
from .channels import LayChannel, TakeChannel
from .chips import LayChip
from .components import Face
from .moves import Move, Verb
from .pawns import MoveGardener, MovePanda
from .plots import DrawPlots, PlacePlot
from .rulebook import Event, Refusal, Rule
from .state import PHASES, Action, Phase, State
from .turn import EndTurn, action_fault, marker_fault, storm_first, use_action, wrong_phase
from .weather import ChooseWeather, Rain, Roll, Skip, Storm, TakeChip

_ACTIONS = (DrawPlots(), TakeChannel(), MovePanda(), MoveGardener(), DrawCard())
_WEATHER = (Roll(), ChooseWeather(), Rain(), Storm(), TakeChip(), Skip())
_FREE = (LayChannel(), LayChip(), Claim())

VERBS = {
    verb.name: verb for verb in (*_WEATHER, *_ACTIONS, PlacePlot(), *_FREE, EndTurn(*_ACTIONS))
}
_IN_PHASE = {
    phase: [verb for verb in VERBS.values() if phase != "over" and verb.phase in (phase, None)]
    for phase in PHASES
}


class Step(Struct, frozen=True, gc=False):
    """A move that was played, and all that came of it."""

    before: State
    move: Move
    after: State
    events: tuple[Event, ...]

    def seen_by(self, seat: int | None) -> list[Event]:
        """The events that a seat may see, with news of its own cards. None is an onlooker."""
        events = [e for e in self.events if not e.secret or seat == self.before.current]
        return events if seat is None else events + card_news(self.before, self.after, seat)


def _gate(state: State, verb: Verb) -> Refusal | None:
    if verb not in _IN_PHASE[state.phase]:
        return wrong_phase(state, verb)
    return (verb.action and action_fault(state, verb.action)) or verb.closed(state)


@lru_cache(maxsize=1024)
def _timely(phase: Phase, weather: Face | None, used: tuple[Action, ...]) -> list[Verb]:
    """The verbs that the frame of the turn lets through."""
    return [v for v in _IN_PHASE[phase] if not (v.action and marker_fault(weather, used, v.action))]


def refusal(state: State, move: Move) -> Refusal | None:
    """The rule that stops a move, or None if it is legal."""
    verb = VERBS[move.verb]
    if (
        move.verb == "panda"
        and state.phase == "weather"
        and not refusal(state, Move("storm", "", move.cells))
    ):
        return storm_first(move.cells[0])
    return _gate(state, verb) or verb.fault(state, move)


def why_closed(state: State, name: str) -> Refusal | None:
    """The rule that stops every move with this verb, or None if one is legal."""
    verb = VERBS[name]
    return _gate(state, verb) or (None if verb.options(state) else verb.dead_end(state))


def legal_moves(state: State) -> list[Move]:
    moves: list[Move] = []
    for verb in _timely(state.phase, state.weather, state.actions):
        if not verb.closed(state):
            moves += verb.options(state)
    return moves


def step(state: State, move: Move) -> Step:
    """Play a move that is known to be legal."""
    verb = VERBS[move.verb]
    events: list[Event] = []
    after = verb.apply(state, move, events)
    if verb.action:
        after = use_action(after, verb.action, events)
    elif not verb.phase and state.phase != "act":
        events.append(Event("free-timing", Rule.FREE_TIMING))
    return Step(state, move, after, tuple(events))
