"""The learner's progress: noting what they meet and answer, and moving it between devices."""

from collections.abc import Iterable, Mapping

from ...explain.catalogue import complaint
from ...formats.notation import known_word
from ...storage.home import home
from ...storage.kept import Kept, Kind, shared
from ..syllabus import exercise_ids, rule_named
from .mastery import STREAK, Marks
from .record import PROGRESS as PROGRESS
from .record import Progress as Progress
from .record import read_import, read_progress, write_progress

FILE = "progress.json"


def _fitted(progress: Progress) -> bytes:
    """A newer program's names stay in the file, unless they would make it unreadable."""
    try:
        read_progress(data := write_progress(progress))
    except ValueError:
        return write_progress(progress.known_part(exercise_ids()))
    return data


KIND = Kind(PROGRESS, Progress(), read_progress, _fitted, Progress.__or__)


def store() -> Kept[Progress]:
    """The learner's progress. What a change gives is merged into it."""
    return shared(KIND, home(), FILE)


def note_seen(rules: str | Iterable[str]) -> None:
    """The learner has run into this rule, or these. Writes only if one of them is new."""
    if new := _slugs(rules) - store().load().rules.keys():
        store().note(lambda _: Progress(dict.fromkeys(new, Marks())))


def note_guess(met: Iterable[str], wrong: Iterable[str]) -> None:
    """The learner has guessed before being told these rules, which counts neither way."""
    missed = _slugs(wrong)
    store().note(lambda _: Progress({r: Marks(misguessed=r in missed) for r in _slugs(met)}))


def note_answers(
    right: str | Iterable[str] = (),
    wrong: str | Iterable[str] = (),
    stars: Mapping[str, int] | None = None,
    *,
    fresh: bool = True,
) -> None:
    """The learner has just got these rules right unaided, or wrong, and earned these stars.

    What is not `fresh` may be known by heart, so it neither completes a streak nor is a review.
    """
    passed, missed, earned = _slugs(right), _slugs(wrong), _stars(stars or {})

    def marked(rule: str, marks: Marks) -> Marks:
        if rule in missed:
            return marks.after_miss()
        counts = fresh or (marks.streak < STREAK - 1 and not marks.due)
        return marks.after_right() if counts else marks

    store().note(
        lambda known: Progress({r: marked(r, known.marks(r)) for r in passed | missed}, earned)
    )


def export_progress() -> bytes:
    return write_progress(store().load())


def import_progress(data: bytes) -> None:
    """Merge exported progress into the learner's, less any names that this version lacks.

    A bad file is a ValueError and changes nothing. After an OSError the progress is merged, but
    lasts only as long as the kernel, unless a later write works.
    """
    if not isinstance(data, bytes | bytearray | str):
        raise complaint("progress-not-content", found=type(data).__name__)
    theirs = read_import(data).known_part(exercise_ids())
    store().update(lambda _: theirs)


def _slugs(rules: str | Iterable[str]) -> set[str]:
    several = isinstance(rules, Iterable) and not isinstance(rules, str)
    return {rule_named(rule).value for rule in (rules if several else [str(rules)])}


def _stars(stars: Mapping[str, int]) -> dict[str, int]:
    if not isinstance(stars, Mapping) or not all(
        type(count) is int and 1 <= count <= 3 for count in stars.values()
    ):
        raise complaint("progress-stars", found=repr(stars))
    return {known_word(str(name), exercise_ids()): count for name, count in stars.items()}
