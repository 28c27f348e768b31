"""The map, the chapters, practice and the exam."""

from functools import partial

from ...course import walkthroughs
from ...course.attempts import QuizAttempt
from ...course.exam import ExamPart, parts
from ...course.lessons import Chapter, Exercise, Puzzle
from ...course.practice import fresh_question, weakest_rule
from ...course.progress import store
from ...course.questions import questions
from ...course.variation import vary
from ...explain.journal import rule_text
from . import messages as go
from . import texts
from .puzzle import PuzzleScreen
from .quiz import QuizScreen
from .screen import Screen, html
from .slides import Slides
from .texts import TextScreen
from .visit import Context, Visit


def course_map(context: Context) -> Visit:
    voice = context.voice
    screen = TextScreen(partial(texts.course_map, context.course, voice.lang), voice)
    links = [context.link("refresh", go.Map())]
    return Visit(screen, voice.say("course-name"), voice.say("course-map"), links)


def reset_question(context: Context) -> Visit:
    voice = context.voice
    screen = TextScreen(partial(html, voice.lang, "reset"), voice)
    return Visit(screen, voice.say("course-name"), voice.say("course-link-reset"))


def example(place: go.Example, context: Context) -> Visit:
    voice, lesson = context.voice, context.course.chapter(place.chapter)
    pages = walkthroughs.example(lesson, context.course.rules, voice.lang)
    then = go.Exercise(lesson.id, 0) if context.leads_on else None
    screen = Slides(pages, voice, then, "" if then else voice.say("course-scroll-on"))
    return _in_chapter(screen, voice.say("course-worked-example"), lesson, -1, context)


def exercise(place: go.Exercise, context: Context) -> Visit:
    voice, lesson, index = context.voice, context.course.chapter(place.chapter), place.index
    if index is None:
        stars = store().load().stars
        index = next((i for i, e in enumerate(lesson.exercises) if e.id not in stars), 0)
    if index >= len(lesson.exercises):
        return _summary(lesson, context)
    task = lesson.exercises[index]
    title = voice.say("course-exercise", kind=task.kind, title=task.text("title", voice.lang))
    then, retry = go.Exercise(lesson.id, index + 1), go.Exercise(lesson.id, index, again=True)
    screen = _attempt(task, then, retry, context, afresh=place.again)
    return _in_chapter(screen, title, lesson, index, context)


def own_exercise(task: Exercise, context: Context) -> Visit:
    screen = _attempt(task, None, go.OwnExercise(), context, afresh=False)
    lead = "" if isinstance(task, Puzzle) else task.text("task")
    start = task.start if isinstance(task, Puzzle) else questions(task)[0].start
    section = context.voice.say("course-own")
    return Visit(screen, section, task.text("title"), lead=lead, fixed_rules=start.rules.name)


def _attempt(
    task: Exercise, then: go.Place | None, retry: go.Place, context: Context, *, afresh: bool
) -> Screen:
    voice, rng = context.voice, context.rng
    if isinstance(task, Puzzle):
        return PuzzleScreen(task, voice, then)
    asked = questions(task)
    if afresh:  # the answers are known by now
        asked = [vary(question, rng) for question in rng.sample(asked, len(asked))]
    return QuizScreen(QuizAttempt(asked, task.id, voice.lang), voice, lambda: then, retry)


def _summary(lesson: Chapter, context: Context) -> Visit:
    course, voice, number = context.course, context.voice, context.course.number_of(lesson)
    then = go.Exam() if number == len(course.chapters) else go.Example(number + 1)
    content = partial(texts.summary, course, lesson, voice.lang, linked=context.leads_on)
    screen = TextScreen(content, voice, then if context.leads_on else None)
    return _in_chapter(screen, voice.say("course-summary"), lesson, None, context)


def _in_chapter(
    screen: Screen, title: str, lesson: Chapter, step: int | None, context: Context
) -> Visit:
    section = texts.chapter_title(context.course, lesson, context.voice.lang)
    return Visit(screen, section, title, chapter=lesson, step=step)


def practice(place: go.Practice, context: Context) -> Visit:
    course, voice, progress = context.course, context.voice, store().load()
    rules = course.chapter(place.chapter).rules if place.chapter else course.taught_rules
    others = [rule for rule in rules if rule != place.last] or rules
    rule = place.rule or weakest_rule(progress, others, context.rng)
    quiz = QuizAttempt([fresh_question(course, rule, context.rng, progress)], lang=voice.lang)

    def then() -> go.Practice:
        right = place.right + (not quiz.misses)
        return go.Practice(place.rule, place.chapter, right, place.asked + 1, rule)

    # Naming the rule would answer a referee's question, unless the learner chose it.
    title = rule_text(rule, voice.lang).title if place.rule else voice.say("course-weakest")
    section = voice.say("course-practice", right=place.right, count=place.asked)
    return Visit(QuizScreen(quiz, voice, then), section, title)


def exam(place: go.Exam, context: Context) -> Visit:
    course, voice, section = context.course, context.voice, context.voice.say("course-name")
    if not place.begin:
        screen = TextScreen(partial(texts.exam_page, course, voice.lang), voice)
        return Visit(screen, section, voice.say("course-exam"))
    part = ExamPart(course, context.rng, voice.lang)
    title = voice.say("course-exam-part", number=part.number, count=len(parts(course)))
    return Visit(QuizScreen(part, voice, go.Exam), section, title)
