"""A chapter's example, its exercises and its summary; and an exercise of one's own."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ...course.lessons.attempts import QuizAttempt
from ...course.lessons.exercises import Chapter, Exercise, Puzzle, Quiz
from ...course.links import ExerciseLink, OwnExerciseLink
from ...course.progress import store
from ...course.progress.bookmarks import left
from ...course.questions.practice import asked_anew
from ...course.questions.question import questions
from ...course.stories import walkthroughs
from ...course.syllabus import exercise_ids
from ...formats.notation import known_word
from ..lesson.screen import Screen
from ..lesson.slides import Slides
from ..lesson.texts import TextScreen
from ..lesson.visit import Stop, Visit
from ..parts import places as go
from . import bookmarks, overview
from .context import Context
from .puzzle import PuzzleScreen
from .quiz import QuizScreen


def example(place: go.Example, context: Context) -> Visit:
    voice, lesson = context.voice, context.course.chapter(place.chapter)
    pages = walkthroughs.example(lesson, context.course.rules, voice.lang)
    page = place.page or left(store().load(), f"example/{lesson.id}").done + 1
    slides = Slides(pages, voice, _places(lesson)[0], page=page)
    title = voice.say("course-worked-example")
    return _visit(slides, title, lambda: go.Example(lesson.id, slides.page[0]), lesson, context)


def exercise(place: go.Exercise, context: Context) -> Visit:
    voice, lesson = context.voice, context.course.chapter(place.chapter)
    places, was = _places(lesson), bookmarks.exercise_left(lesson, store().load())
    index = _index(place.at or was.at, lesson)
    if index == len(lesson.exercises):
        return _summary(lesson, context)
    task, here, then = lesson.exercises[index], places[index], places[index + 1]
    screen: PuzzleScreen | QuizScreen
    if isinstance(task, Puzzle):
        screen = PuzzleScreen(task, voice, then)
    else:
        quiz = _taken_up(task, was if was.at == task.id and not place.again else here, context)
        screen = QuizScreen(quiz, voice, lambda: then, replace(here, again=True))
    title = voice.say("course-exercise", kind=task.kind, title=task.text("title", voice.lang))
    return replace(
        _visit(screen, title, lambda: here, lesson, context),
        bookmark=lambda: screen.bookmark(here) or then,
        share=lambda: go.Share(ExerciseLink(task.id, context.course.rules)),
    )


def lesson_on(place: go.Lesson, context: Context) -> Visit:
    course = context.course
    task, lesson = course.exercise_for(place.rule), course.lesson_for(place.rule)
    return exercise(go.Exercise(lesson.id, task.id), context)


def _places(lesson: Chapter) -> list[go.Exercise]:
    names = (*(exercise.id for exercise in lesson.exercises), go.SUMMARY)
    return [go.Exercise(lesson.id, name) for name in names]


def _index(at: str, lesson: Chapter) -> int:
    """Past the last is the summary. One that this rule set lacks gives way to the first."""
    names = [place.at for place in _places(lesson)]
    if at.isdecimal():
        return min(max(int(at), 1), len(names)) - 1
    return names.index(at) if known_word(at, {*names, *exercise_ids()}) in names else 0


def _taken_up(quiz: Quiz, was: go.Exercise, context: Context) -> QuizAttempt:
    """From the question where it was left, with new ones for those whose answers are known."""
    course, progress, asked = context.course, store().load(), questions(quiz)
    done, right = (was.asked, was.right) if was.right <= was.asked < len(asked) else (0, 0)
    known = len(asked) if quiz.id in progress.stars else progress.answered.get(quiz.id, 0)
    number = course.number_of(course.chapter(was.chapter))
    anew = [asked_anew(course, question, number, context.rng) for question in asked[done:known]]
    return QuizAttempt(anew + asked[max(done, known) :], quiz.id, context.voice.lang, (done, right))


def _summary(lesson: Chapter, context: Context) -> Visit:
    course, voice = context.course, context.voice
    following = course.chapters[course.number_of(lesson) :]
    then = go.Example(following[0].id, 1) if following else go.Exam()
    screen = TextScreen(partial(overview.summary, course, lesson, voice.lang), voice, then)
    return _visit(screen, voice.say("course-summary"), lambda: _places(lesson)[-1], lesson, context)


def _visit(
    screen: Screen, title: str, place: Callable[[], go.Place], lesson: Chapter, context: Context
) -> Visit:
    def stops() -> list[Stop]:
        here, stars, label = place(), store().load().stars, context.voice.say("course-example")
        found = [Stop(label, label, None, isinstance(here, go.Example), go.Example(lesson.id, 1))]
        for number, (task, to) in enumerate(
            zip(lesson.exercises, _places(lesson), strict=False), 1
        ):
            title = task.text("title", context.voice.lang)
            found.append(Stop(str(number), title, stars.get(task.id, 0), to == here, to))
        return found

    section = overview.chapter_title(context.course, lesson, context.voice.lang)
    return Visit(screen=screen, section=section, title=title, place=place, stops=stops)


def own_exercise(task: Exercise, context: Context) -> Visit:
    voice = context.voice
    screen: Screen
    if isinstance(task, Puzzle):
        screen, lead, start = PuzzleScreen(task, voice, None), "", task.start
    else:
        quiz = QuizAttempt(questions(task), task.id, voice.lang)
        screen = QuizScreen(quiz, voice, lambda: None, go.OwnExercise(task))
        lead, start = task.text("task"), quiz.question.start
    return Visit(
        screen=screen,
        section=voice.say("course-own"),
        title=task.text("title"),
        place=lambda: go.OwnExercise(task),
        lead=lead,
        share=lambda: go.Share(OwnExerciseLink.of(task), OwnExerciseLink.of(task, secrets=True)),
        fixed_rules=start.rules.name,
    )
