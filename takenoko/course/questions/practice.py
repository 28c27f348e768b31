"""Fresh questions about a rule, and which rule to ask about."""

from collections.abc import Sequence
from functools import cache
from random import Random

from msgspec.structs import replace

from ...rules.rulebook import RULE_SETS, Rule
from ..lessons.exercises import Chapter, Quiz
from ..progress.record import Progress
from ..syllabus import Syllabus, load
from .question import Question, question, questions
from .twins import dealt, families
from .variation import vary

ROUND_LENGTH = 10  # questions in a round of practice, and at most in one of reviews
_CHECKED = (
    Rule.STRAIGHT_LINE,
    Rule.CHANNEL_IRRIGATES,
    Rule.GARDENER_GROWS,
    Rule.IRRIGATION,
    Rule.CHIP_PLACEMENT,
)


@cache
def models(course: Syllabus, rule: Rule, last_chapter: int | None = None) -> tuple[Question, ...]:
    """The course's own questions about a rule, in order.

    Those that compare rule sets serve only for a rule that the learner's set does not have.
    """
    foreign = course.lesson_for(rule).compares
    lessons = (c for c in course.chapters[:last_chapter] if c.compares == foreign)
    quizzes = (e for c in lessons for e in c.exercises if isinstance(e, Quiz) and rule in e.rules)
    return tuple(q for quiz in quizzes for q in questions(quiz) if rule in q.rules)


@cache
def _twins(course: Syllabus, rule: Rule) -> tuple[Question, ...]:
    """The further models that a rule needs to have more than one answer."""
    rules = RULE_SETS[course.rules].home_of(rule)
    quiz = replace(_twins_as_written().under(rules), names_rules=rules.name != course.rules)
    return tuple(question(quiz, part) for part in quiz.parts if rule in part.rules)


@cache
def _twins_as_written() -> Quiz:
    return load("twins.toml", Quiz)


def _families(course: Syllabus, rule: Rule, last_chapter: int | None) -> list[list[Question]]:
    return families((*models(course, rule, last_chapter), *_twins(course, rule)))


def fresh_question(
    course: Syllabus, rule: Rule, rng: Random, progress: Progress | None = None
) -> Question:
    """With `progress`, it keeps to the learner's chapters and the rule's own, if they will do."""
    last = None
    if progress:
        begun = (c for c in course.chapters if any(e.id in progress.stars for e in c.exercises))
        last = max(map(course.number_of, (course.lesson_for(rule), *begun)))
    return dealt(rng.choice(_families(course, rule, last) or _families(course, rule, None)), rng)


def asked_anew(course: Syllabus, known: Question, chapter: int, rng: Random) -> Question:
    """In place of a chapter's question whose answer the learner has been shown."""
    for rule in known.rules:
        for kin in _families(course, rule, chapter):
            if (kin[0].ask, kin[0].names_rules) == (known.ask, known.names_rules):
                return dealt(kin, rng)
    return vary(known, rng)


def rules_in_reach(
    course: Syllabus, opened: Sequence[Chapter], progress: Progress
) -> Sequence[Rule]:
    """Those of the opened chapters and any that were missed; once they are mastered, all."""
    own = {rule for lesson in opened for rule in lesson.rules}
    rules = [rule for rule in course.taught_rules if rule in own or progress.marks(rule).missed]
    unlearnt = any(progress.status(rule) != "mastered" for rule in rules)
    return rules if own and unlearnt else course.taught_rules


def rules_to_check(course: Syllabus, progress: Progress) -> list[Rule]:
    """One for each question of the game night, and any other that was guessed wrong there."""
    asked = map(RULE_SETS[course.rules].version_of, _CHECKED)
    misguessed = (rule for rule in course.taught_rules if progress.marks(rule).misguessed)
    return list(dict.fromkeys((*asked, *misguessed)))


def weakest_rule(progress: Progress, rules: Sequence[Rule], rng: Random) -> Rule:
    """One of the weakest: missed or due, else only seen, else the next not met, else any."""
    seen = [rule for rule in rules if progress.status(rule) == "seen"]
    missed = [rule for rule in seen if progress.rules[rule].missed]
    new = [rule for rule in rules if progress.status(rule) == "new"]
    return rng.choice(missed or progress.due(rules) or seen or new[:1] or rules)
