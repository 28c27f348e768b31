"""How well and how fast questions are answered: `python benchmarks/ask.py FILE [--misses]`.

FILE is a JSON list of {"question", "rules", "lang"}: see docs/asking.md.
"""

import argparse
import json
from pathlib import Path
from statistics import median
from time import perf_counter

import takenoko
from takenoko.rules.rulebook import RULE_SETS, Rule


def timed(question, lang, rules):
    """The slugs that are found, and the milliseconds that it takes."""
    start = perf_counter()
    hits = takenoko.ask(question, lang, rules)
    return [hit.rule.value for hit in hits], 1000 * (perf_counter() - start)


def share(name, outcomes):
    if outcomes:
        print(f"  {name}: {sum(outcomes)} of {len(outcomes)} ({sum(outcomes) / len(outcomes):.1%})")


def measure(cases, lang, rules, show_misses):
    print(f"{lang}\n  first call: {timed('panda', lang, rules.name)[1]:.0f} ms")
    first, among_three, unanswered, times = [], [], [], []
    for case in cases:
        found, spent = timed(case["question"], lang, rules.name)
        times.append(spent)
        right = {rules.version_of(Rule(slug)).value for slug in case["rules"]}
        if right:
            first.append(bool(right.intersection(found[:1])))
            among_three.append(bool(right.intersection(found[:3])))
        else:
            unanswered.append(not found)
        if show_misses and not (first if right else unanswered)[-1]:
            print(f"    {case['question']!r} wants {sorted(right)}, got {found}")
    share("right rule first", first)
    share("in the top three", among_three)
    share("off topic and unanswered", unanswered)
    print(f"  a question: median {median(times):.1f} ms, slowest {max(times):.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--rules", choices=RULE_SETS, default="svenska")
    parser.add_argument("--misses", action="store_true", help="list each wrong first answer")
    options = parser.parse_args()
    by_language = {}
    for case in json.loads(options.file.read_text(encoding="utf-8")):
        by_language.setdefault(case.get("lang", "sv"), []).append(case)
    for lang, cases in by_language.items():
        measure(cases, lang, RULE_SETS[options.rules], options.misses)


if __name__ == "__main__":
    main()
