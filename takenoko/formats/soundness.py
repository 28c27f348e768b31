"""Refusing a position that the box or the rules could not hold."""

import re
from collections import Counter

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
    PLOT_COPIES,
)
from ..rules.dealing import cards_in_play, plots_in_play
from ..rules.hexes import POND, neighbours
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
    _check_turn(state)
    _check_supplies(state)
    _check_plots(state)
    _check_channels(state)


def _check_supplies(state: State) -> None:
    box = PLOT_COPIES + CARD_COPIES + Counter(dict.fromkeys(IMPROVEMENTS, CHIPS_OF_A_KIND))
    box["channels"] = CHANNELS
    used = plots_in_play(state) + cards_in_play(state)
    used.update({chip: CHIPS_OF_A_KIND - state.chips_left(chip) for chip in IMPROVEMENTS})
    used["channels"] = CHANNELS - state.channels_left
    for piece in used - box:
        raise complaint("too-many", piece=piece, count=used[piece], limit=box[piece])
    for player in state.players:
        if len(player.hand) > HAND_LIMIT:
            raise complaint("hand-too-big", name=player.name, count=len(player.hand))


def _check_plots(state: State) -> None:
    garden, joined = state.garden, {POND}
    loose = set(garden.land.plots)
    while reached := {cell for cell in loose if joined & neighbours(cell)}:
        joined, loose = joined | reached, loose - reached
    for cell in garden.land.plots:
        if cell in loose:
            raise complaint("plot-adrift", cell=str(cell))
        if garden.height(cell) > MAX_HEIGHT:
            raise complaint("height-too-big", cell=str(cell), height=str(garden.height(cell)))
        if garden.height(cell) and cell not in garden.land.water:
            raise complaint("bamboo-on-dry", cell=str(cell))
    for figure, cell in (("panda", garden.panda), ("gardener", garden.gardener)):
        if cell not in garden.land.tiles:
            raise complaint("figure-outside", figure=figure, cell=str(cell))


def _check_channels(state: State) -> None:
    """The channels are sound if they can all be laid, in some order."""
    land = state.garden.land
    laid = replace(land, channels=frozenset())
    while ready := {side for side in land.channels if not channel_fault(laid, side)}:
        laid = replace(land, channels=laid.channels | ready)
    for a, b in sorted(land.channels - laid.channels):
        if fault := channel_fault(laid, (a, b)):
            why = Narrator(state).sentence(fault)
            raise complaint("channel-unsound", text=f"{a} {b}", why=why)


def _check_turn(state: State) -> None:
    for key, seat in (("current", state.current), ("emperor", state.emperor)):
        if seat is not None and seat >= len(state.players):
            raise complaint("no-such-seat", key=key, seat=seat, last=len(state.players) - 1)
    if bool(state.drawn) != (state.phase == "place"):
        raise complaint("drawn-and-phase")
    if state.phase == "weather" and state.weather not in VERB_OF:
        raise complaint("weather-and-phase")
