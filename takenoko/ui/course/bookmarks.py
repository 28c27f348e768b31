"""Remembering where the learner is, and finding the way back there."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from ...course.lessons.exercises import Chapter
from ...course.progress import store
from ...course.progress.clock import NEVER, now_after, today
from ...course.progress.record import Bookmark, Progress
from ...course.questions.exam import under_way
from ...course.syllabus import Syllabus
from ...rules.rulebook import Rule
from . import messages as go
from .night import NightScreen
from .puzzle import PuzzleScreen
from .quiz import QuizScreen
from .visit import Visit

# These name the part last shown: in any widget that has the whole course, and in the game night's.
WHOLE, TONIGHT = "course", "tonight"
_START, _FINISHED = Bookmark(NEVER), Bookmark(NEVER, at="aid")


def remember(place: go.Place, visit: Visit, widgets: Collection[str]) -> None:
    """Writes only if the learner has moved."""
    new, known = _bookmark(place, visit), store().load()
    elsewhere = any(part not in _parts(known)[:1] for part in new)
    new |= dict.fromkeys(widgets, Bookmark(NEVER, at=next(iter(new), "")))
    moved = any(replace(left(known, key), left=NEVER) != new[key] for key in new)
    if elsewhere or moved or (TONIGHT in new and not _is_from_today(left(known, TONIGHT))):
        store().note(lambda known: _dated(new, known))


def _dated(bookmarks: dict[str, Bookmark], known: Progress) -> Progress:
    now = now_after(*(bookmark.left for bookmark in known.places.values()))
    return Progress(places={key: replace(mark, left=now) for key, mark in bookmarks.items()})


def _bookmark(place: go.Place, visit: Visit) -> dict[str, Bookmark]:
    screen, lesson = visit.screen, visit.chapter
    match place:
        case go.Example() if lesson:
            return {f"example/{lesson.id}": Bookmark(NEVER, done=screen.page[0] - 1)}
        case go.Exercise() if lesson:
            return {f"exercises/{lesson.id}": _in_exercises(lesson, visit)}
        case go.Practice() | go.Review():
            right, done = place.right, place.asked
            if isinstance(screen, QuizScreen):
                right, done = right + screen.quiz.right, done + screen.quiz.done
            if isinstance(place, go.Review):
                return {"review": Bookmark(NEVER, "", done, right)}
            at = f"chapter/{place.chapter}" if place.chapter else str(place.rule or "")
            return {"practice": Bookmark(NEVER, at, done, right)}
        case go.Exam(begin=True):
            return {"exam": _START}
        case go.Night() if isinstance(screen, NightScreen):
            over = screen.game and screen.game.night.finished
            return {"night": _FINISHED if over else _START}
    return {}


def _in_exercises(lesson: Chapter, visit: Visit) -> Bookmark:
    """One that is done gives way to the next, and the last to the summary, which has no id."""
    ids, screen = [*(exercise.id for exercise in lesson.exercises), ""], visit.screen
    if visit.step is None:
        return _START
    if isinstance(screen, QuizScreen) and not screen.quiz.finished:
        return Bookmark(NEVER, ids[visit.step], screen.quiz.done, screen.quiz.right)
    unsolved = isinstance(screen, PuzzleScreen) and not screen.attempt.solved
    return Bookmark(NEVER, ids[visit.step + (not unsolved)])


def left(progress: Progress, part: str) -> Bookmark:
    return progress.places.get(part, _START)


def exercise_left(lesson: Chapter, progress: Progress) -> int:
    """Where the chapter's exercises were left, or else the first that has no star."""
    ids = [*(exercise.id for exercise in lesson.exercises), ""]
    if (bookmark := progress.places.get(f"exercises/{lesson.id}")) and bookmark.at in ids:
        return ids.index(bookmark.at)
    return next((n for n, name in enumerate(ids[:-1]) if name not in progress.stars), 0)


def places_left(course: Syllabus, progress: Progress) -> Iterator[go.Place]:
    """The latest first."""
    return filter(None, (_place(part, course, progress) for part in _parts(progress)))


def chapters_opened(course: Syllabus, progress: Progress) -> list[Chapter]:
    return [
        lesson
        for lesson in course.chapters
        if progress.places.keys() & {f"example/{lesson.id}", f"exercises/{lesson.id}"}
        or any(exercise.id in progress.stars for exercise in lesson.exercises)
    ]


def has_begun(progress: Progress) -> bool:
    """Whether the learner has done anything but the game night."""
    return bool(progress.stars or progress.exam or set(_parts(progress)) - {"night"})


def onward(course: Syllabus, progress: Progress, *, been_to_night: bool) -> go.Place:
    """Where the learner was, or else what comes next. A newcomer begins with the game night."""
    past_night = been_to_night or left(progress, "night").at == _FINISHED.at
    if not (past_night or has_begun(progress)):
        return go.Night()
    aside = {"review", *["night"] * past_night}
    latest = (_place(part, course, progress) for part in _parts(progress) if part not in aside)
    return next(filter(None, latest), None) or next_in_course(course, progress)


def next_in_course(course: Syllabus, progress: Progress) -> go.Place:
    if not (here := course.next_exercise(progress.stars)):
        return go.Exam()
    lesson, index = here
    return go.Exercise(lesson.id, index) if index else go.Example(lesson.id)


def last_shown(course: Syllabus, progress: Progress) -> go.Place:
    """What the whole course opens on. A new day's reviews come first, and they are on the map."""
    bookmark = left(progress, WHOLE)
    if bookmark.left.astimezone().date() < today() and progress.due(course.taught_rules):
        return go.Map()
    return _place(bookmark.at, course, progress) or go.Map()


def left_tonight(course: Syllabus, progress: Progress) -> go.Place | None:
    """Where the game night's widget was left today, if its map has been used."""
    bookmark = left(progress, TONIGHT)
    if not _is_from_today(bookmark):
        return None
    return _place(bookmark.at, course, progress) or go.Map()


def _is_from_today(bookmark: Bookmark) -> bool:
    return bookmark.left.astimezone().date() == today()


def _parts(progress: Progress) -> list[str]:
    parts = progress.places.keys() - {WHOLE, TONIGHT}
    return sorted(parts, key=progress.places.__getitem__, reverse=True)


def _place(part: str, course: Syllabus, progress: Progress) -> go.Place | None:
    """None if it is finished, or names what this course does not have."""
    bookmark, lessons = left(progress, part), {lesson.id: lesson for lesson in course.chapters}
    match part.split("/"):
        case ["example", name] if name in lessons:
            return go.Example(name, bookmark.done)
        case ["exercises", name] if name in lessons:
            return go.Exercise(name, exercise_left(lessons[name], progress))
        case ["practice"]:
            names = (*lessons, *range(1, len(lessons) + 1))
            chapters = {f"chapter/{name}": str(name) for name in names}
            rule = next((rule for rule in Rule if rule == bookmark.at), None)
            return go.Practice(rule, chapters.get(bookmark.at, ""), bookmark.right, bookmark.done)
        case ["review"]:
            return go.Review(bookmark.right, bookmark.done)
        case ["exam"] if under_way(course):
            return go.Exam(begin=True)
        case ["night"]:
            return go.Night()
    return None
