"""Small gardens for the usual disputes at a table, to change rather than build."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..parts.messages import MoveButton


class Dispute(NamedTuple):
    """Its question is the message dispute-<name>."""

    sprite: str
    position: Mapping[str, Any]
    aim: MoveButton | None = None  # the kind of move to try
    card: str = ""  # or the card that is held against the garden


def _garden(*plots: str, **more: object) -> dict[str, Any]:
    """Each plot is its cell and then what lies there."""
    return {"plots": dict(plot.split(" ", 1) for plot in plots), **more}


_WALK = "1,0 green 2", "1,-1 yellow 1", "0,-1 pink/enclosure 2", "-1,0 yellow 1", "-1,1 pink 1"
_WET_AND_DRY = "1,0 green 1", "1,-1 green/fertilizer 2", "0,1 green 4", "2,-1 green 0"

DISPUTES = {
    "panda": Dispute(
        "panda",
        _garden(*_WALK, "2,-1 green 0", "1,-2 green 0", panda="1,0", gardener="1,-1"),
        MoveButton.PANDA,
    ),
    "gardener": Dispute(
        "gardener",
        _garden(*_WET_AND_DRY, "0,-1 yellow 1", "1,-2 yellow 0"),
        MoveButton.GARDENER,
    ),
    "plot": Dispute(
        "drawn-green", _garden("1,0 green 1", "1,-1 yellow 1", "2,-1 pink 0"), MoveButton.DRAW
    ),
    "channel": Dispute(
        "channel",
        _garden(
            *("1,0 green 1", "1,-1 yellow 1", "0,1 pink 1", "2,-1 pink 0", "2,-2 green 0"),
            *("1,1 yellow/watershed 1", "2,0 yellow 0"),
            channels=["1,-1 1,0"],
        ),
        MoveButton.LAY,
    ),
    "chip": Dispute(
        "fertilizer",
        _garden("1,0 green 1", "1,-1 yellow 0", "0,1 pink/enclosure 0", "2,-1 pink 0"),
        MoveButton.CHIP,
    ),
    "rain": Dispute("rain", _garden(*_WET_AND_DRY, phase="weather", weather="rain")),
    "storm": Dispute("storm", _garden(*_WALK, panda="1,0", phase="weather", weather="storm")),
    "pattern": Dispute(
        "card-triangle-green",
        _garden("1,0 green 1", "1,-1 green 1", "2,-1 green 0", "0,1 green 1", "0,-1 yellow 1"),
        card="triangle-green",
    ),
    "stalk": Dispute(
        "card-stalk-green-plain",
        _garden("1,0 green 3", "1,-1 green/fertilizer 4", "-1,0 yellow 4", "-1,1 green 4"),
        card="stalk-green-plain",
    ),
}
