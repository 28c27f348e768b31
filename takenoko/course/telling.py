"""Moves and positions in words, and the engine's explanations as a lesson shows them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..explain.catalogue import catalogue
from ..explain.journal import ROUTINE, Line, explain
from ..explain.sentences import Narrator, card_title, plot_title
from ..rules.components import DECKS, IMPROVEMENTS, PLOTS
from ..rules.ending import stalemate_is_near
from ..rules.engine import Step
from ..rules.moves import Move
from ..rules.plots import DRAWN
from ..rules.rulebook import Event, Rule
from ..rules.state import State
from ..rules.weather import clouds_are_empty


class Told(NamedTuple):
    state: State  # to word the event in
    actor: int
    event: Event


def move_phrase(state: State, move: Move, lang: str) -> str:
    """A move that has not been made, in the infinitive."""
    narrator = Narrator(state, lang=lang)
    cells = sorted(move.cells, key=lambda cell: state.garden.land.order.get(cell, 99))
    facts: dict[str, str | int] = dict(zip("ab", map(narrator.place, cells), strict=False))
    match move.verb:
        case "claim":
            facts["card"] = card_title(move.piece, lang)
        case "place":
            facts |= {"plot": plot_title(PLOTS[move.piece], lang), "chip": move.chip or "none"}
        case _:
            facts |= dict.fromkeys(("weather", "chip", "deck"), move.piece)
    return narrator.words.say(f"course-move-{move.verb}", **facts)


def situation(state: State, lang: str) -> list[str]:
    """What a question turns on that the garden does not show."""
    words = catalogue(lang)
    return [words.say(f"course-now-{key}", **facts) for key, facts in _facts(state, lang)]


def _facts(state: State, lang: str) -> Iterator[tuple[str, Mapping[str, str | int]]]:
    words = catalogue(lang)
    if state.rules.name != "svenska":
        yield "boxed", {}
    if state.round == 1:
        yield "first-round", {}
    if state.emperor is not None:
        yield "emperor", {"name": state.players[state.emperor].name}
    elif stalemate_is_near(state):
        yield "idle", {"count": state.turns_since_claim // len(state.players)}
    if state.phase == "roll":
        yield "unrolled", {}
    elif state.weather:
        yield "weather", {"weather": state.weather}
    if state.phase == "place":
        drawn = (words.say("course-a-plot", plot=plot_title(PLOTS[p], lang)) for p in state.drawn)
        yield "drawn", {"plots": words.listing(drawn)}
    elif state.actions:
        done = (words.say("course-action-done", action=action) for action in state.actions)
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


def told_by(steps: Sequence[Step], reader: int) -> list[Told]:
    return [Told(s.after, s.before.current, event) for s in steps for event in s.seen_by(reader)]


def lines(told: Iterable[Told], reader: int, rules: Collection[Rule], lang: str) -> list[Line]:
    """The events as sentences, with each of `rules` told in full once and no other routine."""
    untold, found = set(rules), []
    for state, actor, event in told:
        if event.rule in untold or event.kind not in ROUTINE:
            narrator = Narrator(state, actor=actor, reader=reader, lang=lang)
            found.append(explain(narrator, event, in_full=event.rule in untold))
            untold.discard(event.rule)
    return found
