"""A cue says which senses a question must have to be about a fact.

Spaces part its terms, and each term takes a sense of its own from the question. `a|b` takes either,
a name in capitals any of that kind, and `a>b` an `a` with a `b` soon after it. With `-a`, no `a`
may be left over.

>>> cue = read_cue("FIG cross FIG -eat", {"FIG": "panda gardener"})
>>> cue.taken(["may", "panda", "cross", "gardener"]), cue.taken(["panda", "cross"])
(['panda', 'cross', 'gardener'], [])
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct

SOON = 2  # senses


class Term(Struct, frozen=True):
    senses: frozenset[str]
    then: frozenset[str] = frozenset()

    def places(self, said: Sequence[str]) -> list[int]:
        for at, sense in enumerate(said):
            if sense in self.senses:
                if not self.then:
                    return [at]
                for later, other in enumerate(said[at + 1 : at + 1 + SOON], at + 1):
                    if other in self.then:
                        return [at, later]
        return []


class Cue(Struct, frozen=True):
    terms: Sequence[Term]
    barred: frozenset[str]

    def taken(self, senses: Sequence[str]) -> list[str]:
        """The senses that the terms take, or none if the cue does not fit."""
        left, found = list(senses), []
        for term in self.terms:
            if not (places := term.places(left)):
                return []
            for at in places:
                found.append(left[at])
                left[at] = ""
        return found if self.barred.isdisjoint(left) else []


def read_cue(text: str, kinds: Mapping[str, str]) -> Cue:
    def senses(names: str) -> frozenset[str]:
        return frozenset(" ".join([kinds.get(name, name) for name in names.split("|")]).split())

    parts = text.split()
    terms = [Term(*map(senses, part.split(">"))) for part in parts if part[0] != "-"]
    return Cue(terms, senses("|".join([part[1:] for part in parts if part[0] == "-"])))
