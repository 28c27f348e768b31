"""The rules of a rule set, ranked by BM25 over their texts and everyday phrasings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from pathlib import Path

from lunr.builder import Builder

from ...course.syllabus import load
from ...explain.journal import rule_text
from ...rules.rulebook import RULE_SETS, Rule, RuleSet
from .lexicon import Lexicon, Word, Wording

MAX_QUESTION = 300  # characters
MAX_HITS = 4
# What a match is worth. Senses find the subject; the wording tells neighbouring rules apart.
WEIGHTS = {"sense": 1.0, "near": 0.2, "stem": 0.3, "pair": 0.3, "triple": 0.2, "whole": 1.0}
NEAR = 4  # senses
SATURATION, LENGTH_BIAS = 4.0, 0.6  # BM25's k1 and b
LEAST_EVIDENCE = 0.05  # that a question is about the game
RELEVANT = 0.4  # of the best score


def _terms(words: Sequence[Word]) -> Iterator[str]:
    """What is compared, each with its kind first."""
    senses = [sense for word in words for sense in word.senses]
    for place, sense in enumerate(senses):
        yield f"sense {sense}"
        for other in senses[place + 1 : place + 1 + NEAR]:
            if other != sense:
                yield f"near {min(sense, other)} {max(sense, other)}"
    yield from (f"stem {word.stem}" for word in words)
    said = [each for word in words for each in word.senses or [word.stem]]
    for kind, length in ("pair", 2), ("triple", 3):
        for start in range(len(said) - length + 1):
            yield " ".join([kind, *said[start : start + length]])
    yield f"whole {' '.join(sorted(senses))}"


class Index:
    def __init__(self, rules: RuleSet, lang: str) -> None:
        wording = load(Path(__file__).parents[1] / f"data/{lang}.toml", Wording)
        # A question about another set's rule is answered by the one that this set has instead.
        texts: dict[Rule, list[str]] = defaultdict(list)
        for rule in Rule:
            about = rule_text(rule, lang)
            texts[rules.version_of(rule)] += [about.title, about.text, *wording.phrasings[rule]]
        self._lexicon = Lexicon(wording, chain(*texts.values()))
        builder = Builder()
        builder.ref("rule")
        builder.field("terms")
        builder.k1(SATURATION)
        builder.b(LENGTH_BIAS)
        for rule, own in texts.items():
            read = map(self._lexicon.read, own)
            builder.add({"rule": rule.value, "terms": [*chain(*map(_terms, read))]})
        self._index = builder.build()

    def search(self, question: str) -> list[Rule]:
        """The rules that may answer a question, best first."""
        words = self._lexicon.read(question)
        if sum(word.evidence for word in words) <= LEAST_EVIDENCE:
            return []
        query = self._index.create_query()
        for term in dict.fromkeys(_terms(words)):
            query.term(term, boost=WEIGHTS[term.split()[0]], use_pipeline=False)
        hits = self._index.query(query)
        least = RELEVANT * hits[0]["score"] if hits else 0
        return [Rule(hit["ref"]) for hit in hits if hit["score"] >= least]  # type: ignore[call-arg]


@cache
def _index(rules: str, lang: str) -> Index:
    return Index(RULE_SETS[rules], lang)


def best_rules(question: str, rules: str, lang: str) -> list[Rule]:
    """The few rules that answer a question, best first. The first question builds the index.

    >>> best_rules("when is the game over?", "original", "en")[0].value
    'last-card'
    """
    return _index(rules, lang).search(question[:MAX_QUESTION])[:MAX_HITS]
