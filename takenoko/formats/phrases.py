"""Moves in everyday words: what a phrase can mean, and what it comes near.

A phrase is a set of senses and a list of places, so neither word order nor language matters. What a
set would lose, such as a second verb or an "and", makes the phrase no move at all.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from itertools import product
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from ..explain.labels import POND_LABEL
from ..rules.components import CARDS, COLOURS, DECKS, IMPROVEMENTS, WEATHERS, Plot
from ..rules.engine import VERBS
from ..rules.moves import Move
from ..rules.state import Phase
from .vocabulary import Senses, dictionary, every_name, marked, meaning, near_miss, senses, tokens

FEW = 5
_DOING = Senses({"put", "draw", "move", "take"})  # a hint even where they are optional
FIGURES = {
    "panda": "panda",
    "storm": "panda",
    "gardener": "gardener",
}  # by the verb that moves each
_REPEATABLE = Senses({"plot", "weather", "straight"})  # as in "välj vädret vind"
_MEANS = {"water": "channel", "grow": "gardener", "eat": "panda"}  # an aim is no move, only a hint


class Wording(Struct, frozen=True):
    """One way to say a move: the senses that it needs and allows, and how many places it names."""

    move: Move  # with no cells
    needs: Senses
    allows: Senses
    places: int


def _said(move: Move, needs: str | Senses, optional: str = "", places: int = 0) -> Wording:
    needed = Senses(needs.split()) if isinstance(needs, str) else needs
    return Wording(move, needed, needed.union(optional.split(), ["plot"] * places), places)


def _all_wordings() -> Iterator[Wording]:
    yield _said(Move("roll"), "roll", "die")
    for weather in WEATHERS:
        yield _said(Move("weather", weather), f"weather {weather}")
    yield _said(Move("rain"), "rain", places=1)
    yield _said(Move("panda"), "panda", "move straight line", 1)
    yield _said(Move("gardener"), "gardener", "move straight line", 1)
    yield _said(Move("storm"), "storm", "move panda", 1)
    yield _said(Move("skip"), "skip", "weather rain storm clouds")
    yield _said(Move("draw"), "draw plot", "three")
    for deck in DECKS:
        yield _said(Move("card", deck), f"card {deck}", "draw take")
    yield _said(Move("channel"), "channel", "take")
    yield _said(Move("lay"), "channel", "put", 2)
    yield _said(Move("lay"), "put", "channel", 2)
    for colour in COLOURS:
        yield _said(Move("place", colour), colour, "put", 1)
        yield _said(Move("place", colour), f"{colour} without improvement", "put", 1)
    for colour, chip in product(COLOURS, IMPROVEMENTS):
        yield _said(Move("place", str(Plot(colour, chip))), f"{colour} {chip}", "put printed", 1)
        yield _said(Move("place", colour, chip=chip), f"{colour} {chip}", "put chip", 1)
        bare = f"{colour} without improvement {chip}"
        yield _said(Move("place", colour, chip=chip), bare, "put chip", 1)
    for chip in IMPROVEMENTS:
        yield _said(Move("take", chip), f"take {chip}", "chip clouds")
        yield _said(Move("chip", chip), chip, "put chip", 1)
    for card in CARDS:
        for name in every_name(card):
            yield _said(Move("claim", card), meaning(name) | {"claim"}, "card")
    yield _said(Move("end"), "end", "turn")


@cache
def _wordings() -> tuple[Wording, ...]:
    return tuple(_all_wordings())


@lru_cache(maxsize=1024)
def _fitting(said: Senses, places: int) -> tuple[Move, ...]:
    fitting = (w for w in _wordings() if w.needs <= said <= w.allows and w.places == places)
    return tuple(dict.fromkeys(wording.move for wording in fitting))


@cache
def _spellings() -> frozenset[str]:
    """Every word that can be part of a move."""
    titles = (word for card in CARDS for name in every_name(card) for word in tokens(name))
    return frozenset({*dictionary(), *titles})


def _is_place(word: str) -> bool:
    return word[-1].isdecimal() or (len(word) == 1 and word.isalpha()) or "pond" in senses([word])


class Phrase(Struct, frozen=True):
    words: tuple[str, ...]
    places: tuple[str, ...]  # labels or coordinates
    origins: tuple[str, ...] = ()  # the places that follow "from"

    @classmethod
    def read(cls, text: str) -> Self:
        """
        >>> Phrase.read("Lay a channel between A and the pond").places
        ('a', 'start')
        """
        said, words, places, origins = tokens(text), [], list[str](), list[str]()
        claim, found = "claim" in senses(said), places
        for before, word, following in zip(["", *said], said, [*said[1:], ""], strict=False):
            # "A" and "I" are labels, but small words in "lay a channel" and in a card's title.
            leads_a_noun = following and senses([following]) and not _is_place(following)
            small = leads_a_noun and not senses([word])
            phrased = (
                claim or before in marked("before-article") or "straight" in senses([following])
            )
            if not _is_place(word) or (small and phrased):
                words.append(word)
                if word in marked("from"):
                    found = origins
                elif senses([word]) - {"plot"}:
                    found = places
            else:
                found.append(POND_LABEL.lower() if "pond" in senses([word]) else word)
                found = places
        if "channel" in senses(words):  # it runs from one plot to the other
            places, origins = origins + places, []
        return cls(tuple(words), tuple(places), tuple(origins))

    def unjoined(self, labels: Collection[str]) -> Self:
        """With the labels of a channel set apart, if they were written as one word.

        >>> Phrase.read("lägg kanal CF").unjoined(["C", "F"]).places
        ('c', 'f')
        """
        *before, last = self.words or [""]
        joined = len(last) == 2 and all(letter.upper() in labels for letter in last)
        if joined and not self.places and "channel" in senses(before):
            return replace(self, words=tuple(before), places=tuple(last))
        return self

    def claims(self, hand: Collection[str]) -> list[Move]:
        """The claims of cards in hand that the phrase says in part, as "uppfyll kortet" does."""
        said = senses(self.words)
        if "claim" not in said or self.places:
            return []
        held = (w for w in _wordings() if w.move.verb == "claim" and w.move.piece in hand)
        return list(filter(self._is_all, dict.fromkeys(w.move for w in held if said <= w.allows)))

    def readings(self, phase: Phase) -> list[Move]:
        """The moves, without their cells, that the phrase says in full."""
        said = senses(self.words)
        if phase == "choose" and not self.places and said <= set(WEATHERS):
            said |= {"weather"}  # the buttons say only "Vind"
        return list(filter(self._is_all, _fitting(said, len(self.places))))

    def _is_all(self, move: Move) -> bool:
        """Whether the move leaves no word over that could be about something else."""
        counts = Counter(sense for word in self.words for sense in senses([word]))
        if move.chip:  # the plot is laid, and then the chip
            counts["put"] -= 1
        if move.verb == "claim":  # a title may repeat itself
            counts = Counter(claim=counts["claim"])
        has_two_parts = move.verb in ("lay", "claim") or move.chip
        return not (
            any(count > 1 for sense, count in counts.items() if sense not in _REPEATABLE)
            or len(self.origins) > (move.verb in FIGURES)
            or (marked("and").intersection(self.words) and not has_two_parts)
            or (marked("plural").intersection(self.words) and move.verb == "card")
        )

    def near(self, phase: Phase, hand: Collection[str]) -> list[Move]:
        """The few moves, without their cells, that come closest once the spelling is mended."""
        telling = sorted(word for word in _spellings() if senses([word]))
        mended = (word if word in _spellings() else near_miss(word, telling) for word in self.words)
        said = Senses(_MEANS.get(sense, sense) for sense in senses(filter(None, mended)))

        def fit(wording: Wording) -> tuple[int, bool, bool]:
            timely = VERBS[wording.move.verb].phase in (phase, None)
            return len(said & wording.allows), bool(wording.places and self.places), timely

        hinted = [wording for wording in _wordings() if _hints(said, wording, hand)]
        if "claim" in said and not any(wording.move.verb == "claim" for wording in hinted):
            return [Move("claim")]  # of no card in particular
        best = max(map(fit, hinted), default=None)
        by_verb: dict[str, list[Wording]] = {}
        for wording in hinted:
            if fit(wording) == best:
                by_verb.setdefault(wording.move.verb, []).append(wording)
        kinds = [_least_lacking(wordings, said) for wordings in by_verb.values()]
        every = [move for moves in kinds for move in moves]
        return every if len(every) <= FEW else [moves[0] for moves in kinds][:FEW]


def runs_on(text: str, phase: Phase, *, readable: bool) -> bool:
    """Whether text is several moves. Python joins two strings that lack a comma between them.

    >>> runs_on("pandan Dpandan A", "act", readable=False)
    True
    """

    def is_move(part: str) -> bool:
        return bool(Phrase.read(part).readings(phase))

    if readable:  # two moves may add up to the words of one
        said = tokens(text)
        cuts = (at for at in range(1, len(said)) if senses([said[at]]))
        halves = ((" ".join(said[:at]), " ".join(said[at:])) for at in cuts)
        places = Phrase.read(text).places  # a cut must not make a label of the "a" in "with a"
        return any(
            is_move(first) and is_move(second) and {*Phrase.read(first).places} <= {*places}
            for first, second in halves
        )
    first_ends = next((at for at in range(len(text)) if is_move(text[:at])), len(text))
    return any(is_move(text[at:]) for at in range(first_ends, len(text)))


def _hints(said: Senses, wording: Wording, hand: Collection[str]) -> bool:
    shared = said & (wording.needs | wording.allows & _DOING)
    if wording.move.verb != "claim":
        return bool(shared)
    if wording.move.piece in hand:  # one word of a title is no hint
        return "claim" in shared or len(shared) > 1
    return wording.needs - {"claim"} <= said


def _least_lacking(wordings: list[Wording], said: Senses) -> list[Move]:
    fewest = min(len(wording.needs - said) for wording in wordings)
    return list(dict.fromkeys(w.move for w in wordings if len(w.needs - said) == fewest))
