"""Where the user was, for the address that names no place."""

from contextlib import suppress

from ...course.progress import store
from ...course.progress.bookmarks import LATEST, note_place, parts_left
from ...course.progress.record import MAX_PLACE
from ...storage.games import saved_files, stem
from . import places as go

_OF_THE_COURSE = go.Map, go.Reset, go.Example, go.Exercise, go.Practice, go.Review, go.Exam


def note_latest(address: str) -> None:
    """The course has bookmarks of its own, and a link is not opened twice unasked."""
    place = go.read_address(address)
    if isinstance(place, _OF_THE_COURSE):
        address = go.Left(rules=place.rules).address
    if len(address) <= MAX_PLACE and not isinstance(place, go.Open):
        note_place(LATEST, address)


def where_last() -> go.Place:
    """A newcomer begins with the game night."""
    progress = store().load()
    if latest := progress.places.get(LATEST):
        return go.read_address(latest.at)
    return go.Left() if progress.stars or {*parts_left(progress)} - {go.Night.name} else go.Night()


def game_under_way() -> go.Table | None:
    with suppress(OSError):
        for file in saved_files()[:1]:
            if file.game and not file.game.over:
                return go.Table(stem(file.name))
    return None
