"""Fresh questions: practice, reviews and the exam."""

from functools import partial

from msgspec.structs import replace

from ...course.lessons.attempts import QuizAttempt
from ...course.progress import store
from ...course.progress.bookmarks import CHECK, left, note_place
from ...course.progress.missed_turns import missed_turns
from ...course.questions.exam import ExamPart, parts
from ...course.questions.practice import (
    ROUND_LENGTH,
    fresh_question,
    rules_in_reach,
    rules_to_check,
    weakest_rule,
)
from ...course.syllabus import Syllabus, rule_named
from ...explain.journal import rule_text
from ...results.result import Result
from ...rules.rulebook import RULE_SETS, Rule
from ..lesson.texts import TextScreen
from ..lesson.visit import Visit
from ..parts import places as go
from . import bookmarks, overview
from .context import Context
from .exam_page import exam_page
from .macros import html
from .missed_turn import MissedTurnScreen, puzzle_of
from .quiz import QuizScreen


def practice(place: go.Practice, context: Context) -> Visit:
    course, voice, progress = context.course, context.voice, store().load()
    chosen = RULE_SETS[course.rules].version_of(rule_named(place.rule)) if place.rule else None
    place = replace(place, rule=chosen or "", rules=None)
    section = voice.say("course-practice", right=place.right, count=place.asked)
    rules = (place.chapter and course.chapter(place.chapter).rules) or rules_in_reach(
        course, bookmarks.chapters_opened(course, progress), progress
    )
    if place.pause:
        content = partial(overview.pause, place, [chosen] if chosen else rules, voice.lang)
        screen, title = TextScreen(content, voice), voice.say("course-pause")
        return Visit(screen=screen, section=section, title=title, place=lambda: place)
    others = [rule for rule in rules if rule != place.last] or rules
    rule = chosen or weakest_rule(progress, others, context.rng)
    quiz = _one_question(rule, context)

    def scored() -> go.Practice:
        return replace(place, asked=place.asked + quiz.done, right=place.right + quiz.right)

    def then() -> go.Practice:
        return replace(scored(), last=rule, pause=scored().asked % ROUND_LENGTH == 0)

    return Visit(
        screen=QuizScreen(quiz, voice, then),
        section=section,
        # Naming the rule would answer a referee's question, unless the learner chose it.
        title=rule_text(rule, voice.lang).title if chosen else voice.say("course-weakest"),
        place=scored,
        cover=lambda: Result(sentences=(voice.say("course-practice-intro"),)),
    )


def _left_to_review(place: go.Review, course: Syllabus) -> list[Rule | str]:
    """The rules that are due, and then the keys of the learner's own missed turns."""
    due = [*store().load().due(course.taught_rules), *missed_turns().load().due]
    return due[: max(ROUND_LENGTH - place.asked, 0)]


def review(place: go.Review, context: Context) -> Visit | None:
    """None if nothing is left."""
    voice, section = context.voice, context.voice.say("course-name")
    if not (due := _left_to_review(place, context.course)):
        return None
    title = voice.say("course-review", number=place.asked + 1, count=place.asked + len(due))
    if not isinstance(due[0], Rule):
        return _missed_turn(due[0], place, title, context) or review(place, context)
    quiz = _one_question(due[0], context)

    def scored() -> go.Review:
        return go.Review(place.asked + quiz.done, place.right + quiz.right)

    return Visit(screen=QuizScreen(quiz, voice, scored), section=section, title=title, place=scored)


def _missed_turn(key: str, place: go.Review, section: str, context: Context) -> Visit | None:
    if not (puzzle := puzzle_of(key, context.voice.lang)):
        return None
    return Visit(
        screen=MissedTurnScreen(
            key, puzzle, context.voice, go.Review(place.asked + 1, place.right)
        ),
        section=section,
        title=puzzle.text("title"),
        place=lambda: go.Review(place.asked, place.right),
        fixed_rules=puzzle.start.rules.name,
    )


def check(place: go.Check, context: Context) -> Visit:
    """Its bookmark has the score, also when it is opened aside."""
    voice = context.voice
    if place.again:
        note_place(CHECK)
    progress = store().load()
    rules, mark = rules_to_check(context.course, progress), left(progress, CHECK)
    screen: TextScreen | QuizScreen
    if mark.done >= len(rules):
        missed = [rule_text(rule, voice.lang) for rule in rules if progress.marks(rule).missed]
        screen = TextScreen(partial(html, voice.lang, "checked", mark, missed), voice)
        title = voice.say("course-check")
    else:
        quiz = _one_question(rules[mark.done], context)
        quiz.on_answer = lambda: note_place(CHECK, "", mark.done + 1, mark.right + quiz.right)
        screen = QuizScreen(quiz, voice, go.Check)
        title = voice.say("course-check.question", number=mark.done + 1, count=len(rules))
    return Visit(screen=screen, section=voice.say("course-name"), title=title, place=go.Check)


def _one_question(rule: Rule, context: Context) -> QuizAttempt:
    asked = fresh_question(context.course, rule, context.rng, store().load())
    return QuizAttempt([asked], lang=context.voice.lang)


def exam(place: go.Exam, context: Context) -> Visit:
    course, voice = context.course, context.voice
    screen: TextScreen | QuizScreen
    if place.begun:
        part = ExamPart(course, context.rng, voice.lang)
        title = voice.say("course-exam-part", number=part.number, count=len(parts(course)))
        screen = QuizScreen(part, voice, go.Exam)
    else:
        screen = TextScreen(partial(exam_page, course, voice.lang), voice)
        title = voice.say("course-exam")
    return Visit(
        screen=screen,
        section=voice.say("course-name"),
        title=title,
        place=lambda: go.Exam(isinstance(screen, QuizScreen) and not screen.quiz.finished),
        cover=lambda: Result(sentences=(voice.say("course-exam-intro"),)),
    )
