"""How well and how fast questions are answered: `python benchmarks/ask.py FILE [--show]`.

FILE is a JSON list of {"question", "lang"}. With "rules", the slugs that are right, the hits are
scored. Whether a sentence settles a question takes a reader: --show lists each beside the "answer".
"""

import argparse
import json
from pathlib import Path
from statistics import median
from time import perf_counter

from takenoko import ask
from takenoko.explain.catalogue import catalogue
from takenoko.reference.search.index import prepare
from takenoko.rules.rulebook import RULE_SETS, Rule


def timed(work, *arguments):
    """Its result, and the milliseconds that it takes."""
    start = perf_counter()
    return work(*arguments), 1000 * (perf_counter() - start)


def shown(question, lang, rules):
    answer = ask(question, lang, rules)
    answer.result()
    return answer


def share(name, outcomes):
    if outcomes:
        print(f"  {name}: {sum(outcomes)} of {len(outcomes)} ({sum(outcomes) / len(outcomes):.1%})")


def measure_the_first(question, lang, rules):
    """As on the site, which prepares in its idle moments."""
    work, steps = prepare(lang), []
    while (step := timed(next, work, work))[0] is not work:
        steps.append(step[1])
    list(catalogue(lang).parse_ahead())
    print(f"  preparing: {sum(steps):.0f} ms, at most {max(steps):.0f} ms a step")
    print(f"  then the first question: {timed(shown, question, lang, rules)[1]:.0f} ms")


def measure(cases, lang, rules, show):
    print(lang)
    measure_the_first(cases[0]["question"], lang, rules)
    settled, first, among_three, unanswered, times = [], [], [], [], []
    for case in cases:
        answer, spent = timed(shown, case["question"], lang, rules)
        times.append(spent)
        found = [hit.rule for hit in answer]
        if case.get("rules") == []:
            unanswered.append(not answer.settled)
        else:
            settled.append(answer.settled)
        if right := {rules.version_of(Rule(slug)) for slug in case.get("rules", ())}:
            first.append(bool(right.intersection(found[:1])))
            among_three.append(bool(right.intersection(found[:3])))
        if show:
            wanted = case.get("answer") or case.get("rules")
            print(f"    {case['question']}\n      wants {wanted}\n      gets {answer.text}")
    share("given an answer, and not only near questions", settled)
    share("right rule first", first)
    share("in the top three", among_three)
    share("off topic and unanswered", unanswered)
    print(f"  a question with its picture: median {median(times):.1f} ms, most {max(times):.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--rules", choices=RULE_SETS, default="svenska")
    parser.add_argument("--show", action="store_true", help="list each answer, to be judged")
    options = parser.parse_args()
    by_language = {}
    for case in json.loads(options.file.read_text(encoding="utf-8")):
        by_language.setdefault(case.get("lang", "sv"), []).append(case)
    for lang, cases in by_language.items():
        measure(cases, lang, RULE_SETS[options.rules], options.show)


if __name__ == "__main__":
    main()
