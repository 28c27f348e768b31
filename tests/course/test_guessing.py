"""No fixed answer to the generated questions does better than chance."""

from collections import Counter
from random import Random

import pytest

from takenoko.course.progress.record import Progress
from takenoko.course.questions.exam import exam_questions
from takenoko.course.questions.grading import judge
from takenoko.course.questions.phrasing import options, wording
from takenoko.course.questions.practice import fresh_question
from takenoko.course.syllabus import syllabus
from takenoko.rules.rulebook import RULE_SETS, Rule


class Rigged(Random):
    """Makes the draw that decides the answer fall a given way, and the others by the seed."""

    def __init__(self, seed, index):
        super().__init__(seed)
        self.index, self.sides = index, 0

    def choices(self, alternatives):
        assert not self.sides, "only one draw may decide"
        self.sides = len(alternatives)
        return [alternatives[self.index]]


def alike(course, rule, seed, progress):
    """The questions that a seed may give, all equally likely: one for each way of that draw."""
    rng = Rigged(seed, 0)
    first = fresh_question(course, rule, rng, progress)
    rest = (Rigged(seed, index) for index in range(1, rng.sides))
    return [first, *(fresh_question(course, rule, rng, progress) for rng in rest)]


def fixed_answers(question):
    """Every way to give the right answer without reading the question."""
    if question.is_marked:
        yield len(question.answer)  # so also: none, just one, the same labels every time
        return
    offered = options(question)
    yield from (question.answer, offered[question.answer], list(offered).index(question.answer))


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("rule", Rule)
def test_each_answer_on_offer_is_right_equally_often(rules, rule):
    for seed, progress in enumerate((None, None, Progress())):
        asked = alike(syllabus(rules), rule, seed, progress)
        wins = Counter(way for question in asked for way in set(enumerate(fixed_answers(question))))
        assert set(wins.values()) == {1}
        for question in asked:
            assert len(options(question)) == (0 if question.is_marked else len(asked)) and asked[1:]
            assert options(question) == options(asked[0])
            assert rule in question.rules and set(question.rules) == set(asked[0].rules)
            assert wording(question, "en") and judge(question, question.answer, "en").right


@pytest.mark.parametrize("rules", RULE_SETS)
def test_yes_is_right_half_of_the_time_in_the_exam(rules):
    course = syllabus(rules)
    exams = (exam_questions(course, Random(seed), course.taught_rules) for seed in range(5))
    first = [q.answer == next(iter(options(q))) for e in exams for q in e if len(options(q)) == 2]
    assert len(first) > 250 and 0.43 < sum(first) / len(first) < 0.57
