"""What the answers about one rule add up to: whether it is mastered, and when it comes back."""

from collections import Counter
from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from .clock import NEVER, Time, now_after, today

STREAK = 3  # right answers in a row that master a rule
AFTER_A_MISS, WEEK = 1, 7
RESTS = AFTER_A_MISS, 3, WEEK, 21, 60  # days from one review to the next


class Marks(Struct, frozen=True, omit_defaults=True):
    """The latest answers about a rule that has been met, and the rest that they earned it."""

    right: Annotated[tuple[Time, ...], Meta(max_length=STREAK)] = ()  # unaided; oldest first
    wrong: Time = NEVER
    since: date = NEVER.date()
    rest: Annotated[int, Meta(ge=0, le=365)] = 0  # days; 0 until it has been answered
    misguessed: bool = False  # before it was told; only a teacher hears of that

    @property
    def latest(self) -> datetime:
        return max((self.wrong, *self.right))

    @property
    def streak(self) -> int:
        return sum(time > self.wrong for time in self.right)

    @property
    def missed(self) -> bool:
        """Whether the latest answer was wrong."""
        return self.wrong > NEVER and not self.streak

    @property
    def due(self) -> bool:
        """A rest that begins after tomorrow was set by a fast clock, and is not waited for."""
        return bool(self.rest) and not -1 <= (today() - self.since).days < self.rest

    def after_miss(self) -> "Marks":
        return replace(self, wrong=now_after(self.latest), since=today(), rest=AFTER_A_MISS)

    def after_right(self) -> "Marks":
        """Only a review that was due earns a longer rest."""
        marks = replace(self, right=_newest([*self.right, now_after(self.latest)]))
        if self.rest and not self.due:
            return marks
        longer = (days for days in RESTS if days > max(self.rest, AFTER_A_MISS))
        return replace(marks, since=today(), rest=next(longer, RESTS[-1]))

    def __or__(self, other: "Marks") -> "Marks":
        """The answers of both, with the rest that the newest answer left."""
        right = _newest([*(Counter(self.right) | Counter(other.right)).elements()])
        _, since, rest = max((marks.latest, marks.since, marks.rest) for marks in (self, other))
        misguessed = self.misguessed or other.misguessed
        return Marks(right, max(self.wrong, other.wrong), since, rest, misguessed)


def _newest(times: list[datetime]) -> tuple[datetime, ...]:
    return tuple(sorted(times)[-STREAK:])


class FirstMarks(Struct, frozen=True):
    """A rule in format version 1, where one right answer mastered it."""

    right: Time = NEVER
    wrong: Time = NEVER

    def upgraded(self) -> Marks:
        """The one answer stands for a whole streak, so it holds until the rule is missed."""
        if self.right > self.wrong:
            return Marks((self.right,) * STREAK, self.wrong, self.right.date(), WEEK)
        if self.wrong > NEVER:
            return Marks((), self.wrong, self.wrong.date(), AFTER_A_MISS)
        return Marks()
