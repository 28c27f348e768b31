"""What typed words mean. The words of every language are known at once, from typing.ftl."""

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from unicodedata import combining, normalize

from ..explain.catalogue import catalogue, complaint, languages
from ..explain.sentences import card_title
from ..rules.components import CARDS

MAX_LENGTH = 200
NEAR = 0.75  # one wrong letter in four is still near

Senses = frozenset[str]

_MINUSES = str.maketrans(dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}", "-"))
_TOKEN = re.compile(r"(?<!\d)-?\d+(?:,-?\d+)?|[^\W\d_]+|[+/]")


def words(text: str) -> list[str]:
    """Split text at its spaces, forgiving case, brackets and typographic minuses.

    >>> words("Place  Pink + Fertilizer (1, 0)")
    ['place', 'pink+fertilizer', '1,0']
    """
    if len(text) > MAX_LENGTH:
        raise complaint("text-too-long", limit=MAX_LENGTH)
    text = re.sub(r"[()]", " ", normalize("NFKC", text).lower().translate(_MINUSES))
    return re.sub(r"\s*([,+/])\s*", r"\1", text).split()


def tokens(text: str) -> list[str]:
    """The single words, numbers and cells in text, without its punctuation.

    >>> tokens("Lägg kanal: A-B (1, -1).")
    ['lägg', 'kanal', 'a', 'b', '1,-1']
    """
    return _TOKEN.findall(" ".join(words(text)))


@cache
def dictionary() -> Mapping[str, Senses]:
    """The senses of each word. A small word, such as "the", has none."""
    found = {"+": Senses({"chip"}), "/": Senses({"printed"})}
    for lang in languages():
        for sense, listed in catalogue(lang).attributes("typed-words").items():
            for word in listed.split():
                found[word] = found.get(word, Senses()) | {sense} - {"small"}
    return found


@cache
def marked(mark: str) -> frozenset[str]:
    """The words of every language that typed-marks lists under a mark."""
    listed = (catalogue(lang).say(f"typed-marks.{mark}") for lang in languages())
    return frozenset(" ".join(listed).split())


def senses(said: Iterable[str]) -> Senses:
    return Senses(sense for word in said for sense in dictionary().get(word, (word,)))


@lru_cache(maxsize=1024)
def meaning(text: str) -> Senses:
    """What text says, in whatever order and language.

    >>> meaning("dra ett pandakort") == meaning("Draw a panda card")
    True
    """
    return senses(tokens(text))


@lru_cache(maxsize=1024)
def names(identifier: str, lang: str) -> tuple[str, ...]:
    """What a colour, card, verb or the like is called in a language, the usual name first."""
    if identifier in CARDS:
        return (card_title(identifier, lang),)
    phrases = catalogue(lang).attributes("typed-names").get(identifier, "").split(", ")
    single = catalogue(lang).attributes("typed-words").get(identifier, "").split()
    return tuple(filter(None, phrases + single))


def every_name(identifier: str) -> list[str]:
    return [identifier, *(name for lang in languages() for name in names(identifier, lang))]


def recognised(text: str, known: Collection[str]) -> str | None:
    """The one identifier that text names, if any. The identifier itself needs no catalogue.

    >>> recognised("Tre gröna i rad", CARDS), recognised("blå", ["green", "pink"])
    ('line-green', None)
    """
    for spelling in (text, text.strip().lower()):
        if spelling in known:
            return spelling
    said = meaning(text)
    found = [each for each in known if said in map(meaning, every_name(each))]
    return found[0] if said and len(found) == 1 else None


def near_miss(text: str, known: Iterable[str]) -> str | None:
    """What text may be a misspelling of, if anything is near."""
    by_spelling = {_bare(each): each for each in known}
    found = get_close_matches(_bare(text[:MAX_LENGTH]), by_spelling, n=1, cutoff=NEAR)
    return by_spelling[found[0]] if found else None


def _bare(text: str) -> str:
    """Text as a keyboard without å, ä and ö would type it."""
    return "".join(char for char in normalize("NFD", text.lower()) if not combining(char))
