"""The frame of a turn: its phases, its two actions, and passing it on."""

from functools import lru_cache

from msgspec.structs import replace

from .components import Face
from .ending import end_if_due, ending_rule
from .hexes import Cell
from .moves import Move, PlainVerb, Verb
from .rulebook import Event, Refusal, Rule
from .state import Action, State
from .weather import RULE_OF, VERB_OF

ACTIONS_DUE = 2


def _allowed(weather: Face | None) -> int:
    return ACTIONS_DUE + (weather == "sun")


def actions_allowed(state: State) -> int:
    return _allowed(state.weather)


def actions_left(state: State) -> int:
    return max(actions_allowed(state) - len(state.actions), 0)


def action_fault(state: State, action: Action) -> Refusal | None:
    return marker_fault(state.weather, state.actions, action)


@lru_cache(maxsize=4096)
def marker_fault(weather: Face | None, used: tuple[Action, ...], action: Action) -> Refusal | None:
    """What stops an action, given the weather and the actions already used."""
    if len(used) >= _allowed(weather):
        rule = Rule.SUN if weather == "sun" else Rule.TWO_ACTIONS
        return Refusal("actions-spent", rule, (), {"count": _allowed(weather)})
    if action in used and weather != "wind":
        rule = Rule.SUN if len(used) == ACTIONS_DUE else Rule.DIFFERENT_ACTIONS
        return Refusal("action-repeated", rule, (), {"action": action})
    return None


def use_action(state: State, action: Action, events: list[Event]) -> State:
    if action in state.actions:
        events.append(Event("wind-repeat", Rule.WIND))
    elif len(state.actions) == ACTIONS_DUE:
        events.append(Event("sun-third", Rule.SUN))
    elif state.actions:
        events.append(Event("second-action", Rule.TWO_ACTIONS))
    else:
        events.append(Event("first-action", Rule.ACTION_MARKERS))
    return replace(state, actions=(*state.actions, action))


def skips_roll(state: State) -> bool:
    return state.round == 1 and state.rules.first_round is Rule.FIRST_ROUND_NO_ROLL


def storm_first(to: Cell | None) -> Refusal:
    """Whoever reaches for the panda in a storm is told how the storm moves it."""
    return Refusal("storm-first", Rule.WEATHER_FIRST, (), {"at": to, "label": to})


def wrong_phase(state: State, verb: Verb) -> Refusal:
    """Why a verb must wait, or has come too late."""
    if state.phase == "over":
        return Refusal("game-over", ending_rule(state))
    if state.phase == "roll":
        return Refusal("roll-first", Rule.ROLL_FIRST)
    if verb.phase in ("roll", "choose", "weather") and skips_roll(state):
        return Refusal("no-die-yet", Rule.FIRST_ROUND_NO_ROLL)
    if verb.phase == "roll":
        return Refusal("rolled-already", Rule.ROLL_FIRST)
    if state.phase == "choose":
        return Refusal("choose-first", Rule.WEATHER_CHOICE)
    if state.phase == "place":
        return Refusal("place-first", Rule.FINISH_ACTION)
    if verb.phase == "choose":
        return Refusal("no-choice", Rule.WEATHER_CHOICE)
    if state.phase == "weather" and state.weather == "storm" and verb.name == "panda":
        return storm_first(None)
    if state.phase == "weather":
        return Refusal("weather-first", Rule.WEATHER_FIRST, (), {"weather": state.weather})
    if verb.phase == "place":
        return Refusal("draw-first", Rule.DRAW_PLOTS)
    kind = "weather-spent" if state.weather in VERB_OF else "nothing-to-skip"
    # Before the first action it is not too late: the weather's own rule gives just one use.
    again = VERB_OF.get(state.weather) == verb.name and not state.actions
    rule = RULE_OF[state.weather] if state.weather and again else Rule.WEATHER_FIRST
    return verb.closed(state) or Refusal(kind, rule)


def begin_turn(state: State, events: list[Event]) -> State:
    if skips_roll(state):
        events.append(Event("first-round-no-roll", Rule.FIRST_ROUND_NO_ROLL))
        return replace(state, phase="act")
    return replace(state, phase="roll")


class EndTurn(PlainVerb):
    name, phase = "end", "act"

    def __init__(self, *actions: Verb) -> None:
        self.actions = actions

    def open_actions(self, state: State) -> bool:
        for verb in self.actions:
            spent = verb.action and action_fault(state, verb.action)
            if not (spent or verb.closed(state)) and verb.options(state):
                return True
        return False

    def closed(self, state: State) -> Refusal | None:
        due = ACTIONS_DUE - len(state.actions)
        if due > 0 and self.open_actions(state):
            return Refusal("actions-due", Rule.TWO_ACTIONS, (), {"count": due})
        return None

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        if len(state.actions) < ACTIONS_DUE:
            events.append(Event("action-lapsed", Rule.ACTION_LAPSES))
        events.append(Event("ended-turn", Rule.END_TURN))
        idle = state.turns_since_claim + 1
        state = end_if_due(replace(state, weather=None, actions=(), turns_since_claim=idle), events)
        if state.phase == "over":
            return state
        seat = (state.current + 1) % len(state.players)
        events.append(Event("next-turn", Rule.TURN_ORDER, (), {"seat": seat}))
        return begin_turn(replace(state, current=seat, round=state.round + (seat == 0)), events)
