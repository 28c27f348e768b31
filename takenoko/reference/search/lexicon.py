"""Everyday words, however they are spelt, as the senses that a search compares."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from unicodedata import normalize

from msgspec import Struct
from msgspec.structs import replace
from snowballstemmer import stemmer

from ...rules.rulebook import Rule
from .spelling import SHORTEST, Speller

LONGEST = 24  # letters before the last part of a compound
REMEMBERED = 8192  # words
# How much a word speaks for a question being about the game.
THING, KNOWN, UNKNOWN, ELSEWHERE = 1.5, 0.4, -1.1, -2.5
GUESSED = 0.4  # the share of that which is left when the word had to be respelt
# A question mark that stands alone before more words is the one on the die.
_WORD = re.compile(r"[^\W_]+|(?<![\w?!])\?(?=\W*\w)")


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    """How players ask in one language. Lists of words are written with spaces between them."""

    stemmer: str
    small: str  # words that say nothing of the subject
    elsewhere: str  # words that show a question to be about something else
    things: Mapping[str, str]  # synonyms for what is particular to the game
    notions: Mapping[str, str]  # other synonyms
    idioms: Mapping[str, list[str]]  # by the one word that says the same
    phrasings: Mapping[Rule, list[str]]


class Word(Struct, frozen=True):
    """Synonyms share a sense, a compound has two, and a small or unknown word has none."""

    stem: str
    senses: tuple[str, ...] = ()
    evidence: float = 0


def words_in(text: str) -> list[str]:
    return _WORD.findall(normalize("NFKC", text).casefold())


class Lexicon:
    """Knows the words of a wording and of some texts."""

    def __init__(self, wording: Wording, texts: Iterable[str]) -> None:
        # A stemmer holds the word that it works on, so threads cannot share one.
        self._stem = lru_cache(REMEMBERED)(lambda word: stemmer(wording.stemmer).stemWord(word))
        self._word = lru_cache(REMEMBERED)(self._look_up)
        # A group's name is its sense, marked so that no stem is the same.
        groups = {**wording.things, **wording.notions}
        self._synonyms = {word: f"#{name}" for name in groups for word in groups[name].split()}
        self._things = {f"#{name}" for name in wording.things}
        self._idioms = {idiom: word for word, same in wording.idioms.items() for idiom in same}
        self._any_idiom = re.compile(rf"\b(?:{'|'.join(map(re.escape, self._idioms))})\b")
        self._small = {*wording.small.split()}
        self._elsewhere = {*map(self._stem, wording.elsewhere.split())}
        known = [*words_in(wording.small), *self._synonyms, *words_in(" ".join(texts))]
        self._speller = Speller(known)
        self._by_stem = {stem: stem for stem in map(self._stem, {*known} - self._small)}
        self._by_stem |= {self._stem(word): sense for word, sense in self._synonyms.items()}

    def read(self, text: str) -> list[Word]:
        plain = self._any_idiom.sub(lambda found: self._idioms[found[0]], " ".join(words_in(text)))
        return [self._word(word) for word in plain.split()]

    def _look_up(self, word: str) -> Word:
        stem = self._stem(word)
        if word in self._small:
            return Word(stem)
        if senses := self._senses(word):
            return Word(stem, senses, THING if self._things.intersection(senses) else KNOWN)
        if word.isdigit():
            return Word(stem)
        if stem in self._elsewhere:
            return Word(stem, evidence=ELSEWHERE)
        if meant := self._completed(word) or self._speller.meant(word):
            found = self._word(meant)
            return replace(found, evidence=GUESSED * found.evidence)
        return Word(stem, evidence=UNKNOWN)

    def _senses(self, word: str) -> tuple[str, ...]:
        sense = self._sense(word)
        parts = () if sense.startswith("#") else self._parts(word)
        return parts or ((sense,) if sense else ())

    def _sense(self, word: str) -> str:
        return self._synonyms.get(word) or self._by_stem.get(self._stem(word), "")

    def _parts(self, word: str) -> tuple[str, ...]:
        """The senses of a compound that names a thing, such as "pandakort"."""
        for cut in range(SHORTEST, min(len(word) - SHORTEST, LONGEST) + 1):
            parts = [self._sense(word[:cut]), self._sense(word[cut:])]
            if all(parts) and self._things.intersection(parts):
                return tuple(parts)
        return ()

    def _completed(self, word: str) -> str | None:
        """The rule book searches while a word is still being typed."""
        begun = (each for each in self._synonyms if len(word) > SHORTEST and each.startswith(word))
        return next(begun, None)
