"""The final exam: fresh questions that together cover every rule, in parts, saved as answered."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from random import Random

from ..rules.rulebook import Rule
from .attempts import QuizAttempt
from .phrasing import Verdict
from .practice import models, vary
from .progress import NEVER, ExamAnswers, ExamResult, Progress, store
from .questions import Answer, Question
from .syllabus import chapters


def exam_questions(rng: Random, rules: Sequence[Rule]) -> list[Question]:
    """A question about several rules saves asking about each."""
    untested, chosen = set(rules), []
    for rule in rules:
        if rule in untested:
            # Weighted and not greedy, or the answer would always be that the move is allowed.
            weights = [len(untested.intersection(model.rules)) for model in models(rule)]
            (model,) = rng.choices(models(rule), weights)
            untested.difference_update(model.rules)
            chosen.append(vary(model, rng))
    return chosen


def parts() -> list[list[Rule]]:
    """The rules of each part: those of two chapters."""
    pairs = (chapters()[first : first + 2] for first in range(0, len(chapters()), 2))
    return [[rule for lesson in pair for rule in lesson.rules] for pair in pairs]


def next_part(answers: ExamAnswers | None) -> tuple[int, list[Rule]]:
    """The number of the first part with rules left to test, and those rules."""
    for number, rules in enumerate(parts(), 1):
        if left := [rule for rule in rules if not answers or rule not in answers.tested]:
            return number, left
    return len(parts()), []


def under_way() -> ExamAnswers | None:
    """The answers in an exam that is begun but not finished."""
    answers = store().load().answers
    return answers if next_part(answers)[1] else None


class ExamPart(QuizAttempt):
    """What is left of the next part. The last answer of the last part hands the exam in."""

    def __init__(self, rng: Random, lang: str) -> None:
        self.number, rules = next_part(under_way())
        super().__init__(exam_questions(rng, rules), lang=lang)

    def answer(self, given: Answer) -> Verdict:
        if self.verdict:
            return self.verdict
        verdict = super().answer(given)
        _record(self.question, verdict.right)
        return verdict


def _record(question: Question, right: bool) -> None:
    now, last = datetime.now(UTC), store().load().answers
    # A new exam must win the merge even if the last was imported from a clock that runs fast.
    begun = max(now, (last.begun if last else NEVER) + timedelta(microseconds=1))
    old, rules = under_way() or ExamAnswers(begun), set(map(str, question.rules))
    tested = tuple(sorted(rules.union(old.tested)))
    missed = old.missed if right else tuple(sorted(rules.union(old.missed)))
    new = ExamAnswers(old.begun, old.questions + 1, old.right + right, tested, missed)
    result = None if next_part(new)[1] else ExamResult(now, new.right, new.questions, missed)
    store().add(Progress(exam=result, answers=new))
