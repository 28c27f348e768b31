"""What a question turns on that the garden does not show, in words."""

from collections import Counter
from collections.abc import Iterator, Mapping

from ...explain.catalogue import catalogue
from ...explain.labels import player_names
from ...explain.sentences import counted_plots
from ...rules.components import DECKS, IMPROVEMENTS
from ...rules.ending import stalemate_is_near
from ...rules.plots import DRAWN
from ...rules.state import State
from ...rules.turn import skips_roll
from ...rules.weather import clouds_are_empty


def situation(state: State, lang: str) -> list[str]:
    words = catalogue(lang)
    return [words.say(f"course-now-{key}", **facts) for key, facts in _facts(state, lang)]


def _facts(state: State, lang: str) -> Iterator[tuple[str, Mapping[str, str | int]]]:
    words = catalogue(lang)
    if state.round == 1 or state.phase == "roll":
        yield "round", {"round": state.round}
    if state.emperor is not None:
        yield "emperor", {"name": player_names(state)[state.emperor]}
    elif stalemate_is_near(state):
        yield "idle", {"count": state.turns_since_claim // len(state.players)}
    if state.phase == "roll" or skips_roll(state):
        yield "unrolled", {}
    elif state.weather:
        yield "weather", {"weather": state.weather}
    if state.phase == "place":
        yield "drawn", {"plots": counted_plots(state.drawn, lang)}
    elif state.actions:
        counts = Counter(state.actions).items()
        done = (words.say("course-action-done", action=kind, count=n) for kind, n in counts)
        yield "actions", {"done": words.listing(done)}
    if len(state.stack) < DRAWN and state.phase != "place":
        yield "stack", {"count": len(state.stack)}
    if state.channels_left <= 1:
        yield "channels", {"count": state.channels_left}
    yield from (("deck", {"deck": deck}) for deck in DECKS if not state.deck(deck))
    if clouds_are_empty(state):
        yield "no-chips", {}
    else:
        yield from (("chip-gone", {"chip": c}) for c in IMPROVEMENTS if not state.chips_left(c))
