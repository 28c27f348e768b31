"""Refusing a position that the box or the rules could not hold.

`defect` decides. `check` words its answer for someone who writes dicts; the sandbox words the same
answer in the board's labels.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from ..explain.catalogue import complaint
from ..explain.sentences import Narrator
from ..rules.channels import channel_fault
from ..rules.components import (
    CARD_COPIES,
    CHANNELS,
    CHIPS_OF_A_KIND,
    HAND_LIMIT,
    IMPROVEMENTS,
    MAX_HEIGHT,
    PLAYER_COUNTS,
)
from ..rules.dealing import box_for, cards_in_play, plots_in_play
from ..rules.hexes import POND, Cell, neighbours
from ..rules.rulebook import Event, Rule
from ..rules.state import State
from ..rules.weather import VERB_OF

MAX_NAME = 100
_NAME = re.compile(rf"[^\ud800-\udfff]{{1,{MAX_NAME}}}")  # half a character cannot be saved


def check_names(names: list[str]) -> None:
    if len(names) not in PLAYER_COUNTS:
        raise complaint("player-count", count=len(names))
    for number, name in enumerate(names, 1):
        if not (isinstance(name, str) and name.strip() and _NAME.fullmatch(name)):
            raise complaint("bad-name", number=number, limit=MAX_NAME)


def check(state: State) -> None:
    """Raise a ValueError that names the first defect."""
    check_names([player.name for player in state.players])
    if found := defect(state):
        facts = {key: _written(state, fact) for key, fact in found.facts.items()}
        raise complaint(found.kind, text=" ".join(map(str, found.cells)), **facts)


def _written(state: State, fact: Event | Cell | str | int) -> str | int:
    if isinstance(fact, Event):
        return Narrator(state).sentence(fact)
    return str(fact) if isinstance(fact, Cell) else fact


def defect(state: State) -> Event | None:
    """The first thing that makes a position impossible, with its rule and its tiles."""
    return next(chain(_turn(state), _supplies(state), _plots(state), _channels(state)), None)


def _supplies(state: State) -> Iterator[Event]:
    chips = Counter[str]({chip: CHIPS_OF_A_KIND - state.chips_left(chip) for chip in IMPROVEMENTS})
    channels = Counter(channels=CHANNELS - state.channels_left)
    plots = plots_in_play(state)
    for rule, used, box in (
        (Rule.SETUP_GARDEN, plots, box_for(plots)),
        (Rule.SETUP_CARDS, cards_in_play(state), CARD_COPIES),
        (Rule.CHIP_SUPPLY, chips, Counter[str](dict.fromkeys(chips, CHIPS_OF_A_KIND))),
        (Rule.CHANNEL_SUPPLY, channels, Counter(channels=CHANNELS)),
    ):
        for piece in used - box:
            counts = {"piece": piece, "count": used[piece], "limit": box[piece]}
            yield Event("too-many", rule, (), counts)
    for player in state.players:
        if len(player.hand) > HAND_LIMIT:
            facts = {"name": player.name, "count": len(player.hand)}
            yield Event("hand-too-big", Rule.HAND_LIMIT, (), facts)


def _plots(state: State) -> Iterator[Event]:
    garden, joined = state.garden, {POND}
    loose = set(garden.land.plots)
    while reached := {cell for cell in loose if joined & neighbours(cell)}:
        joined, loose = joined | reached, loose - reached
    for cell in garden.land.plots:
        if cell in loose:
            yield Event("plot-adrift", Rule.PLOT_PLACEMENT, (cell,), {"cell": cell})
        if garden.height(cell) > MAX_HEIGHT:
            facts = {"cell": cell, "height": str(garden.height(cell))}
            yield Event("height-too-big", Rule.MAX_HEIGHT, (cell,), facts)
        if garden.height(cell) and cell not in garden.land.water:
            yield Event("bamboo-on-dry", Rule.GROWTH_NEEDS_WATER, (cell,), {"cell": cell})
    for figure, cell in (("panda", garden.panda), ("gardener", garden.gardener)):
        if cell not in garden.land.tiles:
            yield Event("figure-outside", Rule.NO_GAPS, (cell,), {"figure": figure, "cell": cell})


def _channels(state: State) -> Iterator[Event]:
    """The channels are sound if they can all be laid, in some order."""
    land = state.garden.land
    laid = replace(land, channels=frozenset())
    while ready := {side for side in land.channels if not channel_fault(laid, side)}:
        laid = replace(land, channels=laid.channels | ready)
    for side in sorted(land.channels - laid.channels):
        if fault := channel_fault(laid, side):
            yield Event("channel-unsound", fault.rule, side, {"why": fault})


def _turn(state: State) -> Iterator[Event]:
    for key, seat in (("current", state.current), ("emperor", state.emperor)):
        if seat is not None and seat >= len(state.players):
            facts = {"key": key, "seat": seat, "last": len(state.players) - 1}
            yield Event("no-such-seat", Rule.TURN_ORDER, (), facts)
    if bool(state.drawn) != (state.phase == "place"):
        yield Event("drawn-and-phase", Rule.DRAW_PLOTS)
    if state.phase == "weather" and state.weather not in VERB_OF:
        yield Event("weather-and-phase", Rule.WEATHER_FIRST)
