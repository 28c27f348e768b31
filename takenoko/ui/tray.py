"""The pieces on the tray beside the prompt."""

from typing import Any

from msgspec import Struct

from ..draw.sprites import drawn_sprite
from ..explain.catalogue import catalogue
from ..explain.journal import rule_text
from ..explain.sentences import plot_title
from ..rules import chips, engine, weather
from ..rules.components import PLOTS, Improvement
from ..rules.moves import Move
from ..rules.rulebook import Rule
from ..rules.state import State


class Choice(Struct, frozen=True):
    sprite: str
    label: str
    tip: str
    message: dict[str, Any]
    closed: bool = False
    chosen: bool | None = None  # None for a piece that is played at once, not selected
    extra: bool = False  # optional, and set apart from the pieces before it


def played_at_once(state: State, move: Move, lang: str) -> Choice:
    """A deck, a face of the die, or a chip from the clouds."""
    say, piece = catalogue(lang).say, move.piece
    rule = weather.RULE_OF.get(piece) or chips.RULE_OF.get(piece)
    sprite = piece if rule else f"back-{piece}"
    tip = rule_text(rule, lang).text if rule else say(f"rule-{piece}-card.text")
    message, closed = {"do": "move", "move": str(move)}, bool(engine.refusal(state, move))
    return Choice(sprite, say(f"ui-piece-{piece}"), tip, message, closed)


def drawn_plot(index: int, name: str, lang: str, *, chosen: bool) -> Choice:
    plot = PLOTS[name]
    tip = f"{plot_title(plot, lang).capitalize()}."
    if plot.improvement:
        tip += " " + rule_text(chips.RULE_OF[plot.improvement], lang).text
    label = catalogue(lang).say("colour", colour=plot.colour).capitalize()
    message = {"do": "pick-plot", "index": index}
    return Choice(drawn_sprite(name), label, tip, message, chosen=chosen)


def kept_chip(
    chip: Improvement, lang: str, *, closed: bool, chosen: bool, with_plot: bool
) -> Choice:
    tip = rule_text(Rule.CHIP_WITH_PLOT if with_plot else Rule.CHIP_PLACEMENT, lang).text
    label, message = catalogue(lang).say(f"ui-piece-{chip}"), {"do": "pick-chip", "chip": chip}
    return Choice(chip, label, tip, message, closed, chosen, extra=with_plot)
