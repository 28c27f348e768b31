"""The time to generate, word and judge a question: `python benchmarks/course.py`."""

from random import Random
from statistics import median, quantiles
from time import perf_counter

from takenoko.course.exam import exam_questions
from takenoko.course.phrasing import background, judge, options, wording
from takenoko.course.practice import fresh_question
from takenoko.course.syllabus import taught_rules
from takenoko.rules.rulebook import Rule

ROUNDS = 30
TARGET_MS = 100


def milliseconds(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return (perf_counter() - start) * 1000


def ask(rule, rng):
    question = fresh_question(rule, rng)
    background(question), wording(question), options(question), judge(question, question.answer)


def main():
    rng = Random(1)
    print(
        f"First question, loading lessons and catalogue: {milliseconds(ask, Rule.SUN, rng):.0f} ms"
    )
    times = [(milliseconds(ask, rule, rng), rule) for _ in range(ROUNDS) for rule in Rule]
    values, (worst, rule) = [time for time, _ in times], max(times)
    print(f"{len(times)} questions over {len(Rule)} rules (target: under {TARGET_MS} ms each)")
    print(
        f"  median {median(values):.1f} ms, 99th percentile {quantiles(values, n=100)[-1]:.1f} ms"
    )
    print(f"  slowest {worst:.1f} ms ({rule})")
    exams = [milliseconds(exam_questions, rng, taught_rules()) for _ in range(9)]
    print(f"A whole exam: {median(exams):.0f} ms")


if __name__ == "__main__":
    main()
