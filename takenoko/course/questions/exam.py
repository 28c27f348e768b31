"""The final exam: fresh questions that together cover a rule set, in parts, saved as answered."""

from collections.abc import Sequence
from random import Random

from ...rules.rulebook import Rule
from ..lessons.attempts import QuizAttempt
from ..progress import store
from ..progress.clock import NEVER, now_after
from ..progress.record import ExamAnswers, Progress
from ..syllabus import Syllabus
from .grading import Verdict
from .practice import fresh_question
from .question import Answer, Question


def exam_questions(course: Syllabus, rng: Random, rules: Sequence[Rule]) -> list[Question]:
    """A question about several rules saves asking about each."""
    untested, chosen = set(rules), []
    for rule in rules:
        if rule in untested:
            chosen.append(fresh_question(course, rule, rng))
            untested.difference_update(chosen[-1].rules)
    return chosen


def parts(course: Syllabus) -> list[list[Rule]]:
    """The rules of each part: those of two chapters."""
    own = [lesson for lesson in course.chapters if lesson.rules and not lesson.compares]
    pairs = (own[first : first + 2] for first in range(0, len(own), 2))
    return [[rule for lesson in pair for rule in lesson.rules] for pair in pairs]


def next_part(course: Syllabus, answers: ExamAnswers | None) -> tuple[int, list[Rule]]:
    """The number of the first part with rules left to test, and those rules."""
    for number, rules in enumerate(parts(course), 1):
        if left := [rule for rule in rules if not answers or rule not in answers.tested]:
            return number, left
    return len(parts(course)), []


def under_way(course: Syllabus) -> ExamAnswers | None:
    """The answers in an exam that is begun, if the course has more to ask."""
    answers = store().load().under_way
    return answers if next_part(course, answers)[1] else None


class ExamPart(QuizAttempt):
    """What is left of the next part. The last answer of the last part hands the exam in."""

    def __init__(self, course: Syllabus, rng: Random, lang: str) -> None:
        answers = under_way(course)
        self._carries_on = answers is not None
        self.number, self._due = next_part(course, answers)
        super().__init__(exam_questions(course, rng, self._due), lang=lang)

    def answer(self, given: Answer) -> Verdict:
        if self.verdict:
            return self.verdict
        verdict = super().answer(given)
        store().note(lambda known: self._counted(known, verdict.right))
        return verdict

    def _counted(self, known: Progress, right: bool) -> Progress:
        """The exam with this answer in it; nothing, if another widget got there first."""
        old, rules = self._exam_in(known), set(map(str, self.question.rules))
        if not old or rules.intersection(self._due).issubset(old.tested):
            return Progress()
        tested = tuple(sorted(rules.union(old.tested)))
        missed = old.missed if right else tuple(sorted(rules.union(old.missed)))
        new = ExamAnswers(old.begun, old.questions + 1, old.right + right, tested, missed)
        taken = now_after(new.begun, known.exam.taken if known.exam else NEVER)
        return Progress(exam=new.result(taken), sittings=(new,))

    def _exam_in(self, known: Progress) -> ExamAnswers | None:
        """A part that carries on an exam begins no new one, if that is finished elsewhere."""
        if known.under_way or self._carries_on:
            return known.under_way
        return ExamAnswers(now_after(*(answers.begun for answers in known.sittings)))
