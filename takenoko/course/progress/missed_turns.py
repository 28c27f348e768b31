"""The learner's own missed turns, which come back as puzzles until they are solved.

They have a file of their own, so that no hand-in or exported progress tells of a private game.
"""

from collections.abc import Mapping
from datetime import date
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ...formats.envelope import Envelope
from ...storage.home import home
from ...storage.kept import Kept, kind_of, shared
from .clock import Time, now, today

MOST_TURNS = 20
MOST_SOLVED = 200  # remembered, so that a game that is reviewed again does not bring them back


class MissedTurn(Struct, frozen=True):
    noted: Time
    seen: date  # it is due on any other day
    puzzle: dict[str, Any]  # the arguments of `make_exercise`; empty once it is solved
    words: dict[str, dict[str, str]]  # its title, task and hint in each language

    def __or__(self, other: "MissedTurn") -> "MissedTurn":
        first = min(self, other, key=lambda turn: (bool(turn.puzzle), turn.noted))
        return replace(first, seen=max(self.seen, other.seen))


class MissedTurns(Struct, frozen=True):
    turns: dict[str, MissedTurn] = {}  # the oldest first

    def __or__(self, other: "MissedTurns") -> "MissedTurns":
        ours = {key: self.turns.get(key, turn) | turn for key, turn in other.turns.items()}
        turns = sorted((self.turns | ours).items(), key=lambda item: (item[1].noted, item[0]))
        solved = [(key, turn) for key, turn in turns if not turn.puzzle]
        unsolved = [(key, turn) for key, turn in turns if turn.puzzle]
        return MissedTurns(dict(solved[-MOST_SOLVED:] + unsolved[-MOST_TURNS:]))

    @property
    def due(self) -> list[str]:
        """One that was seen after tomorrow was dated by a fast clock, and is not waited for."""
        waited = {key: (today() - t.seen).days for key, t in self.turns.items() if t.puzzle}
        return [key for key, days in waited.items() if days not in (-1, 0)]


_KIND = kind_of(
    MissedTurns, Envelope("missed-turns", 1, max_bytes=1_000_000), MissedTurns(), MissedTurns.__or__
)


def missed_turns() -> Kept[MissedTurns]:
    return shared(_KIND, home(), "missed-turns.json")


def note_missed(key: str, puzzle: Mapping[str, Any], words: dict[str, dict[str, str]]) -> None:
    if key not in missed_turns().load().turns:
        turn = MissedTurn(now(), today(), dict(puzzle), words)
        missed_turns().note(lambda _: MissedTurns({key: turn}))


def note_tried(key: str, *, solved: bool) -> None:
    """One that is not solved waits for another day."""
    if (was := missed_turns().load().turns.get(key)) and was.puzzle:
        turn = MissedTurn(was.noted, today(), {}, {}) if solved else replace(was, seen=today())
        if turn != was:
            missed_turns().note(lambda _: MissedTurns({key: turn}))
