"""What a learner has met, mastered and answered, as a value and as the bytes of a file.

Every field only ever rises, so two records merge by taking the greater of each.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from datetime import date, datetime
from operator import or_
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from ...explain.catalogue import complaint
from ...formats.envelope import Envelope
from ...formats.shapes import shaped
from ...rules.rulebook import RULE_SETS, Rule
from .clock import Time, now
from .mastery import STREAK, FirstMarks, Marks

PROGRESS = Envelope("progress", version=2, max_bytes=1_000_000)
KEPT_EXAMS, KEPT_PLACES = 10, 100
MAX_PLACE = 100  # letters

Seen = Literal["move", "solution"]
Status = Literal["new", "seen", "mastered"]
Count = Annotated[int, Meta(ge=0)]
Stars = Annotated[int, Meta(ge=1, le=3)]
Value = TypeVar("Value")


class ExamResult(Struct, frozen=True, order=True):
    taken: Time
    right: Annotated[int, Meta(ge=0)]
    questions: Annotated[int, Meta(ge=1)]
    missed: tuple[str, ...] = ()  # rules

    @property
    def when(self) -> datetime:
        """The time to show. `taken` orders the results, and may have been pushed ahead."""
        return min(self.taken, now())


class ExamAnswers(Struct, frozen=True, order=True):
    """The answers so far in one exam. The order of the fields makes the newest the greatest."""

    begun: Time
    questions: Annotated[int, Meta(ge=0)] = 0
    right: Annotated[int, Meta(ge=0)] = 0
    tested: tuple[str, ...] = ()  # rules
    missed: tuple[str, ...] = ()

    @property
    def finished(self) -> bool:
        """Whether they cover a rule set. Changing sets afterwards does not reopen the exam."""
        untested = set(Rule).difference(self.tested)
        return any(not any(map(rules.follows, untested)) for rules in RULE_SETS.values())

    def result(self, taken: datetime) -> ExamResult | None:
        if not (self.questions and self.finished):
            return None
        return ExamResult(taken, self.right, self.questions, self.missed)


class Peek(Struct, frozen=True, order=True):
    """How much of a puzzle's solution was last given away. It costs stars for that day."""

    noted: Time
    day: date
    saw: Seen


class Bookmark(Struct, frozen=True, order=True, omit_defaults=True):
    """Where the learner left one part of the course."""

    left: Time
    at: Annotated[str, Meta(max_length=MAX_PLACE)] = ""  # the exercise, or what is practised
    done: Count = 0  # pages turned, or questions answered
    right: Count = 0  # of those questions


class Progress(Struct, frozen=True):
    rules: dict[str, Marks] = {}
    stars: dict[str, Stars] = {}  # the best for each exercise
    exam: ExamResult | None = None  # the latest
    sittings: tuple[ExamAnswers, ...] = ()  # the latest exams to be begun, oldest first
    answered: dict[str, Count] = {}  # how many of a quiz's own questions are known by now
    peeks: dict[str, Peek] = {}
    places: dict[Annotated[str, Meta(max_length=MAX_PLACE)], Bookmark] = {}

    def marks(self, rule: str) -> Marks:
        return self.rules.get(rule, Marks())

    def status(self, rule: str) -> Status:
        if rule not in self.rules:
            return "new"
        return "mastered" if self.rules[rule].streak == STREAK else "seen"

    def count_mastered(self, rules: Iterable[Rule]) -> int:
        return sum(self.status(rule) == "mastered" for rule in rules)

    def due(self, rules: Iterable[Rule]) -> list[Rule]:
        """Those that are up for review, the least certain first."""
        due = (rule for rule in rules if self.marks(rule).due)
        return sorted(due, key=lambda rule: (self.rules[rule].rest, self.rules[rule].since))

    @property
    def under_way(self) -> ExamAnswers | None:
        """The answers in an unfinished exam: of several, the one that has come furthest."""
        unfinished = (answers for answers in self.sittings if not answers.finished)
        return max(unfinished, key=lambda answers: (answers.questions, answers), default=None)

    def __or__(self, other: "Progress") -> "Progress":
        sittings = {each.begun: each for each in sorted(self.sittings + other.sittings)}
        places = _merged(self.places, other.places, max)
        return Progress(
            _merged(self.rules, other.rules, or_),
            _merged(self.stars, other.stars, max),
            max(filter(None, (self.exam, other.exam)), default=None),
            tuple(sittings.values())[-KEPT_EXAMS:],
            _merged(self.answered, other.answered, max),
            _merged(self.peeks, other.peeks, max),
            dict(sorted(places.items(), key=lambda item: item[::-1])[-KEPT_PLACES:]),
        )

    def known_part(self, exercises: Collection[str]) -> "Progress":
        """Only the rules that exist and these exercises, so that the record is small."""
        return replace(
            self,
            rules=_only(self.rules, _known(self.rules)),
            stars=_only(self.stars, exercises),
            exam=self.exam and replace(self.exam, missed=_known(self.exam.missed)),
            sittings=tuple(
                replace(each, tested=_known(each.tested), missed=_known(each.missed))
                for each in self.sittings
            ),
            answered=_only(self.answered, exercises),
            peeks=_only(self.peeks, exercises),
        )


def _merged(
    ours: Mapping[str, Value], theirs: Mapping[str, Value], both: Callable[[Any, Any], Value]
) -> dict[str, Value]:
    return {**ours, **{key: both(ours.get(key, new), new) for key, new in theirs.items()}}


def _only(entries: Mapping[str, Value], keys: Collection[str]) -> dict[str, Value]:
    return {key: value for key, value in entries.items() if key in keys}


def _known(slugs: Collection[str]) -> tuple[str, ...]:
    return tuple(sorted({rule.value for rule in Rule}.intersection(slugs)))


class _Version(Struct):
    version: int  # which ones there are is the envelope's to judge


class _FirstProgress(Struct, frozen=True):
    """Format version 1."""

    rules: dict[str, FirstMarks] = {}
    stars: dict[str, Stars] = {}
    exam: ExamResult | None = None
    answers: ExamAnswers | None = None

    def upgraded(self) -> Progress:
        rules = {rule: marks.upgraded() for rule, marks in self.rules.items()}
        return Progress(rules, self.stars, self.exam, (self.answers,) if self.answers else ())


def write_progress(progress: Progress) -> bytes:
    return PROGRESS.write(to_builtins(progress, order="deterministic"))


def read_progress(data: bytes) -> Progress:
    """A bad file is a ValueError that names the defect."""
    content = PROGRESS.read(data)
    if shaped(content, _Version, "progress-damaged").version == 1:
        progress = shaped(content, _FirstProgress, "progress-damaged").upgraded()
    else:
        progress = shaped(content, Progress, "progress-damaged")
    # At the ends of the calendar a time can be neither shown nor followed by a later one.
    _check_times(progress, last_year=8999)
    # An exam that was left among another rule set's questions has all the answers that it needs.
    results = (answers.result(answers.begun) for answers in progress.sittings)
    return Progress(exam=max(filter(None, results), default=None)) | progress


def read_import(data: bytes) -> Progress:
    """Held to narrower limits, so that nothing added to it later can make a file unreadable."""
    progress = read_progress(data)
    _check_times(progress, last_year=7999)
    for tally in (progress.exam, *progress.sittings):
        if tally and not tally.right <= tally.questions <= 1000:
            raise complaint("progress-tally")
    if not all(mark.right <= mark.done <= 1_000_000 for mark in progress.places.values()):
        raise complaint("progress-tally")
    return progress


def _check_times(progress: Progress, last_year: int) -> None:
    for time in _times(progress):
        if not 1000 < time.year <= last_year:
            raise complaint("progress-time", time=time.isoformat())


def _times(progress: Progress) -> Iterator[datetime]:
    for marks in progress.rules.values():
        yield from (*marks.right, marks.wrong)
    if progress.exam:
        yield progress.exam.taken
    yield from (answers.begun for answers in progress.sittings)
    yield from (peek.noted for peek in progress.peeks.values())
    yield from (bookmark.left for bookmark in progress.places.values())
