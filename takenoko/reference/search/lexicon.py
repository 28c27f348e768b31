"""Everyday words, however they are spelt, as senses that are the same in every language."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from unicodedata import normalize

from msgspec import Struct
from msgspec.structs import replace

from .spelling import SHORTEST, Speller

LONGEST = 24  # letters before the last part of a compound
REMEMBERED = 8192  # words
# How much a word speaks for a question being about the game.
THING, KNOWN, UNKNOWN, ELSEWHERE = 1.5, 0.4, -1.1, -2.5
GUESSED = 0.4  # the share of that which is left when the word had to be respelt
# The kind of card that "card" is after one of these senses.
_DECKS = {"panda": "pandacard", "gardener": "gardenercard", "bamboo": "gardenercard"}
_DECKS |= {"plot": "plotcard", "pattern": "plotcard"}
_WORD = re.compile(r"[^\W_]+|(?<![\w?!])\?")  # a question mark on its own may be the die's


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    """How players ask in one language. Spaces part the words, and "_" joins those of an idiom."""

    endings: str  # of inflected words, longest first
    small: str  # words that say nothing of the subject
    elsewhere: str  # words that show a question to be about something else
    things: Mapping[str, str]  # by sense: what is particular to the game
    notions: Mapping[str, str]  # other senses
    glue: Mapping[str, str]  # senses that only give a question its shape, as "how" does
    phrasings: Mapping[str, str]  # everyday questions that each fact answers, one to a line


class Word(Struct, frozen=True):
    """Synonyms share a sense, a compound has two, and a small or unknown word has none."""

    text: str
    stem: str
    senses: tuple[str, ...] = ()
    evidence: float = 0


def words_in(text: str) -> list[str]:
    return _WORD.findall(normalize("NFKC", text).casefold())


def senses_of(words: Iterable[Word]) -> list[str]:
    """In order, and with "panda card" as one."""
    found: list[str] = []
    before = ""
    for sense in (sense for word in words for sense in word.senses or [""]):
        if sense == "card" and before in _DECKS:
            found[-1] = _DECKS[before]
        elif sense:
            found.append(sense)
        before = sense
    return found


class Lexicon:
    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._word = lru_cache(REMEMBERED)(self._look_up)
        self._inflected = re.compile(rf"(.{{3,}}?)(?:{'|'.join(wording.endings.split())})?")
        groups = {**wording.glue, **wording.notions, **wording.things}
        self._synonyms = {word: name for name in groups for word in groups[name].split()}
        # Glue is matched to the letter, or "vars" would be "var".
        self._by_stem = {self._stem(w): s for w, s in self._synonyms.items() if self._tells(s)}
        self._idioms: dict[str, list[list[str]]] = {}  # by first word, longest first
        for idiom in sorted((w.split("_") for w in self._synonyms if "_" in w), key=len)[::-1]:
            self._idioms.setdefault(idiom[0], []).append(idiom)
        self._small = {*wording.small.split()}
        self._elsewhere = {*map(self._stem, wording.elsewhere.split())}
        joined = " ".join([*wording.phrasings.values(), *self._synonyms])
        self._used = joined.replace("_", " ").split()
        self._known = {*map(self._stem, {*self._used})}

    @cached_property
    def _speller(self) -> Speller:
        return Speller([*sorted(self._small), *self._used])

    def read(self, text: str) -> list[Word]:
        """Idioms are looked for once the spelling is mended."""
        said, found, at = [*map(self._word, words_in(text))], [], 0
        spelt = [word.text for word in said]
        while at < len(said):
            word, length = said[at], 1
            for idiom in self._idioms.get(word.text, ()):
                if spelt[at : at + len(idiom)] == idiom:
                    word, length = self._word("_".join(idiom)), len(idiom)
                    break
            at += length
            if word.text != "?" or at < len(said):  # or it only ends the question
                found.append(word)
        return found

    def _stem(self, word: str) -> str:
        found = self._inflected.fullmatch(word)
        stem = found[1] if found else word
        return stem[:-1] if len(stem) > SHORTEST and stem[-1] == stem[-2] else stem

    def _tells(self, sense: str) -> bool:
        return sense not in self._wording.glue

    def _look_up(self, word: str) -> Word:
        stem = self._stem(word)
        if word in self._small:
            return Word(word, stem)
        if senses := self._senses(word, stem):
            thing = any(sense in self._wording.things for sense in senses)
            return Word(word, stem, senses, THING if thing else KNOWN * self._tells(senses[0]))
        if word.isdigit() or len(word) == 1:
            return Word(word, stem)
        if stem in self._elsewhere:
            return Word(word, stem, evidence=ELSEWHERE)
        if stem in self._known:
            return Word(word, stem, evidence=KNOWN)
        if meant := self._completed(word) or self._speller.meant(word):
            found = self._word(meant)
            return replace(found, evidence=GUESSED * found.evidence)
        return Word(word, stem, evidence=UNKNOWN)

    def _senses(self, word: str, stem: str) -> tuple[str, ...]:
        sense = self._synonyms.get(word) or self._by_stem.get(stem)
        return (sense,) if sense else self._parts(word)

    def _parts(self, word: str) -> tuple[str, ...]:
        """The senses of a compound that names a thing, such as "pandastaket"."""
        for cut in range(SHORTEST, min(len(word) - SHORTEST, LONGEST) + 1):
            first = self._by_stem.get(self._stem(word[:cut]))
            last = first and self._by_stem.get(self._stem(word[cut:]))
            if first and last and self._wording.things.keys() & {first, last}:
                return first, last
        return ()

    def _completed(self, word: str) -> str | None:
        """The rule book searches while a word is still being typed."""
        begun = (w for w in self._synonyms if w.startswith(word) and "_" not in w)
        return next(begun, None) if len(word) > SHORTEST else None
