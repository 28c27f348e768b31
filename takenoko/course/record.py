"""What a learner has met, mastered and answered, as a value and as the bytes of a file.

Every field only ever rises, so two records merge by taking the greater of each.
"""

from collections.abc import Collection, Iterator
from datetime import UTC, datetime, timedelta
from typing import Annotated, Literal

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from ..explain.catalogue import complaint
from ..formats.envelope import Envelope
from ..formats.shapes import shaped
from ..rules.rulebook import RULE_SETS, Rule

PROGRESS = Envelope("progress", version=1, max_bytes=1_000_000)

Status = Literal["new", "seen", "mastered"]
Time = Annotated[datetime, Meta(tz=True)]
NEVER = datetime(2000, 1, 1, tzinfo=UTC)


def now_after(*times: datetime) -> datetime:
    """The present, or just after these times: what is new must win over a clock that runs fast."""
    return max(datetime.now(UTC), max(times, default=NEVER) + timedelta(microseconds=1))


class Marks(Struct, frozen=True, omit_defaults=True):
    """When a rule that has been met was last got right unaided, and last got wrong."""

    right: Time = NEVER
    wrong: Time = NEVER

    @property
    def latest(self) -> datetime:
        return max(self.right, self.wrong)


class ExamResult(Struct, frozen=True, order=True):
    taken: Time
    right: Annotated[int, Meta(ge=0)]
    questions: Annotated[int, Meta(ge=1)]
    missed: tuple[str, ...] = ()  # rules

    @property
    def when(self) -> datetime:
        """The time to show. `taken` orders the results, and may have been pushed ahead."""
        return min(self.taken, datetime.now(UTC))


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


class Progress(Struct, frozen=True):
    rules: dict[str, Marks] = {}
    stars: dict[str, Annotated[int, Meta(ge=1, le=3)]] = {}  # the best for each exercise
    exam: ExamResult | None = None  # the latest
    answers: ExamAnswers | None = None  # in the latest exam to be begun

    def status(self, rule: str) -> Status:
        if (marks := self.rules.get(rule)) is None:
            return "new"
        return "mastered" if marks.right > marks.wrong else "seen"

    @property
    def under_way(self) -> ExamAnswers | None:
        """The answers in an exam that is begun but not finished."""
        return self.answers if self.answers and not self.answers.finished else None

    def __or__(self, other: "Progress") -> "Progress":
        rules, stars = dict(self.rules), dict(self.stars)
        for rule, new in other.rules.items():
            old = rules.get(rule, new)
            rules[rule] = Marks(max(old.right, new.right), max(old.wrong, new.wrong))
        for exercise, count in other.stars.items():
            stars[exercise] = max(count, stars.get(exercise, count))
        exam = max(filter(None, (self.exam, other.exam)), default=None)
        answers = max(filter(None, (self.answers, other.answers)), default=None)
        return Progress(rules, stars, exam, answers)

    def known_part(self, exercises: Collection[str]) -> "Progress":
        """Only the rules that exist and these exercises, so that the record is small."""
        exam, answers = self.exam, self.answers
        if exam:
            exam = replace(exam, missed=_known(exam.missed))
        if answers:
            answers = replace(answers, tested=_known(answers.tested), missed=_known(answers.missed))
        rules = {rule: self.rules[rule] for rule in _known(self.rules)}
        stars = {name: count for name, count in self.stars.items() if name in exercises}
        return Progress(rules, stars, exam, answers)


def _known(slugs: Collection[str]) -> tuple[str, ...]:
    return tuple(sorted({rule.value for rule in Rule}.intersection(slugs)))


class _Version(Struct):
    version: int  # which one is the envelope's to judge


def write_progress(progress: Progress) -> bytes:
    content = to_builtins(progress, order="deterministic")
    if not progress.answers:
        del content["answers"]
    return PROGRESS.write(content)


def read_progress(data: bytes) -> Progress:
    """A bad file is a ValueError that names the defect."""
    content = PROGRESS.read(data)
    shaped(content, _Version, "progress-damaged")
    progress = shaped(content, Progress, "progress-damaged")
    # At the ends of the calendar a time can be neither shown nor followed by a later one.
    _check_times(progress, last_year=8999)
    # An exam that was left among another rule set's questions has all the answers that it needs.
    answers = progress.answers
    return progress | Progress(exam=answers.result(answers.begun)) if answers else progress


def read_import(data: bytes) -> Progress:
    """Held to narrower limits, so that nothing added to it later can make a file unreadable."""
    progress = read_progress(data)
    _check_times(progress, last_year=7999)
    for tally in (progress.exam, progress.answers):
        if tally and not tally.right <= tally.questions <= 1000:
            raise complaint("progress-tally")
    return progress


def _check_times(progress: Progress, last_year: int) -> None:
    for time in _times(progress):
        if not 1000 < time.year <= last_year:
            raise complaint("progress-time", time=time.isoformat())


def _times(progress: Progress) -> Iterator[datetime]:
    for marks in progress.rules.values():
        yield from (marks.right, marks.wrong)
    if progress.exam:
        yield progress.exam.taken
    if progress.answers:
        yield progress.answers.begun
