"""The die and the five weathers."""

from collections.abc import Iterable
from hashlib import blake2b

from msgspec.structs import replace

from .bamboo import feed_panda, grow, growth_fault
from .components import DIE, IMPROVEMENTS, WEATHERS, Face
from .moves import Move, PlainVerb, Verb, move_at
from .pawns import off_garden
from .rulebook import Event, Refusal, Rule
from .state import Phase, State

RULE_OF: dict[Face, Rule] = {
    "sun": Rule.SUN,
    "rain": Rule.RAIN,
    "wind": Rule.WIND,
    "storm": Rule.STORM,
    "clouds": Rule.CLOUDS,
    "choice": Rule.WEATHER_CHOICE,
}
# The weathers that are used before the actions, and the verb that uses each.
VERB_OF: dict[Face | None, str] = {"rain": "rain", "storm": "storm", "clouds": "take"}


def next_roll(state: State) -> Face:
    """The fixed roll if there is one, else a function of seed, round and seat alone."""
    if state.dice:
        return state.dice[0]
    digest = blake2b(f"{state.seed} {state.round} {state.current}".encode(), digest_size=8)
    return DIE[int.from_bytes(digest.digest()) % len(DIE)]


def clouds_are_empty(state: State) -> bool:
    return not any(map(state.chips_left, IMPROVEMENTS))


def _begin(state: State, face: Face, events: list[Event]) -> State:
    phase: Phase
    if face == "clouds" and clouds_are_empty(state):
        events.append(Event("clouds-empty", Rule.CLOUDS_EMPTY))
        phase = "choose"
    else:
        events.append(Event("weather-gives", RULE_OF[face], (), {"weather": face}))
        phase = "choose" if face == "choice" else "weather" if face in VERB_OF else "act"
    return replace(state, weather=face, phase=phase)


class Roll(PlainVerb):
    name, phase = "roll", "roll"

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        face = next_roll(state)
        events.append(Event("rolled", Rule.ROLL_FIRST, (), {"weather": face}))
        state = _begin(replace(state, dice=state.dice[1:]), face, events)
        if state.round == 1 and state.rules.first_round is Rule.FIRST_ROUND_ROLL:
            events.append(Event("first-round-roll", Rule.FIRST_ROUND_ROLL))
        return state


class ChooseWeather(Verb):
    name, phase = "weather", "choose"
    pieces = WEATHERS

    def fault(self, state: State, move: Move) -> Refusal | None:
        if move.piece == "clouds" and clouds_are_empty(state):
            return Refusal("no-clouds", Rule.CLOUDS_EMPTY)
        return None

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        rule = Rule.CLOUDS_EMPTY if state.weather == "clouds" else Rule.WEATHER_CHOICE
        events.append(Event("chose-weather", rule, (), {"weather": move.piece}))
        return _begin(state, move.piece, events)


class UseWeather(Verb):
    phase = "weather"
    weather: Face

    def closed(self, state: State) -> Refusal | None:
        if state.weather != self.weather:
            return Refusal("other-weather", RULE_OF[self.weather], (), {"weather": self.weather})
        return None


class AimWeather(UseWeather):
    def candidates(self, state: State) -> Iterable[Move]:
        return [move_at(self.name, cell) for cell in sorted(state.garden.land.tiles)]


class Rain(AimWeather):
    name, weather = "rain", "rain"

    def fault(self, state: State, move: Move) -> Refusal | None:
        (cell,) = move.cells
        return off_garden(state.garden.land, cell, Rule.RAIN) or growth_fault(state.garden, cell)

    def dead_end(self, state: State) -> Refusal:
        return Refusal("nowhere-to-rain", Rule.RAIN)

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        (cell,) = move.cells
        events.append(Event("rained", Rule.RAIN, move.cells, {"at": cell}))
        return replace(state, garden=grow(state.garden, cell, events), phase="act")


class Storm(AimWeather):
    name, weather = "storm", "storm"

    def fault(self, state: State, move: Move) -> Refusal | None:
        (cell,) = move.cells
        if cell == state.garden.panda:
            return Refusal("storm-in-place", Rule.STORM, move.cells, {"at": cell})
        return off_garden(state.garden.land, cell, Rule.STORM)

    def dead_end(self, state: State) -> Refusal:
        return Refusal("nowhere-to-go", Rule.STORM, (), {"figure": "panda"})

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        (cell,) = move.cells
        events.append(Event("stormed", Rule.STORM, move.cells, {"at": cell}))
        return replace(feed_panda(state, cell, events), phase="act")


class TakeChip(UseWeather):
    name, weather = "take", "clouds"
    pieces = IMPROVEMENTS

    def fault(self, state: State, move: Move) -> Refusal | None:
        if not state.chips_left(move.piece):
            return Refusal("chip-gone", Rule.CHIP_SUPPLY, (), {"chip": move.piece})
        return None

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        events.append(Event("took-chip", Rule.CLOUDS, (), {"chip": move.piece}))
        return replace(state.with_player(chips=(*state.player.chips, move.piece)), phase="act")


class Skip(PlainVerb):
    name, phase = "skip", "weather"

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        events.append(Event("skipped", Rule.WEATHER_FIRST, (), {"weather": state.weather}))
        return replace(state, phase="act")
