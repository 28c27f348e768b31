"""Places as the bookmarks that keep them, and where the learner should go on."""

from collections.abc import Iterator

from ...course.lessons.exercises import Chapter
from ...course.progress import Progress
from ...course.progress.bookmarks import FINISHED, left, note_place, parts_left
from ...course.progress.clock import today
from ...course.progress.missed_turns import missed_turns
from ...course.questions.exam import under_way
from ...course.syllabus import Syllabus
from ...rules.rulebook import Rule
from ..parts import places as go


def remember(place: go.Place) -> None:
    match place:
        case go.Example(chapter, page):
            note_place(f"example/{chapter}", done=page - 1)
        case go.Exercise(chapter, at):
            note_place(
                f"exercises/{chapter}", "" if at == go.SUMMARY else at, place.asked, place.right
            )
        case go.Practice(rule, chapter):
            note_place(
                "practice", f"chapter/{chapter}" if chapter else rule, place.asked, place.right
            )
        case go.Review():
            note_place("review", "", place.asked, place.right)
        case go.Exam(begun=True) | go.Map():
            note_place(place.name)


def _place(part: str, course: Syllabus, progress: Progress) -> go.Place | None:
    """None if it is finished, or names what this course does not have."""
    mark, lessons = left(progress, part), {lesson.id: lesson for lesson in course.chapters}
    match part.split("/"):
        case ["example", name] if name in lessons:
            return go.Example(name, mark.done + 1)
        case ["exercises", name] if name in lessons:
            return exercise_left(lessons[name], progress)
        case ["practice"]:
            names = (*lessons, *range(1, len(lessons) + 1))
            chapter = {f"chapter/{name}": str(name) for name in names}.get(mark.at, "")
            return go.Practice(mark.at * (mark.at in list(Rule)), chapter, mark.done, mark.right)
        case ["review"]:
            return go.Review(mark.done, mark.right)
        case ["exam"] if under_way(course):
            return go.Exam(begun=True)
        case ["night"] if mark.at != FINISHED:
            return go.Night()
        case ["course"] if not mark.at:
            return go.Map()
    return None


def places_left(course: Syllabus, progress: Progress) -> Iterator[go.Place]:
    """The latest first."""
    return filter(None, (_place(part, course, progress) for part in parts_left(progress)))


def exercise_left(lesson: Chapter, progress: Progress) -> go.Exercise:
    """Where the chapter's exercises were left, or else the first that has no star."""
    mark = progress.places.get(f"exercises/{lesson.id}")
    if mark and mark.at in ("", *(exercise.id for exercise in lesson.exercises)):
        return go.Exercise(lesson.id, mark.at or go.SUMMARY, asked=mark.done, right=mark.right)
    return _first_undone(lesson, progress) or go.Exercise(lesson.id, lesson.exercises[0].id)


def _first_undone(lesson: Chapter, progress: Progress) -> go.Exercise | None:
    undone = (each.id for each in lesson.exercises if each.id not in progress.stars)
    return next((go.Exercise(lesson.id, name) for name in undone), None)


def chapters_opened(course: Syllabus, progress: Progress) -> list[Chapter]:
    return [
        lesson
        for lesson in course.chapters
        if progress.places.keys() & {f"example/{lesson.id}", f"exercises/{lesson.id}"}
        or any(exercise.id in progress.stars for exercise in lesson.exercises)
    ]


def has_begun(course: Syllabus, progress: Progress) -> bool:
    """Whether the learner has done anything but the game night."""
    lessons = (p for p in places_left(course, progress) if not isinstance(p, go.Night | go.Map))
    return bool(progress.stars or progress.exam or any(lessons))


def last_shown(course: Syllabus, progress: Progress) -> go.Place:
    """What the whole course opens on. A new day's reviews come first, and they are on the map."""
    days = [left(progress, part).left.astimezone().date() for part in parts_left(progress)]
    if today() not in days and (progress.due(course.taught_rules) or missed_turns().load().due):
        return go.Map()
    latest = next(places_left(course, progress), go.Map())
    return go.Map() if isinstance(latest, go.Night) else latest


def onward(course: Syllabus, progress: Progress, *, after_night: bool) -> go.Place:
    """Where the learner was, or else what comes next. A newcomer begins with the game night."""
    after_night |= left(progress, go.Night.name).at == FINISHED
    if not (after_night or has_begun(course, progress)):
        return go.Night()
    passed_over = go.Review, go.Map, *[go.Night] * after_night
    latest = next((p for p in places_left(course, progress) if type(p) not in passed_over), None)
    if not isinstance(latest, go.Example | go.Exercise):
        return latest or next_in_course(course, progress)
    lesson = course.chapter(latest.chapter)
    if not (undone := _first_undone(lesson, progress)):
        return next_in_course(course, progress, course.number_of(lesson))
    return undone if isinstance(latest, go.Exercise) and latest.at == go.SUMMARY else latest


def next_in_course(course: Syllabus, progress: Progress, after: int = 0) -> go.Place:
    """The first exercise with no star, from the chapter after this one and round again."""
    for lesson in (*course.chapters[after:], *course.chapters[:after]):
        if undone := _first_undone(lesson, progress):
            return go.Example(lesson.id, 1) if undone.at == lesson.exercises[0].id else undone
    return go.Practice() if progress.exam else go.Exam()
