"""Which of a move's explanations a player needs, beyond what the board shows."""

from collections.abc import Sequence

from .journal import ROUTINE, Line

# The kinds of event that are worth pinning to a tile. An exception goes before what is usual.
_REASONS = (
    *("watered", "fertilizer-capped", "fertilized", "tended-neighbours", "enclosed", "dry-corner"),
    *("dry", "too-dry", "too-tall", "pond-barren", "nothing-to-eat", "wet", "ate", "grew"),
    *("watered-before", "pattern-shown", "stalks-shown"),
)
# What no picture shows.
_UNSEEN = frozenset(
    {
        *("game-length", "weather-gives", "clouds-empty", "action-lapsed", "got-card", "now-met"),
        *("now-met-waiting", "now-met-too-late", "met-when-drawn", "no-longer-met", "emperor"),
        *("triggered-end", "emperor-taken", "last-turn-is", "stalemate-near"),
        *("stalemate", "won", "won-tiebreak", "won-shared", "went-under"),
    }
)
_FILLER = ROUTINE | {"ended-turn", "next-turn", "tended", "first-round-roll", "first-round-no-roll"}


def reason(lines: Sequence[Line]) -> Line | None:
    """The one line that says why a tile changed, or did not."""
    reasons = (line for line in reversed(lines) if line.kind in _REASONS)
    return min(reasons, key=lambda line: _REASONS.index(line.kind), default=None)


def unseen(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if line.kind in _UNSEEN]


def without_filler(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if line.in_full or line.kind not in _FILLER]


def new_rule(lines: Sequence[Line]) -> Line | None:
    """Of the lines whose rules are new to the reader, the one that matters most."""
    new = [line for line in lines if line.in_full]
    return reason(new) or next(iter(unseen(new) + new), None)
