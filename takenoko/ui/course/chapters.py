"""The map, the chapters, practice and the exam."""

from functools import partial

from msgspec.structs import replace

from ...course.lessons.attempts import QuizAttempt
from ...course.lessons.exercises import Chapter, Exercise, Puzzle, Quiz
from ...course.progress import store
from ...course.questions.exam import ExamPart, parts
from ...course.questions.practice import (
    ROUND_LENGTH,
    asked_anew,
    fresh_question,
    rules_in_reach,
    weakest_rule,
)
from ...course.questions.question import questions
from ...course.stories import walkthroughs
from ...course.syllabus import Syllabus
from ...explain.journal import rule_text
from ...rules.rulebook import Rule
from . import bookmarks, overview, texts
from . import messages as go
from .puzzle import PuzzleScreen
from .quiz import QuizScreen
from .screen import Screen, html
from .slides import Slides
from .texts import TextScreen
from .visit import Context, Visit


def course_map(context: Context) -> Visit:
    voice = context.voice
    screen = TextScreen(partial(overview.course_map, context), voice)
    return Visit(screen, voice.say("course-name"), voice.say("course-map"))


def reset_question(context: Context) -> Visit:
    voice = context.voice
    screen = TextScreen(partial(html, voice.lang, "reset"), voice)
    return Visit(screen, voice.say("course-name"), voice.say("course-link-reset"))


def example(place: go.Example, context: Context) -> Visit:
    voice, lesson = context.voice, context.course.chapter(place.chapter)
    pages = walkthroughs.example(lesson, context.course.rules, voice.lang)
    then = go.Exercise(lesson.id, 0) if context.leads_on else None
    screen = Slides(pages, voice, then, "" if then else voice.say("course-scroll-on"))
    left = bookmarks.left(store().load(), f"example/{lesson.id}")
    screen.open(min(left.done if place.page is None else place.page, len(pages) - 1))
    return _in_chapter(screen, voice.say("course-worked-example"), lesson, -1, context)


def exercise(place: go.Exercise, context: Context) -> Visit:
    voice, lesson, index = context.voice, context.course.chapter(place.chapter), place.index
    if index is None:
        index = bookmarks.exercise_left(lesson, store().load())
    if index >= len(lesson.exercises):
        return _summary(lesson, context)
    task = lesson.exercises[index]
    title = voice.say("course-exercise", kind=task.kind, title=task.text("title", voice.lang))
    then, retry = go.Exercise(lesson.id, index + 1), go.Exercise(lesson.id, index, again=True)
    screen: Screen
    if isinstance(task, Puzzle):
        screen = PuzzleScreen(task, voice, then)
    else:
        quiz = _taken_up(task, lesson, context, again=place.again)
        screen = QuizScreen(quiz, voice, lambda: then, retry)
    return _in_chapter(screen, title, lesson, index, context)


def _taken_up(quiz: Quiz, lesson: Chapter, context: Context, *, again: bool) -> QuizAttempt:
    """From the question where it was left, with new ones for those whose answers are known."""
    course, progress, asked = context.course, store().load(), questions(quiz)
    left = bookmarks.left(progress, f"exercises/{lesson.id}")
    resumes = left.at == quiz.id and left.right <= left.done < len(asked) and not again
    done, right = (left.done, left.right) if resumes else (0, 0)
    known = len(asked) if quiz.id in progress.stars else progress.answered.get(quiz.id, 0)
    number = course.number_of(lesson)
    anew = [asked_anew(course, question, number, context.rng) for question in asked[done:known]]
    return QuizAttempt(anew + asked[max(done, known) :], quiz.id, context.voice.lang, (done, right))


def own_exercise(task: Exercise, context: Context) -> Visit:
    voice = context.voice
    screen: Screen
    if isinstance(task, Puzzle):
        screen, lead, start = PuzzleScreen(task, voice, None), "", task.start
    else:
        quiz = QuizAttempt(questions(task), task.id, voice.lang)
        screen = QuizScreen(quiz, voice, lambda: None, go.OwnExercise())
        lead, start = task.text("task"), quiz.question.start
    section = voice.say("course-own")
    return Visit(screen, section, task.text("title"), lead=lead, fixed_rules=start.rules.name)


def _summary(lesson: Chapter, context: Context) -> Visit:
    course, voice, number = context.course, context.voice, context.course.number_of(lesson)
    then = go.Exam() if number == len(course.chapters) else go.Example(number + 1)
    content = partial(overview.summary, course, lesson, voice.lang, linked=context.leads_on)
    screen = TextScreen(content, voice, then if context.leads_on else None)
    return _in_chapter(screen, voice.say("course-summary"), lesson, None, context)


def _in_chapter(
    screen: Screen, title: str, lesson: Chapter, step: int | None, context: Context
) -> Visit:
    section = texts.chapter_title(context.course, lesson, context.voice.lang)
    return Visit(screen, section, title, chapter=lesson, step=step)


def practice(place: go.Practice, context: Context) -> Visit:
    course, voice, progress = context.course, context.voice, store().load()
    section = voice.say("course-practice", right=place.right, count=place.asked)
    rules = (place.chapter and course.chapter(place.chapter).rules) or rules_in_reach(
        course, bookmarks.chapters_opened(course, progress), progress
    )
    if place.pause:
        content = partial(overview.pause, place, [place.rule] if place.rule else rules, voice.lang)
        return Visit(TextScreen(content, voice), section, voice.say("course-pause"))
    others = [rule for rule in rules if rule != place.last] or rules
    rule = place.rule or weakest_rule(progress, others, context.rng)
    quiz = _one_question(rule, context)

    def then() -> go.Practice:
        right, asked = place.right + quiz.right, place.asked + 1
        return replace(place, right=right, asked=asked, last=rule, pause=asked % ROUND_LENGTH == 0)

    # Naming the rule would answer a referee's question, unless the learner chose it.
    title = rule_text(rule, voice.lang).title if place.rule else voice.say("course-weakest")
    return Visit(QuizScreen(quiz, voice, then), section, title)


def left_to_review(place: go.Review, course: Syllabus) -> list[Rule]:
    return store().load().due(course.taught_rules)[: max(ROUND_LENGTH - place.asked, 0)]


def review(place: go.Review, context: Context) -> Visit:
    voice, rules = context.voice, left_to_review(place, context.course)
    quiz = _one_question(rules[0], context)
    screen = QuizScreen(quiz, voice, lambda: go.Review(place.right + quiz.right, place.asked + 1))
    title = voice.say("course-review", number=place.asked + 1, count=place.asked + len(rules))
    return Visit(screen, voice.say("course-name"), title)


def _one_question(rule: Rule, context: Context) -> QuizAttempt:
    asked = fresh_question(context.course, rule, context.rng, store().load())
    return QuizAttempt([asked], lang=context.voice.lang)


def exam(place: go.Exam, context: Context) -> Visit:
    course, voice, section = context.course, context.voice, context.voice.say("course-name")
    if not place.begin:
        screen = TextScreen(partial(texts.exam_page, course, voice.lang), voice)
        return Visit(screen, section, voice.say("course-exam"))
    part = ExamPart(course, context.rng, voice.lang)
    title = voice.say("course-exam-part", number=part.number, count=len(parts(course)))
    return Visit(QuizScreen(part, voice, go.Exam), section, title)
