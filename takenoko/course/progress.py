"""The learner's progress: noting what they meet and answer, and moving it between devices."""

from collections.abc import Iterable, Mapping
from functools import cache

from msgspec.structs import replace

from ..explain.catalogue import complaint
from ..formats.notation import known_word
from ..storage.folder import home
from .progress_store import Store
from .record import PROGRESS as PROGRESS
from .record import Marks, now_after, read_import, write_progress
from .record import Progress as Progress
from .syllabus import exercise_ids, rule_named

_store = cache(Store)


def store() -> Store:
    """The progress in the user's data folder."""
    return _store(home())


def note_seen(rules: str | Iterable[str]) -> None:
    """The learner has run into this rule, or these. Writes only if one of them is new."""
    if new := _slugs(rules) - store().load().rules.keys():
        store().note(lambda _: Progress(dict.fromkeys(new, Marks())))


def note_answers(
    right: str | Iterable[str] = (),
    wrong: str | Iterable[str] = (),
    stars: Mapping[str, int] | None = None,
) -> None:
    """The learner has just got these rules right unaided, or wrong, and earned these stars."""
    mastered, missed, earned = _slugs(right), _slugs(wrong), _stars(stars or {})

    def answered(known: Progress) -> Progress:
        marks = {}
        for rule in mastered | missed:
            now = now_after(known.rules.get(rule, Marks()).latest)
            marks[rule] = Marks(wrong=now) if rule in missed else Marks(right=now)
        return Progress(marks, earned)

    store().note(answered)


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

    def merged(own: Progress) -> Progress:
        # No other exam may displace the one under way here, whatever its clock says.
        if own.under_way and theirs.answers and theirs.answers.begun != own.under_way.begun:
            return replace(theirs, answers=None)
        return theirs

    store().update(merged)


def _slugs(rules: str | Iterable[str]) -> set[str]:
    several = isinstance(rules, Iterable) and not isinstance(rules, str)
    return {rule_named(rule).value for rule in (rules if several else [str(rules)])}


def _stars(stars: Mapping[str, int]) -> dict[str, int]:
    if not isinstance(stars, Mapping) or not all(
        type(count) is int and 1 <= count <= 3 for count in stars.values()
    ):
        raise complaint("progress-stars", found=repr(stars))
    return {known_word(str(name), exercise_ids()): count for name, count in stars.items()}
