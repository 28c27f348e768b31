"""How a game stands, and what its latest moves did."""

from collections.abc import Sequence

from msgspec import Struct

from ..draw.overlay import overlay_of
from ..draw.tray import tray_of
from ..explain.catalogue import catalogue
from ..explain.journal import Journal, Line, explain, lines, rules_title, told_by
from ..explain.labels import player_names
from ..explain.sentences import Narrator, counted_plots
from ..rules.ending import verdict
from ..rules.engine import Step, why_closed
from ..rules.moves import Move
from ..rules.rulebook import Event, Rule
from ..rules.state import State
from ..rules.turn import actions_left
from ..rules.weather import VERB_OF
from .cards import cards_in, faces, hand_title, held
from .illustration import illustrated
from .result import Result, Shown

DRAWN_STEPS = 8  # the most that one picture shows


def _due(state: State, reader: int | None, lang: str) -> str:
    """What the seat in turn has to do next."""
    words = catalogue(lang)
    if state.phase == "over":
        return ""
    must_skip = state.phase == "weather" and why_closed(state, VERB_OF[state.weather])
    due = words.say(
        f"result-due-{'skip' if must_skip else state.phase}",
        name=player_names(state)[state.current],
        weather=state.weather or "none",
        count=actions_left(state),
        optional="no" if why_closed(state, "end") else "yes",
    )
    if state.drawn and reader == state.current:
        return f"{due} {words.say('result-drawn', plots=counted_plots(state.drawn, lang))}"
    return due


def _summary(state: State, lang: str) -> str:
    words, names = catalogue(lang), player_names(state)
    scores = words.listing(
        words.say("result-score", name=name, points=points)
        for name, points in zip(names, state.scores, strict=True)
    )
    facts = {"name": names[state.current], "scores": scores, "phase": state.phase}
    summary = words.say("game-summary", round=state.round, **facts)
    return f"{summary} {rules_title(state.rules, lang)}." if state.rules.house_rules else summary


def standing(state: State, reader: int | None, lang: str) -> Result:
    """A position, with the hand of the seat that reads it. None is an onlooker."""
    narrator = Narrator(state, reader=reader, lang=lang)
    ending = verdict(state) if state.phase == "over" else ()
    cards = [] if ending or reader is None else held(state, reader, lang)
    # The tray is the turn's, and would be taken for the sheet of a reader who waits.
    whose = [] if reader is None or reader == state.current else [hand_title(state, reader, lang)]
    result = Result(
        sentences=(_summary(state, lang), *whose),
        lines=tuple(explain(narrator, event) for event in ending),
        cards=faces(cards),
        note=_due(state, reader, lang),
        lang=lang,
    )
    return illustrated(result, state, tray=() if whose else tray_of(state, reader))


def _lines(
    steps: Sequence[Step], count: int, new: frozenset[Rule], reader: int | None, lang: str
) -> list[Line]:
    untold = new & Journal(steps[0].before, reader).untold(steps[:-count])
    return lines(told_by(steps[-count:], reader), reader, untold, lang)


def story(
    steps: Sequence[Step], count: int, new: frozenset[Rule], reader: int | None, lang: str
) -> Result:
    """What the last `count` steps of a history did. Only `new` rules are told in full."""
    state, drawn = steps[-1].after, steps[-min(count, DRAWN_STEPS) :]
    events = [event for step in drawn for event in step.seen_by(reader)]
    result = Result(
        lines=tuple(_lines(steps, count, new, reader, lang)),
        cards=cards_in(events, lang),
        note=_due(state, reader, lang),
        lang=lang,
    )
    return illustrated(result, state, overlay_of(drawn, events), tray_of(state, reader, drawn))


class Outcome(Shown, Struct, frozen=True, gc=False):
    """What a move did."""

    _steps: Sequence[Step]
    _number: int
    _new: frozenset[Rule]
    _reader: int | None
    _lang: str

    @property
    def move(self) -> Move:
        return self._steps[self._number - 1].move

    @property
    def events(self) -> list[Event]:
        return self._steps[self._number - 1].seen_by(self._reader)

    @property
    def lines(self) -> list[Line]:
        return _lines(self._steps[: self._number], 1, self._new, self._reader, self._lang)

    def result(self) -> Result:
        return story(self._steps[: self._number], 1, self._new, self._reader, self._lang)
