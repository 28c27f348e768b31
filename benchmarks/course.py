"""The time to generate, word and judge a question: `python benchmarks/course.py`."""

from random import Random
from statistics import median, quantiles
from time import perf_counter

from takenoko.course.questions.exam import exam_questions
from takenoko.course.questions.grading import judge
from takenoko.course.questions.phrasing import background, options, wording
from takenoko.course.questions.practice import fresh_question
from takenoko.course.syllabus import syllabus
from takenoko.rules.rulebook import RULE_SETS, Rule

ROUNDS = 15


def milliseconds(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return (perf_counter() - start) * 1000


def ask(rules, rule, rng):
    question = fresh_question(syllabus(rules), rule, rng)
    background(question), wording(question), options(question), judge(question, question.answer)


def main():
    rng = Random(1)
    first = milliseconds(ask, "svenska", Rule.SUN, rng)
    print(f"First question, loading lessons and catalogue: {first:.0f} ms")
    for course in map(syllabus, RULE_SETS):
        rules = course.taught_rules
        times = [(milliseconds(ask, course.rules, rule, rng), rule) for rule in rules * ROUNDS]
        values, (worst, rule) = [time for time, _ in times], max(times)
        high = quantiles(values, n=100)[-1]
        print(f"{course.rules}: {len(times)} questions over {len(rules)} rules")
        print(f"  median {median(values):.1f} ms, 99th percentile {high:.1f} ms")
        print(f"  slowest {worst:.1f} ms ({rule})")
        exams = [milliseconds(exam_questions, course, rng, rules) for _ in range(9)]
        print(f"  a whole exam: {median(exams):.0f} ms")


if __name__ == "__main__":
    main()
