"""The course's widget: which screen each of its places is."""

from functools import partial
from random import Random

from ...course.progress import store
from ...course.progress.missed_turns import missed_turns
from ...course.syllabus import Syllabus
from ...results.result import Result
from ...storage.night import kept_night
from ..lesson.host import LessonHost
from ..lesson.texts import TextScreen
from ..lesson.visit import Visit
from ..parts import places as go
from ..parts.messages import Message
from . import bookmarks, chapters, drills, overview
from .context import Context
from .macros import html
from .messages import ConfirmReset


class Course(LessonHost):
    def __init__(self, place: go.Place, lang: str) -> None:
        self.rng, self._first = Random(), place
        super().__init__(place, lang)

    def visit_of(self, place: go.Place, course: Syllabus) -> Visit:
        context = Context(course, self.voice, self.rng)
        match place:
            case go.Left():
                return self.visit_of(bookmarks.last_shown(course, store().load()), course)
            case go.Example():
                return chapters.example(place, context)
            case go.Exercise():
                return chapters.exercise(place, context)
            case go.Lesson():
                return chapters.lesson_on(place, context)
            case go.OwnExercise(task):
                return chapters.own_exercise(task, context)
            case go.Practice():
                return drills.practice(place, context)
            case go.Check():
                return drills.check(place, context)
            case go.Review() if visit := drills.review(place, context):
                return visit
            case go.Exam():
                return drills.exam(place, context)
            case go.Reset():
                return Visit(
                    screen=TextScreen(partial(html, self.voice.lang, "reset"), self.voice),
                    section=self.voice.say("course-name"),
                    title=self.voice.say("course-link-reset"),
                    place=go.Reset,
                )
        return self._map(isinstance(place, go.Map) and place.after_night, context)

    def _map(self, after_night: bool, context: Context) -> Visit:
        voice, lessons = self.voice, context.course.chapters
        return Visit(
            screen=TextScreen(
                partial(overview.course_map, context, after_night=after_night), voice
            ),
            section=voice.say("course-name"),
            title=voice.say("course-map"),
            place=lambda: go.Map(after_night),
            cover=lambda: Result(plan=tuple(lesson.title(voice.lang) for lesson in lessons)),
        )

    @property
    def _is_errand(self) -> bool:
        """What is looked up on the way, from the rule book or a review, moves no bookmark."""
        return self.router.is_aside(self) and not isinstance(self._first, go.Left | go.Map)

    def way_out(self) -> go.Place | None:
        no_way = self._is_errand or isinstance(self.visit.place(), go.Map | go.OwnExercise)
        return None if no_way else go.Map()

    def handle(self, message: Message) -> go.Way | None:
        if not isinstance(message, ConfirmReset):
            return super().handle(message)
        try:
            store().reset()
            kept_night().reset()
            missed_turns().reset()
        except OSError as error:
            self.voice.warn("ui-not-saved", self.voice.cause(error))
        return go.Map()

    def remember(self) -> None:
        if not self._is_errand:
            bookmarks.remember((self.visit.bookmark or self.visit.place)())
