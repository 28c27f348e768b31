"""Answers to the clicks that only ask what something is."""

from ...draw.geometry import cell_at
from ...explain.journal import explain, rule_text
from ...rules.bamboo import water_report
from ...rules.chips import improvement_report
from ...rules.hexes import POND, Cell
from ...rules.rulebook import Event, Rule
from ...rules.weather import RULE_OF
from ..parts.messages import Message, OnBoard, OnDie, OnSheet, OnSupply
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Notice
from .tiles import describe


def look_up(message: Message, view: Viewpoint) -> Notice | None:
    state = view.state
    match message:
        case OnBoard(at):
            return _tile(cell_at(at), view)
        case OnSheet(seat):
            return _sheet(seat, view)
        case OnSupply(rule):
            return _rule(rule, view)
        case OnDie():
            return _rule(RULE_OF[state.weather] if state.weather else state.rules.first_round, view)
    return None


def _tile(cell: Cell, view: Viewpoint) -> Notice:
    land, events = view.state.garden.land, list[Event]()
    if plot := land.plots.get(cell):
        events.append(water_report(land, cell))
        if plot.improvement:
            events.append(improvement_report(plot.improvement, cell))
    elif cell == POND:
        events.append(Event("pond-waters", Rule.IRRIGATION, (POND,)))
        events.append(Event("pond-barren", Rule.POND_BARREN, (POND,)))
    lines = tuple(explain(view.narrator, event) for event in events)
    return Notice("info", view.say("ui-what-is-it"), (describe(view.narrator, cell),), lines)


def _sheet(seat: int, view: Viewpoint) -> Notice:
    player, say = view.state.players[seat], view.say
    eaten = say("ui-sheet-eaten", **player.eaten._asdict())
    kept = say("ui-sheet-kept", count=player.channels, chips=len(player.chips))
    cards = say("ui-sheet-cards", count=len(player.claimed), hand=len(player.hand))
    title = say("ui-sheet", name=view.names[seat])
    return Notice("info", title, (eaten, kept, cards), cards=player.claimed)


def _rule(rule: Rule, view: Viewpoint) -> Notice:
    about = rule_text(rule, view.lang)
    return Notice("info", about.title, (about.text,))
