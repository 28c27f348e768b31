"""What the learner has met and mastered, kept in one file that several kernels may share.

Every field only ever rises, so two records merge by taking the greater of each. A change is a
small record that is merged into the file under a lock; an import is a large one.
"""

import json
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from filelock import FileLock
from msgspec import Meta, Struct, ValidationError, convert, to_builtins

from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ..formats.files import read_at_most, write_atomically
from ..formats.shapes import unreadable
from ..storage.folder import home

FORMAT = "takenoko-progress"
VERSION = 1
MAX_BYTES = 1_000_000
LOCK_SECONDS = 3

Status = Literal["new", "seen", "mastered"]
Time = Annotated[datetime, Meta(tz=True)]
NEVER = datetime(2000, 1, 1, tzinfo=UTC)


class Marks(Struct, frozen=True, omit_defaults=True):
    """When a rule that has been met was last got right unaided, and last got wrong."""

    right: Time = NEVER
    wrong: Time = NEVER


class ExamResult(Struct, frozen=True, order=True):
    taken: Time
    right: Annotated[int, Meta(ge=0)]
    questions: Annotated[int, Meta(ge=1)]
    missed: tuple[str, ...] = ()  # rules


class ExamAnswers(Struct, frozen=True, order=True):
    """The answers so far in one exam. The order of the fields makes the newest the greatest."""

    begun: Time
    questions: Annotated[int, Meta(ge=0)] = 0
    right: Annotated[int, Meta(ge=0)] = 0
    tested: tuple[str, ...] = ()  # rules
    missed: tuple[str, ...] = ()


class Progress(Struct, frozen=True):
    rules: dict[str, Marks] = {}
    stars: dict[str, Annotated[int, Meta(ge=1, le=3)]] = {}  # the best for each exercise
    exam: ExamResult | None = None  # the latest
    answers: ExamAnswers | None = None  # in the latest exam to be begun

    def status(self, rule: str) -> Status:
        if (marks := self.rules.get(rule)) is None:
            return "new"
        return "mastered" if marks.right > marks.wrong else "seen"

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


class BadProgress(ValueError):
    """Bytes that are not progress which this version can read."""

    def __init__(self, problem: str, **facts: str | int) -> None:
        super().__init__(catalogue().say(f"course-progress-{problem}", **facts))
        self.problem = problem


def write_progress(progress: Progress) -> bytes:
    content = {"format": FORMAT, "version": VERSION} | to_builtins(progress, order="deterministic")
    if not progress.answers:
        del content["answers"]
    return json.dumps(content, indent=1).encode() + b"\n"


def read_progress(data: bytes) -> Progress:
    if len(data) > MAX_BYTES:
        raise BadProgress("too-big", limit=MAX_BYTES // 1_000_000)
    try:
        content: Any = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise BadProgress("not-json", why=str(unreadable(error))) from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise BadProgress("foreign")
    if content.get("version") != VERSION:
        found = f"{content.get('version')!s:.20}"
        raise BadProgress("version", found=found, known=VERSION)
    try:
        progress = convert(content, Progress)
    except (ValidationError, UnicodeError) as error:
        raise BadProgress("damaged", why=ascii(str(error))) from None
    # At the ends of the calendar a time can be neither shown nor followed by a later one.
    times = [time for marks in progress.rules.values() for time in (marks.right, marks.wrong)]
    times += [progress.answers.begun] if progress.answers else []
    for time in (*times, progress.exam.taken if progress.exam else NEVER):
        if not 1000 < time.year < 9000:
            raise BadProgress("damaged", why=time.isoformat())
    return progress


class Store:
    """The progress file of one folder. What cannot be written is kept for the next try."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "progress.json"
        self._unsaved = Progress()
        self._saved: tuple[object, Progress] = (None, Progress())
        self._trouble: dict[str, str] = {}  # a message, and the file that it names

    def load(self) -> Progress:
        try:
            saved = self._read()
        except (OSError, BadProgress) as error:
            self._note(error)
            return self._unsaved
        for mended in ("unreadable", "newer"):
            self._trouble.pop(mended, None)
        return saved | self._unsaved if self._unsaved != Progress() else saved

    def add(self, change: Progress) -> None:
        self._unsaved |= change
        try:
            with self._lock():
                self._write(self._read_or_set_aside() | self._unsaved)
        except (OSError, BadProgress) as error:
            self._note(error)

    def reset(self) -> None:
        self._unsaved = Progress()
        try:
            with self._lock():
                self._read_or_set_aside()
                self._write(Progress())
        except (OSError, BadProgress) as error:
            self._note(error)

    def trouble(self, lang: str = DEFAULT_LANGUAGE) -> str:
        """What the learner should be told about the file, if anything."""
        say = catalogue(lang).say
        return " ".join(say(f"course-progress-{k}", file=v) for k, v in self._trouble.items())

    def _lock(self) -> FileLock:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self.path.with_suffix(".lock"), timeout=LOCK_SECONDS)

    def _read(self, *, afresh: bool = False) -> Progress:
        try:
            stat = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return Progress()
        stamp = (stat.st_ino, stat.st_mtime_ns, stat.st_size)
        if afresh or stamp != self._saved[0]:
            self._saved = stamp, read_progress(read_at_most(self.path, MAX_BYTES))
        return self._saved[1]

    def _read_or_set_aside(self) -> Progress:
        try:
            return self._read(afresh=True)
        except BadProgress as error:
            if error.problem == "version":  # a newer program still wants it where it is
                raise
        aside = self.path.with_name(f"progress-damaged-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.json")
        self.path.rename(aside)
        self._trouble["set-aside"] = str(aside)
        return Progress()

    def _write(self, progress: Progress) -> None:
        write_atomically(self.path, write_progress(progress))
        self._unsaved = Progress()
        self._trouble = {key: file for key, file in self._trouble.items() if key == "set-aside"}

    def _note(self, error: OSError | BadProgress) -> None:
        if isinstance(error, OSError):
            self._trouble["unwritable"] = str(self.path)
        else:
            self._trouble["newer" if error.problem == "version" else "unreadable"] = str(self.path)


_store = cache(Store)


def store() -> Store:
    return _store(home().path)


def note_seen(rules: Iterable[str]) -> None:
    """The learner has run into these rules. Writes only if one of them is new."""
    if new := set(map(str, rules)) - store().load().rules.keys():
        store().add(Progress(dict.fromkeys(new, Marks())))


def note_answers(
    right: Iterable[str] = (), wrong: Iterable[str] = (), stars: Mapping[str, int] | None = None
) -> None:
    """The learner has just got these rules right unaided, or wrong, and earned these stars."""
    known = store().load().rules.values()
    # The newest answer must win even if an imported file came from a clock that runs fast.
    latest = max((max(marks.right, marks.wrong) for marks in known), default=NEVER)
    now = max(datetime.now(UTC), latest + timedelta(microseconds=1))
    marks = {str(rule): Marks(right=now) for rule in right}
    marks |= {str(rule): Marks(wrong=now) for rule in wrong}
    store().add(Progress(marks, dict(stars or {})))


def export_progress() -> bytes:
    return write_progress(store().load())


def import_progress(data: bytes) -> None:
    """Merge exported progress into the learner's. A bad file is a ValueError."""
    store().add(read_progress(data))
