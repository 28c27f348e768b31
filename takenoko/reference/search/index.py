"""The facts, ranked for a question: by their cues, and by how each is usually asked about."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import exp, log

from msgspec import Struct

from ..facts import facts, kinds, read_data
from .cues import Cue, read_cue
from .lexicon import THING, UNKNOWN, Lexicon, Word, Wording, senses_of, words_in

MAX_QUESTION = 300  # characters
LEAST_EVIDENCE = 0.05  # that a question is about the game
RAREST, GLUE_SHARE = 4.5, 0.5  # the most that a sense weighs, and the share that glue has of that
LENGTH_BIAS = 0.7  # BM25's b
# What each sign adds to a fact's log odds, as fitted to the phrasings with one at a time left out.
CUE, GLUE, STEM, RUN, FOREIGN, LACKING = 0.39, 0.7, 0.32, 0.33, -0.48, -0.46
ALONE = 3.0  # how much more a cue says about a question with a single subject
STRANGE = 3.0  # the weight of a word that is not understood
SURE, LIKELY = 0.55, 0.3  # the least chance of an answer, and of one that names its question
PASSED_OVER = 0.7  # the most of a question that an answer may leave out, for each unit of chance


class Question(Struct, frozen=True):
    text: str
    words: Sequence[Word]
    senses: Sequence[str]
    subjects: frozenset[str]  # the senses that are not glue

    def has(self, senses: str) -> bool:
        return any(sense in self.senses for sense in senses.split())

    def surely_has(self, thing: str) -> bool:
        """And not only by a guess at the spelling."""
        return any(thing in word.senses and word.evidence == THING for word in self.words)


class Match(Struct, frozen=True):
    name: str
    chance: float
    likely: bool  # enough to be stated

    @property
    def sure(self) -> bool:
        return self.likely and self.chance > SURE


@cache
def _wording(lang: str) -> Wording:
    return read_data(lang, Wording)


@cache
def _lexicon(lang: str) -> Lexicon:
    return Lexicon(_wording(lang))


def read(text: str, lang: str) -> Question:
    words = _lexicon(lang).read(text[:MAX_QUESTION])
    senses, glue = senses_of(words), _wording(lang).glue
    return Question(text, words, senses, frozenset(s for s in senses if s not in glue))


@cache
def _phrasings(name: str, lang: str) -> list[Question]:
    return [read(text, lang) for text in _wording(lang).phrasings[name].splitlines()]


class Index:
    def __init__(self, lang: str) -> None:
        self._glue = _wording(lang).glue
        self._fact_of: dict[str, str] = {}  # by phrasing
        self._uses: dict[object, list[str]] = defaultdict(list)  # a fact for each phrasing
        self._senses: dict[str, Counter[str]] = {}  # by fact
        overall: Counter[str] = Counter()
        for name in facts():
            own = _phrasings(name, lang)
            self._senses[name] = Counter(sense for each in own for sense in {*each.senses})
            overall.update(self._senses[name])
            for question in own:
                self._fact_of[question.text] = name
                for term in self._terms(question):
                    self._uses[term].append(name)
        self._sizes = Counter(self._fact_of.values())
        self._weights = {sense: self._weight(sense, count) for sense, count in overall.items()}

    def search(self, question: Question) -> list[Match]:
        """The facts, best first, or none if the question is about something else."""
        known = self._fact_of.get(" ".join(words_in(question.text[:MAX_QUESTION])))
        if not known and sum(word.evidence for word in question.words) <= LEAST_EVIDENCE:
            return []
        weights = {sense: self._weights.get(sense, RAREST) for sense in question.senses}
        strange = STRANGE * sum(word.evidence <= UNKNOWN for word in question.words)
        whole = sum(weights[sense] for sense in question.subjects) + strange
        cue_worth = CUE * (ALONE if len(question.subjects) == 1 else 1)
        scores, left_out = self._likeness(question), {}
        for name, usual in self._senses.items():
            cues, mentioned = _cues(name)
            cued = max(sum(map(weights.__getitem__, cue.taken(question.senses))) for cue in cues)
            foreign = sum(weights[s] for s in question.subjects - mentioned if s not in usual)
            lacking = sum(
                self._weights[sense] * (count / (self._sizes[name] + 1)) ** 2
                for sense, count in usual.items()
                if sense not in weights
            )
            scores[name] += cue_worth * cued + FOREIGN * foreign + LACKING * lacking
            left_out[name] = foreign + strange
        total, found = sum(map(exp, scores.values())), []
        for name in sorted(scores, key=lambda name: (name != known, -scores[name])):
            chance = 1 if name == known else exp(scores[name]) / total
            likely = chance > LIKELY and left_out[name] <= PASSED_OVER * max(chance, SURE) * whole
            found.append(Match(name, chance, likely or name == known))
        return found

    def _weight(self, sense: str, count: int) -> float:
        rarity = min(log(len(self._fact_of) / (1 + count)), RAREST)
        return rarity * (GLUE_SHARE if sense in self._glue else 1)

    def _terms(self, question: Question) -> Mapping[object, float]:
        """Its glue, stems and runs of two words, and what each is worth."""
        words = question.words
        runs = pairwise([word.senses[0] if word.senses else word.stem for word in words])
        return {
            **{sense: GLUE for sense in question.senses if sense in self._glue},
            **{f"-{word.stem}": STEM for word in words},
            **dict.fromkeys(runs, RUN),
        }

    def _likeness(self, question: Question) -> dict[str, float]:
        """BM25, with each fact's phrasings as one document."""
        scores, mean = dict.fromkeys(self._sizes, 0.0), len(self._fact_of) / len(self._sizes)
        for term, worth in self._terms(question).items():
            counts = Counter(self._uses.get(term, ()))
            rarity = log(1 + len(scores) / (len(counts) + 0.5))
            for name, count in counts.items():
                damping = 1 - LENGTH_BIAS + LENGTH_BIAS * self._sizes[name] / mean
                scores[name] += worth * rarity * count / (count + damping)
        return scores


@cache
def _cues(name: str) -> tuple[list[Cue], frozenset[str]]:
    """A fact's cues, and every sense that they ask for."""
    cues = [read_cue(line, kinds()) for line in facts()[name].cues.splitlines()]
    return cues, frozenset().union(*(t.senses | t.then for cue in cues for t in cue.terms))


index = cache(Index)


def prepare(lang: str) -> Iterator[object]:
    """What the first question would wait for, in small steps for an idle moment."""
    yield facts()
    yield _lexicon(lang)
    for name in facts():
        yield _phrasings(name, lang), _cues(name)
    yield index(lang)
    yield read("pannda", lang)  # readies the spelling
