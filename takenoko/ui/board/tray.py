"""The pieces on the tray beside the prompt."""

from msgspec import Struct

from ...draw.sprites import drawn_sprite
from ...explain.journal import rule_text
from ...explain.sentences import plot_title
from ...rules import chips, engine, weather
from ...rules.components import DECKS, IMPROVEMENTS, PLOTS, WEATHERS, Improvement
from ...rules.moves import Move
from ...rules.rulebook import Rule
from ..parts.messages import Click, PickChip, PickPlot, Play
from ..parts.viewpoint import Viewpoint
from .move_input import MoveInput


class Choice(Struct, frozen=True):
    sprite: str
    label: str
    tip: str
    click: Click
    closed: bool = False
    chosen: bool | None = None  # None for a piece that is played at once, not selected
    extra: bool = False  # optional, and set apart from the pieces before it


def tray(making: MoveInput, view: Viewpoint) -> list[Choice]:
    state = view.state
    kept = (_kept_chip(chip, making, view) for chip in chips.kept_chips(state))
    if making.aim == "card":
        return [_played_at_once(Move("card", deck), view) for deck in DECKS]
    if making.aim:
        return list(kept) if making.aim == "chip" else []
    if state.phase == "choose":
        return [_played_at_once(Move("weather", face), view) for face in WEATHERS]
    if state.phase == "weather" and state.weather == "clouds":
        return [_played_at_once(Move("take", chip), view) for chip in IMPROVEMENTS]
    plots = [_drawn_plot(index, making, view) for index in range(len(state.drawn))]
    return plots and [*plots, *kept]


def _played_at_once(move: Move, view: Viewpoint) -> Choice:
    """A deck, a face of the die, or a chip from the clouds."""
    piece, closed = move.piece, bool(engine.refusal(view.state, move))
    rule = weather.RULE_OF.get(piece) or chips.RULE_OF.get(piece)
    sprite = piece if rule else f"back-{piece}"
    tip = rule_text(rule, view.lang).text if rule else view.say(f"rule-{piece}-card.text")
    return Choice(sprite, view.say(f"ui-piece-{piece}"), tip, Play(str(move)), closed)


def _drawn_plot(index: int, making: MoveInput, view: Viewpoint) -> Choice:
    name = view.state.drawn[index]
    plot = PLOTS[name]
    tip = f"{plot_title(plot, view.lang).capitalize()}."
    if plot.improvement:
        tip += " " + rule_text(chips.RULE_OF[plot.improvement], view.lang).text
    label = view.say("colour", colour=plot.colour).capitalize()
    return Choice(drawn_sprite(name), label, tip, PickPlot(index), chosen=index == making.plot)


def _kept_chip(chip: Improvement, making: MoveInput, view: Viewpoint) -> Choice:
    with_plot, closed = not making.aim, bool(making.chip_refusal(view.state, chip))
    tip = rule_text(Rule.CHIP_WITH_PLOT if with_plot else Rule.CHIP_PLACEMENT, view.lang).text
    label = view.say(f"ui-piece-{chip}")
    return Choice(chip, label, tip, PickChip(chip), closed, chip == making.chip, extra=with_plot)
