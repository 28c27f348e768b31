"""A garden to look at where there is no game yet."""

from ...formats.position import read_position
from ...rules.state import State

SHOWPIECE = {
    "plots": {
        "1,0": "green 3",
        "1,-1": "green/enclosure 4",
        "0,-1": "pink 2",
        "-1,0": "yellow 1",
        "-1,1": "yellow/fertilizer 4",
        "0,1": "pink 1",
        "2,-1": "yellow 2",
        "1,1": "green 0",
        "-1,-1": "pink/watershed 3",
        "-2,1": "green 0",
    },
    "channels": ["1,-1 1,0", "1,0 2,-1"],
    "panda": "0,1",
    "gardener": "-1,0",
    "seed": 0,
}


def showpiece() -> State:
    return read_position(SHOWPIECE)
