"""A move in words: as something to consider, as an order, and as something that was done."""

from collections.abc import Sequence
from typing import Literal

from ..rules.components import PLOTS
from ..rules.engine import Step
from ..rules.moves import Move
from ..rules.state import State
from .catalogue import catalogue
from .labels import player_names
from .sentences import Narrator, card_title, plot_title

Form = Literal["infinitive", "imperative", "past"]


def move_phrase(state: State, move: Move, lang: str) -> str:
    """A move that may be illegal, in the infinitive. A new plot's site is "the circled one".

    >>> from takenoko import Game
    >>> state, move = Game(["Alva", "Bo"]).state, Move("roll")
    >>> move_phrase(state, move, "sv"), move_order(state, move, "sv"), move_done(state, move, "sv")
    ('slå tärningen', 'Slå tärningen.', 'Du slog tärningen.')
    """
    return _worded(state, move, lang, "infinitive")


def move_order(state: State, move: Move, lang: str) -> str:
    """A sentence that tells the player to make a legal move."""
    return catalogue(lang).say("move-as-order", move=_worded(state, move, lang, "imperative"))


def move_done(state: State, move: Move, lang: str) -> str:
    """A sentence that reminds the player of a move that was made from this state."""
    return catalogue(lang).say("move-as-done", move=_worded(state, move, lang, "past"))


def turn_told(steps: Sequence[Step], lang: str, *, numbered: bool) -> str:
    """A whole turn in one sentence. The numbers are those that its moves have on the board."""
    words, last, number = catalogue(lang), steps[-1].before, 0
    parts = [words.say("move-got-weather", weather=last.weather)] if last.weather else []
    for step in steps:
        move, label = step.move, ""
        if move.verb in ("roll", "weather", "skip", "draw", "end"):
            continue
        if move.verb == "place":  # its site's number is gone by now
            label = Narrator(step.after, lang=lang).place(move.cells[0])
        part = (
            words.say("move-placed", at=label)
            if label
            else _worded(step.before, move, lang, "past")
        )
        number += bool(move.cells)
        parts.append(f"{part} ({number})" if numbered and move.cells else part)
    told = words.listing(parts or [_worded(last, steps[-1].move, lang, "past")])
    return words.say("move-as-turn", name=player_names(last)[last.current], moves=told)


def _worded(state: State, move: Move, lang: str, form: Form) -> str:
    narrator = Narrator(state, lang=lang)
    cells = sorted(move.cells, key=lambda cell: state.garden.land.order.get(cell, 99))
    facts: dict[str, str | int] = dict(zip("ab", map(narrator.place, cells), strict=False))
    match move.verb:
        case "claim":
            facts["card"] = card_title(move.piece, lang)
        case "place":
            facts["plot"] = _drawn_title(state, move.piece, lang)
            facts["site"] = "circled" if form == "infinitive" else narrator.labels[cells[0]]
            facts["chip"] = move.chip or "none"
        case "skip":
            facts["weather"] = (
                state.weather if state.weather and state.phase == "weather" else "none"
            )
        case _:
            facts |= dict.fromkeys(("weather", "chip", "deck"), move.piece)
    return narrator.words.say(f"move-{move.verb}", form=form, **facts)


def _drawn_title(state: State, piece: str, lang: str) -> str:
    """A plain plot is called so when an improved one of its colour was drawn with it.

    A printed improvement is called so when a kept chip could make a plain plot like it.
    """
    plot, title = PLOTS[piece], plot_title(PLOTS[piece], lang)
    improved = {PLOTS[other] for other in PLOTS.keys() & state.drawn if PLOTS[other].improvement}
    if not plot.improvement and any(other.colour == plot.colour for other in improved):
        return catalogue(lang).say("move-plain-plot", plot=title, chip="none")
    if plot.improvement in state.player.chips and plot.colour in state.drawn:
        return catalogue(lang).say(
            "typed-printed-plot", colour=plot.colour, chip=str(plot.improvement)
        )
    return title
