"""The known word that a slip of the fingers was meant to be."""

from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches

ALIKE = 0.8  # one wrong letter in five
SHORTEST = 3  # letters; a shorter word is like too many others
_UNDOTTED = str.maketrans("åäöé", "aaoe")


class Speller:
    """Of several words that are alike, the one that is most common in `words` wins."""

    def __init__(self, words: Iterable[str]) -> None:
        self._counts = Counter(words)
        rarest_first = reversed(self._counts.most_common())
        self._by_letters = {word.translate(_UNDOTTED): word for word, _ in rarest_first}

    def meant(self, word: str) -> str | None:
        """Forgives missing dots, and a letter that is wrong, lost, added or out of place.

        >>> speller = Speller(["gödsel", "regn"])
        >>> [speller.meant(word) for word in ("godsel", "gödsle", "rgen", "ren", "räka")]
        ['gödsel', 'gödsel', 'regn', 'regn', None]
        """
        typed = word.translate(_UNDOTTED)
        if typed in self._by_letters or len(typed) < SHORTEST:
            return self._by_letters.get(typed)
        similar = [known for known in self._by_letters if _begins_alike(known, typed)]
        jumbled = [known for known in similar if sorted(known) == sorted(typed)]
        close = jumbled or get_close_matches(typed, similar, cutoff=ALIKE)
        words = (self._by_letters[each] for each in close)
        return max(words, key=lambda each: self._counts[each], default=None)


def _begins_alike(known: str, typed: str) -> bool:
    """A quick sieve, since comparing with every word would be slow."""
    return abs(len(known) - len(typed)) <= 1 + len(typed) // 8 and (
        known[0] == typed[0] or known[1:3] == typed[1:3] or known[:2] == typed[1::-1]
    )
