"""Where the learner left each part of the course, and in which order."""

from datetime import datetime

from msgspec.structs import replace

from . import store
from .clock import NEVER, now_after
from .record import Bookmark, Progress

LATEST = "latest"  # no part: its `at` is the address of whatever the site last showed
CHECK = "check"  # the part that has the score of a lesson's short check
FINISHED = "aid"  # where a game night ends


def parts_left(progress: Progress) -> list[str]:
    """The latest first."""
    return sorted(progress.places.keys() - {LATEST}, key=progress.places.__getitem__, reverse=True)


def left(progress: Progress, part: str) -> Bookmark:
    return progress.places.get(part, Bookmark(NEVER))


def note_place(part: str, at: str = "", done: int = 0, right: int = 0) -> None:
    """Writes only if the learner has moved."""
    new, known = Bookmark(NEVER, at, done, right), store().load()
    is_latest = part in (LATEST, *parts_left(known)[:1])
    if not is_latest or replace(left(known, part), left=NEVER) != new:
        store().note(lambda known: Progress(places={part: replace(new, left=_next_time(known))}))


def _next_time(known: Progress) -> datetime:
    return now_after(*(bookmark.left for bookmark in known.places.values()))
