"""A move in words."""

from ..rules.components import PLOTS
from ..rules.moves import Move
from ..rules.state import State
from .sentences import Narrator, card_title, plot_title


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
    return narrator.words.say(f"move-{move.verb}", **facts)
