"""Which explanations lie open, so that a result is about as high as its picture."""

from math import ceil
from typing import NamedTuple

from ..explain.journal import Line
from .result import Result

ROWS, COLUMNS = 13, 88  # of text beside a picture, on a laptop
CARD_ROWS = 3


class Folding(NamedTuple):
    earlier: list[Line]  # folded away together
    latest: list[Line]
    opened: list[Line]  # those of the latest whose rules show without a click


def _rows(*texts: str) -> int:
    return sum(ceil(len(text) / COLUMNS) for text in texts)


def folding(result: Result) -> Folding:
    """Sentences get the room before new rules do, and the last rule about a tile goes first."""
    room = ROWS - _rows(result.heading, *result.sentences, result.note)
    room -= CARD_ROWS * ceil(len(result.cards) / 2)
    earlier, latest = list(result.lines), list[Line]()
    while earlier and (room > 0 or len(latest) < ROWS / 2 or len(earlier) == 1):
        latest.insert(0, earlier.pop())
        room -= _rows(latest[0].sentence, latest[0].contrast)
    opened: list[Line] = []
    new = [line for line in latest if line.in_full]
    placed = [line for line in reversed(new) if line.cells]
    for line in placed + [line for line in new if not line.cells]:
        room -= _rows(f"{line.about.title}: {line.about.text}")
        if room >= 0 or not opened:
            opened.append(line)
    return Folding(earlier, latest, opened)
