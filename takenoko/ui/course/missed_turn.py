"""A turn from one of the learner's own games, as a puzzle in a review."""

from typing import Any

from ...course.lessons.exercises import Puzzle
from ...course.lessons.own import make_exercise
from ...course.progress.missed_turns import missed_turns, note_tried
from ..parts.messages import Message
from ..parts.places import Place
from ..parts.voice import Voice
from .puzzle import PuzzleScreen


def puzzle_of(key: str, lang: str) -> Puzzle | None:
    """One that has been spoilt in its file is dropped, so that it holds up no review."""
    turn = missed_turns().load().turns[key]
    details: dict[str, Any] = turn.puzzle | turn.words.get(lang, {})
    try:
        puzzle = make_exercise(**details)
    except (TypeError, ValueError):
        puzzle = None
    if isinstance(puzzle, Puzzle):
        return puzzle
    note_tried(key, solved=True)
    return None


class MissedTurnScreen(PuzzleScreen):
    """It is solved for good only if no move was given away."""

    def __init__(self, key: str, puzzle: Puzzle, voice: Voice, then: Place) -> None:
        super().__init__(puzzle, voice, then)
        self._key = key

    def handle(self, message: Message) -> Place | None:
        way, attempt = super().handle(message), self.attempt
        told = attempt.saw("solution") or attempt.saw("move")
        if told or attempt.solved:
            note_tried(self._key, solved=not told)
        return way
