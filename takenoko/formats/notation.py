"""Reading a move, a cell or an identifier from text, and writing a move as it would be typed."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from ..explain.catalogue import catalogue, complaint
from ..explain.labels import labels
from ..explain.sentences import Narrator, card_title
from ..rules.cards import claimable
from ..rules.components import CARDS, DECKS, IMPROVEMENTS, PLOTS, WEATHERS
from ..rules.engine import VERBS, legal_moves
from ..rules.hexes import Cell
from ..rules.moves import Move
from ..rules.state import State
from .phrases import FIGURES, Phrase, runs_on
from .vocabulary import every_name, marked, names, near_miss, recognised, senses, tokens, words

MAX_CHOICES = 16

# For each verb: the words it may take, and an example that shows how many cells follow.
FORMS: dict[str, tuple[Collection[str], str]] = {
    "roll": ((), "roll"),
    "weather": (WEATHERS, "weather wind"),
    "rain": ((), "rain 1,0"),
    "storm": ((), "storm 1,0"),
    "take": (IMPROVEMENTS, "take fertilizer"),
    "skip": ((), "skip"),
    "draw": ((), "draw"),
    "place": (PLOTS, "place green 1,0"),
    "channel": ((), "channel"),
    "panda": ((), "panda 1,0"),
    "gardener": ((), "gardener 1,0"),
    "card": (DECKS, "card plot"),
    "lay": ((), "lay 1,-1 1,0"),
    "chip": (IMPROVEMENTS, "chip watershed 2,0"),
    "claim": (CARDS, "claim line-green"),
    "end": ((), "end"),
}

_CELL = re.compile(r"(-?\d{1,4}),(-?\d{1,4})")


def known_word(word: object, known: Collection[str]) -> Any:
    """The identifier that a word stands for, in any case and language.

    >>> known_word("Rosa", ["green", "pink"])
    'pink'
    """
    text = str(word)
    if found := recognised(text, known):
        return found
    if near := near_miss(text, (name for each in known for name in every_name(each))):
        raise complaint("misspelt-word", word=text, nearest=near)
    called = [names(each, catalogue().lang) for each in known]
    choices = [each[0] for each in called] if all(called) else list(known)
    if len(choices) > MAX_CHOICES:
        raise complaint("unknown-of-many", word=text, example=choices[0])
    raise complaint("unknown-word", word=text, known=", ".join(choices))


def read_cell(text: str, state: State) -> Cell:
    """A cell from its coordinates, or from its label on the board."""
    shown = labels(state)
    if text.isdecimal() and state.phase != "place":
        raise complaint("unknown-site", word=text, labels=", ".join(shown.values()))
    return _find_cell(text, shown) or read_cells(text, shown, 1)[0]


def read_cells(given: object, shown: Mapping[Cell, str], count: int) -> list[Cell]:
    """One cell or a channel's two, by coordinates or `shown` labels, as text or in tuples.

    >>> read_cells(("bricka A", (1, -1)), {Cell(1, 0): "A"}, 2)
    [Cell(q=1, r=0), Cell(q=1, r=-1)]
    """
    text = str(given)
    places: Sequence[str] = tokens(text)
    if not all(map(_coordinates, places)):
        phrase = Phrase.read(text)
        places = phrase.places if shown and senses(phrase.words) <= {"plot"} else ()
    if len(places) != count:
        problem = "bad-channel" if count > 1 else "bad-cell" if shown else "bad-coordinates"
        raise complaint(problem, text=text)
    cells = []
    for place in places:
        if not (cell := _find_cell(place, shown)):
            raise complaint("unknown-label", word=place.upper(), labels=", ".join(shown.values()))
        cells.append(cell)
    return cells


def _find_cell(word: str, shown: Mapping[Cell, str]) -> Cell | None:
    labelled = (cell for cell, label in shown.items() if label.lower() == word)
    return _coordinates(word) or next(labelled, None)


def _coordinates(word: str) -> Cell | None:
    match = _CELL.fullmatch(word)
    return Cell(int(match[1]), int(match[2])) if match else None


def read_move(text: str, state: State, *, own_hand: bool = False) -> Move:
    """The move that text names, in notation or in everyday words. It may break a rule.

    The cards of the seat in turn help to read it only if that is the writer's `own_hand`.
    """
    return _notated(text, state) or _phrased(text, state, state.player.hand if own_hand else ())


def _notated(text: str, state: State) -> Move | None:
    """The notation of `str(move)` and of saves, which needs no catalogue."""
    verb, *rest = words(text) or [""]
    if verb not in FORMS:
        return None
    pieces, example = FORMS[verb]
    if len(rest) != example.count(" "):
        return None
    if not rest:
        return Move(verb)
    piece, plus, laid = rest.pop(0).partition("+") if pieces else ("", "", "")
    chip = next((chip for chip in IMPROVEMENTS if chip == laid), None) if plus else None
    if (pieces and piece not in pieces) or (plus and not (chip and verb == "place")):
        return None
    found = (_coordinates(word) or _find_cell(word, labels(state)) for word in rest)
    cells = list(filter(None, found))
    return Move(verb, piece, tuple(sorted(cells)), chip) if len(cells) == len(rest) else None


def _phrased(text: str, state: State, hand: Sequence[str]) -> Move:
    phrase = Phrase.read(text).unjoined(labels(state).values())
    readings = phrase.readings(state.phase)
    if runs_on(text, state.phase, readable=bool(readings)) or _notated_twice(text, state):
        raise complaint("several-moves", text=text)
    if readings:
        cells = tuple(sorted(read_cell(place, state) for place in phrase.places))
        moves = [replace(move, cells=cells) for move in readings]
        possible = [move for move in moves if _at_hand(state, move)] or moves[:1]
    elif moves := phrase.claims(hand):
        possible = [m for m in moves if m.piece in claimable(state, state.current)] or moves
    else:
        raise _unreadable(text, phrase, state, hand)
    if len(possible) > 1:
        both = _either(written(state, move) for move in possible)
        raise complaint("two-readings", text=text, moves=both)
    for origin in phrase.origins:
        _check_origin(state, FIGURES[possible[0].verb], read_cell(origin, state))
    return possible[0]


def _notated_twice(text: str, state: State) -> bool:
    """Notation has words that are no move in a phrase, such as "draw" alone."""
    said = [word for word in words(text.replace(", ", " ")) if word not in marked("and")]
    halves = ((said[:at], said[at:]) for at in range(1, len(said)) if said[at] in FORMS)
    return any(all(_notated(" ".join(half), state) for half in pair) for pair in halves)


def _check_origin(state: State, figure: str, origin: Cell) -> None:
    if origin != (at := getattr(state.garden, figure)):
        place = Narrator(state).place
        raise complaint("not-from", figure=figure, at=place(at), origin=place(origin))


def _at_hand(state: State, move: Move) -> bool:
    """Whether the player has the plot and the chip for a move, wherever it would go."""
    options = VERBS["place"].options(state)
    return any((option.piece, option.chip) == (move.piece, move.chip) for option in options)


def _unreadable(text: str, phrase: Phrase, state: State, hand: Sequence[str]) -> ValueError:
    if near := phrase.near(state.phase, hand) or _kinds_now(state):
        examples = (_example(state, move, phrase.places) for move in near)
        return complaint("near-move", text=text, moves=_either(examples))
    return complaint("no-move", text=text)


def _kinds_now(state: State) -> list[Move]:
    """One move of each kind that can be made. Whether a card is met may be a secret."""
    verbs = {move.verb for move in legal_moves(state)} - {"claim"}
    kinds = [
        Move(verb, form.split()[1] if pieces else "")
        for verb, (pieces, form) in FORMS.items()
        if verb in verbs
    ]
    return [*kinds, Move("claim")] if kinds and state.player.hand else kinds


def _example(state: State, move: Move, places: Sequence[str]) -> str:
    """A move with no cells, aimed at the places typed. Any other would look like advice."""
    count = FORMS[move.verb][1].count(",")
    shown = labels(state)
    typed = tuple(cell for place in places if (cell := _find_cell(place, shown)) in shown)
    if len(typed) == count:
        return written(state, replace(move, cells=typed))
    blank = catalogue().say("typed-blank.site" if move.verb == "place" else "typed-blank.tile")
    return _worded(state, move, " ".join([blank] * count), None)


def _either(moves: Iterable[str]) -> str:
    say = catalogue().say
    *first, last = (say("error-quoted", text=move) for move in moves)
    return say("error-either", first=", ".join(first), last=last) if first else last


def written(state: State, move: Move, lang: str | None = None) -> str:
    """A move as a learner would type it, which `read_move` reads back in this state.

    >>> from takenoko import Game
    >>> state = Game.from_position({"plots": {"1,0": "green 1"}}).state
    >>> written(state, read_move("panda 1,0", state), "sv")
    'pandan A'
    """
    shown = labels(state)
    places = sorted(shown.get(cell, str(cell)) for cell in move.cells)
    return _worded(state, move, " ".join(places), lang)


def _worded(state: State, move: Move, cells: str, lang: str | None) -> str:
    spoken = catalogue(lang)
    facts = dict.fromkeys(("weather", "chip", "deck"), move.piece) | {"cells": cells}
    if move.verb == "claim":
        blank = spoken.say("typed-blank.card")
        facts["card"] = card_title(move.piece, spoken.lang) if move.piece else blank
    if move.verb == "place":
        plot = PLOTS[move.piece]
        facts |= {"colour": plot.colour, "chip": move.chip or plot.improvement or "none"}
        facts["improvement"] = _improvement(state, move)
    return spoken.say(f"typed-{move.verb}", **facts)


def _improvement(state: State, move: Move) -> str:
    """Whether a plot's improvement is printed or laid, where that has to be said."""
    plot = PLOTS[move.piece]
    if move.chip:
        printed = Move("place", str(replace(plot, improvement=move.chip)))
        return "either" if _at_hand(state, move) and not _at_hand(state, printed) else "laid"
    if plot.improvement:
        laid = Move("place", plot.colour, chip=plot.improvement)
        return "printed" if _at_hand(state, laid) else "either"
    return "none"
