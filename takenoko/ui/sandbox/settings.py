"""Edits beside the garden: the turn so far, and what the player in turn holds."""

from typing import Literal

from msgspec.structs import replace

from ...rules import engine
from ...rules.components import COLOURS, IMPROVEMENTS, Colour, Face, Improvement
from ...rules.moves import Move
from ...rules.plots import DRAWN
from ...rules.rulebook import Refusal, Rule
from ...rules.state import Action, State, without
from ...rules.turn import marker_fault

Sky = Literal[Face, "none", "unrolled"]
Stock = Literal[Colour, Improvement, "channel"]


def sky(state: State) -> Sky:
    return state.weather or ("unrolled" if state.phase == "roll" else "none")


def set_sky(state: State, face: Sky) -> State | Refusal:
    turn = replace(state, weather=None, phase="act" if face == "none" else "roll")
    if face not in ("none", "unrolled"):
        # Rolling the face lets the rules say which phase it leads to.
        turn = engine.step(replace(turn, dice=(face, *state.dice)), Move("roll")).after
    return _with_actions(turn, state.actions, state.drawn)


def toggle_weather_used(state: State) -> State | Refusal:
    if state.phase == "weather":
        return engine.step(state, Move("skip")).after
    if state.actions:
        return Refusal("sandbox-weather-first", Rule.WEATHER_FIRST)
    return set_sky(state, sky(state))


def add_action(state: State, action: Action) -> State | Refusal:
    # Drawn plots belong to the action under way, which stays the last.
    at = len(state.actions) - bool(state.drawn)
    return _with_actions(state, (*state.actions[:at], action, *state.actions[at:]), state.drawn)


def remove_action(state: State, action: Action) -> State | Refusal:
    if action not in state.actions:
        return state
    actions = without(state.actions, action)
    undrawn = action == "plot" and action not in actions
    return _with_actions(state, actions, () if undrawn else state.drawn)


def add_drawn(state: State, plot: str) -> State | Refusal:
    if len(state.drawn) == DRAWN:
        return Refusal("sandbox-drawn-enough", Rule.DRAW_PLOTS)
    return _with_actions(state, (*_before_drawing(state), "plot"), (*state.drawn, plot))


def remove_drawn(state: State, plot: str) -> State | Refusal:
    if plot not in state.drawn:
        return state
    drawn = without(state.drawn, plot)
    return _with_actions(state, state.actions if drawn else _before_drawing(state), drawn)


def _before_drawing(state: State) -> tuple[Action, ...]:
    return state.actions[:-1] if state.actions[-1:] == ("plot",) else state.actions


def _with_actions(
    state: State, actions: tuple[Action, ...], drawn: tuple[str, ...]
) -> State | Refusal:
    """The turn after these actions, if its weather lets them all be taken."""
    if actions and state.phase in ("roll", "choose"):
        return Refusal("sandbox-weather-first", Rule.WEATHER_FIRST)
    for count, action in enumerate(actions):
        if fault := marker_fault(state.weather, actions[:count], action):
            return replace(fault, kind=f"sandbox-{fault.kind}")
    phase = "place" if drawn else "act" if actions or state.drawn else state.phase
    return replace(state, actions=actions, drawn=drawn, phase=phase)


def stocks(state: State) -> dict[Stock, int]:
    """How many of each thing lie on the sheet."""
    player = state.player
    counts: dict[Stock, int] = dict(zip(COLOURS, player.eaten, strict=True))
    counts["channel"] = player.channels
    return counts | {chip: player.chips.count(chip) for chip in IMPROVEMENTS}


def change_stock(state: State, piece: Stock, by: int) -> State:
    player = state.player
    if stocks(state)[piece] + by < 0:
        return state
    if piece == "channel":
        return state.with_player(channels=player.channels + by)
    if piece in COLOURS:
        return state.with_player(eaten=player.eaten.plus(piece, by))
    chips = (*player.chips, piece) if by > 0 else without(player.chips, piece)
    return state.with_player(chips=chips)
