"""Taking a channel, and laying it."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from .bamboo import grow, water_report
from .garden import Land
from .hexes import POND, Edge, branches, edge, ends, neighbours
from .moves import Move, PlainVerb, Verb
from .rulebook import Event, Refusal, Rule
from .state import State

# The six edges that have an end at a corner of the pond.
SPRINGS = frozenset(edge(a, b) for a in neighbours(POND) for b in neighbours(a) & neighbours(POND))


def channel_fault(land: Land, side: Edge) -> Refusal | None:
    a, b = sorted(side, key=lambda cell: land.order.get(cell, len(land.order)))  # as labelled
    facts = {"a": a, "b": b}
    if b not in neighbours(a):
        return Refusal("channel-no-edge", Rule.CHANNEL_BETWEEN_PLOTS, side, facts)
    if POND in side:
        return Refusal("channel-along-pond", Rule.CHANNEL_BETWEEN_PLOTS, side)
    if not land.tiles.issuperset(side):
        return Refusal("channel-on-rim", Rule.CHANNEL_BETWEEN_PLOTS, side)
    if side in land.channels:
        return Refusal("channel-taken", Rule.CHANNEL_BETWEEN_PLOTS, side, facts)
    if side in SPRINGS or not land.channels.isdisjoint(branches(side)):
        return None
    for cell in side:
        if land.plots[cell].improvement == "watershed":
            return Refusal("channel-from-watershed", Rule.WATERSHED_NO_NETWORK, side, {"at": cell})
    return Refusal("channel-loose", Rule.CHANNEL_NETWORK, side, facts)


@lru_cache(maxsize=128)
def channel_moves(land: Land) -> tuple[Move, ...]:
    near = SPRINGS.union(*map(branches, land.channels)) - land.channels
    return tuple(Move("lay", "", side) for side in sorted(near) if not channel_fault(land, side))


def water_route(land: Land, side: Edge) -> tuple[Edge, ...]:
    """The fewest channels that lead from the pond to one that is laid, itself included."""
    routes = deque[tuple[Edge, ...]]((spring,) for spring in sorted(SPRINGS & land.channels))
    reached = set(SPRINGS)
    while (route := routes.popleft())[-1] != side:
        onward = (branches(route[-1]) & land.channels) - reached
        routes += ((*route, each) for each in sorted(onward))
        reached |= onward
    return route


class TakeChannel(PlainVerb):
    name, phase, action = "channel", "act", "channel"

    def closed(self, state: State) -> Refusal | None:
        return None if state.channels_left else Refusal("channels-gone", Rule.CHANNEL_SUPPLY)

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        events.append(Event("took-channel", Rule.TAKE_CHANNEL))
        return state.with_player(channels=state.player.channels + 1)


class LayChannel(Verb):
    name = "lay"

    def closed(self, state: State) -> Refusal | None:
        return None if state.player.channels else Refusal("no-channel-kept", Rule.FREE_CHANNEL)

    def fault(self, state: State, move: Move) -> Refusal | None:
        return channel_fault(state.garden.land, edge(*move.cells))

    def options(self, state: State) -> Sequence[Move]:
        return channel_moves(state.garden.land)

    def dead_end(self, state: State) -> Refusal:
        return Refusal("nowhere-for-channel", Rule.CHANNEL_NETWORK)

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        side, before = edge(*move.cells), state.garden.land
        garden = state.garden.with_channel(side)
        a, b = sorted(side, key=before.order.__getitem__)
        facts = {"a": a, "b": b, "source": "pond" if side in SPRINGS else "channel"}
        events.append(Event("laid-channel", Rule.CHANNEL_NETWORK, side, facts))
        for cell in (a, b):
            if cell not in before.water:
                events.append(Event("watered", Rule.CHANNEL_IRRIGATES, (cell,), {"at": cell}))
                garden = grow(garden, cell, events, Rule.FIRST_WATER)
            else:
                events.append(Event("watered-before", Rule.FIRST_WATER, (cell,), {"at": cell}))
        for cell in sorted(ends(side)):
            if cell in before.plots and cell not in before.water:
                events.append(water_report(garden.land, cell))
        events.append(Event("free-channel", Rule.FREE_CHANNEL))
        return replace(state.with_player(channels=state.player.channels - 1), garden=garden)
