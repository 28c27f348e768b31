"""The final exam: few enough fresh questions to sit through, which together cover every rule."""

from datetime import UTC, datetime
from random import Random

from .attempts import QuizAttempt
from .practice import models, vary
from .progress import ExamResult, Progress, store
from .questions import Question
from .syllabus import taught_rules


def exam_questions(rng: Random) -> list[Question]:
    """In the order of the course. A question about several rules saves asking about each."""
    untested, chosen = set(taught_rules()), []
    for rule in taught_rules():
        if rule in untested:
            # Weighted and not greedy, or the answer would always be that the move is allowed.
            weights = [len(untested.intersection(model.rules)) for model in models(rule)]
            (model,) = rng.choices(models(rule), weights)
            untested.difference_update(model.rules)
            chosen.append(vary(model, rng))
    return chosen


def hand_in(attempt: QuizAttempt) -> ExamResult:
    """Keep the result of a finished exam."""
    count, missed = len(attempt.questions), tuple(map(str, attempt.missed_rules))
    result = ExamResult(datetime.now(UTC), count - len(attempt.misses), count, missed)
    store().add(Progress(exam=result))
    return result
