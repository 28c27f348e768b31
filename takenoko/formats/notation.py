"""Reading a move, a cell or a plot from text."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

from ..explain.catalogue import complaint
from ..explain.labels import labels
from ..rules.components import CARDS, DECKS, IMPROVEMENTS, PLOTS, WEATHERS
from ..rules.hexes import Cell
from ..rules.moves import Move
from ..rules.state import State

MAX_LENGTH = 200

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

_MINUSES = str.maketrans(dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}", "-"))
_CELL = re.compile(r"(-?\d{1,4}),(-?\d{1,4})")


def words(text: str) -> list[str]:
    """Split text into words, forgiving case, spaces, brackets and typographic minuses.

    >>> words("Place  Pink + Fertilizer (1, 0)")
    ['place', 'pink+fertilizer', '1,0']
    """
    if len(text) > MAX_LENGTH:
        raise complaint("text-too-long", limit=MAX_LENGTH)
    text = re.sub(r"[()]", " ", normalize("NFKC", text).lower().translate(_MINUSES))
    return re.sub(r"\s*([,+/])\s*", r"\1", text).split()


def nearest(word: str, known: Collection[str]) -> str:
    return get_close_matches(word[:40], list(known), n=1, cutoff=0)[0]


def known_word(word: str, known: Collection[str]) -> Any:
    if word not in known:
        raise complaint("unknown-word", word=word, nearest=nearest(word, known))
    return word


def read_cell(word: str, state: State | None = None) -> Cell:
    """A cell from its coordinates or, given a state, from its label on the board."""
    if match := _CELL.fullmatch(word):
        return Cell(int(match[1]), int(match[2]))
    if not state:
        raise complaint("bad-cell", word=word)
    shown = labels(state)
    for cell, label in shown.items():
        if label.lower() == word:
            return cell
    raise complaint("unknown-label", word=word.upper(), labels=", ".join(shown.values()))


def read_move(text: str, state: State) -> Move:
    verb, *rest = words(text) or [""]
    if verb not in FORMS:
        raise complaint("bad-move", text=text, example=FORMS[nearest(verb, FORMS)][1])
    pieces, example = FORMS[verb]
    if len(rest) != example.count(" "):
        raise complaint("bad-move", text=text, example=example)
    try:
        piece, chip = rest.pop(0) if pieces else "", None
        if verb == "place" and "+" in piece:
            piece, laid = piece.split("+", 1)
            chip = known_word(laid, IMPROVEMENTS)
        if pieces:
            known_word(piece, pieces)
        return Move(verb, piece, tuple(sorted(read_cell(word, state) for word in rest)), chip)
    except ValueError as error:
        raise complaint("bad-move-part", why=str(error), example=example) from None
