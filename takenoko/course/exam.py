"""The final exam: fresh questions that together cover every rule, in parts, saved as answered."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from random import Random

from ..rules.rulebook import Rule
from .attempts import QuizAttempt
from .grading import Verdict
from .practice import models, vary
from .progress import NEVER, ExamAnswers, ExamResult, Progress, store
from .questions import Answer, Question
from .syllabus import Syllabus


def exam_questions(course: Syllabus, rng: Random, rules: Sequence[Rule]) -> list[Question]:
    """A question about several rules saves asking about each."""
    untested, chosen = set(rules), []
    for rule in rules:
        if rule in untested:
            # Weighted and not greedy, or the answer would always be that the move is allowed.
            weights = [len(untested.intersection(model.rules)) for model in models(course, rule)]
            (model,) = rng.choices(models(course, rule), weights)
            untested.difference_update(model.rules)
            chosen.append(vary(model, rng))
    return chosen


def parts(course: Syllabus) -> list[list[Rule]]:
    """The rules of each part: those of two chapters."""
    own = [lesson for lesson in course.chapters if not lesson.compares]
    pairs = (own[first : first + 2] for first in range(0, len(own), 2))
    return [[rule for lesson in pair for rule in lesson.rules] for pair in pairs]


def next_part(course: Syllabus, answers: ExamAnswers | None) -> tuple[int, list[Rule]]:
    """The number of the first part with rules left to test, and those rules."""
    for number, rules in enumerate(parts(course), 1):
        if left := [rule for rule in rules if not answers or rule not in answers.tested]:
            return number, left
    return len(parts(course)), []


def under_way(course: Syllabus) -> ExamAnswers | None:
    """The answers in an exam that is begun but not finished."""
    answers = store().load().answers
    return answers if next_part(course, answers)[1] else None


class ExamPart(QuizAttempt):
    """What is left of the next part. The last answer of the last part hands the exam in."""

    def __init__(self, course: Syllabus, rng: Random, lang: str) -> None:
        self.course = course
        self.number, rules = next_part(course, under_way(course))
        super().__init__(exam_questions(course, rng, rules), lang=lang)

    def answer(self, given: Answer) -> Verdict:
        if self.verdict:
            return self.verdict
        verdict = super().answer(given)
        _record(self.course, self.question, verdict.right)
        return verdict


def _record(course: Syllabus, question: Question, right: bool) -> None:
    now, last = datetime.now(UTC), store().load().answers
    # A new exam must win the merge even if the last was imported from a clock that runs fast.
    begun = max(now, (last.begun if last else NEVER) + timedelta(microseconds=1))
    old, rules = under_way(course) or ExamAnswers(begun), set(map(str, question.rules))
    tested = tuple(sorted(rules.union(old.tested)))
    missed = old.missed if right else tuple(sorted(rules.union(old.missed)))
    new = ExamAnswers(old.begun, old.questions + 1, old.right + right, tested, missed)
    result = (
        None if next_part(course, new)[1] else ExamResult(now, new.right, new.questions, missed)
    )
    store().add(Progress(exam=result, answers=new))
