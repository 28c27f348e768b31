"""Cards as values: one by itself, or those of a hand with what each lacks."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NoReturn

from msgspec import Struct

from ..draw.overlay import overlay_of
from ..draw.tray import tray_of
from ..explain.catalogue import catalogue, stackless
from ..explain.journal import explain
from ..explain.labels import player_names
from ..explain.sentences import Narrator, card_title
from ..rules.components import CARDS, DECK_OF, Deck, GardenerCard, PandaCard, Sections
from ..rules.garden import Garden
from ..rules.rulebook import SVENSKA, Event, Rule
from ..rules.shortfall import card_status
from ..rules.state import Player, State
from .illustration import illustrated
from .result import Face, Result, Shown


class Card(Shown, Struct, frozen=True):
    """A card as it is in the box."""

    id: str
    lang: str

    @property
    def title(self) -> str:
        return card_title(self.id, self.lang)

    @property
    def points(self) -> int:
        return CARDS[self.id].points

    @property
    def deck(self) -> Deck:
        return DECK_OF[self.id]

    def face(self) -> Face:
        worth = catalogue(self.lang).say("result-card-worth", deck=self.deck, points=self.points)
        return Face(f"card-{self.id}", self.title, worth)

    def result(self) -> Result:
        narrator = Narrator(State(SVENSKA, (Player(""),)), lang=self.lang)
        lines = tuple(explain(narrator, demand) for demand in self._demands())
        face = self.face()
        return Result(
            alt=face.title,
            heading=face.title,
            sentences=(face.note,),
            lines=lines,
            cards=(Face(face.sprite),),
            lang=self.lang,
        )

    def _demands(self) -> Iterator[Event]:
        """What the card asks for is what it lacks in an empty garden."""
        card, lack = CARDS[self.id], card_status(self.id, Garden(), Sections())
        if isinstance(card, PandaCard):
            yield Event("result-wants-sections", lack.rule, (), lack.facts)
        elif isinstance(card, GardenerCard):
            kind = "result-wants-stalk" if card.stalks == 1 else "result-wants-grove"
            yield Event(kind, lack.rule, (), lack.facts)
        else:
            yield Event("result-wants-pattern", lack.rule, (), lack.facts)
            yield Event("result-wants-water", Rule.PATTERN_IRRIGATED)
            colours = len({colour for _, colour in card.pattern})
            yield Event("result-wants-turning", Rule.PATTERN_TURNING, (), {"count": colours})


class HeldCard(Card, frozen=True):
    """A card in a seat's hand."""

    _state: State
    _seat: int
    standing: Event  # with the tiles where it is met, or closest to it

    @property
    def met(self) -> bool:
        return self.standing.kind == "goal-met"

    @property
    def status(self) -> str:
        """What the card lacks, or that its goal is met."""
        return Narrator(self._state, actor=self._seat, lang=self.lang).sentence(self.standing)

    def face(self) -> Face:
        return Face(f"card-{self.id}", self.title, self.status)

    def result(self) -> Result:
        """The garden, with rings where the card is met or closest to it."""
        state, result = self._state, Result(cards=(self.face(),), lang=self.lang)
        overlay = overlay_of((), [self.standing])
        return illustrated(result, state, overlay, tray_of(state, self._seat))


def held(state: State, seat: int, lang: str) -> list[HeldCard]:
    player = state.players[seat]
    return [
        HeldCard(card, lang, state, seat, card_status(card, state.garden, player.eaten))
        for card in player.hand
    ]


def hand_title(state: State, seat: int, lang: str) -> str:
    name, count = player_names(state)[seat], len(state.players[seat].hand)
    return catalogue(lang).say("result-hand", name=name, count=count)


def faces(cards: Iterable[Card]) -> tuple[Face, ...]:
    return tuple(card.face() for card in cards)


def cards_in(events: Iterable[Event], lang: str) -> tuple[Face, ...]:
    """The cards that some events are about."""
    names = dict.fromkeys(event.facts["card"] for event in events if "card" in event.facts)
    return faces(Card(name, lang) for name in names)


def withheld(state: State, lang: str) -> Result:
    """In place of whatever would show the cards or plots of the computer in turn."""
    secret = catalogue(lang).say("result-secret", name=player_names(state)[state.current])
    return illustrated(Result(sentences=(secret,), lang=lang), state)


class Hand(Shown, Sequence[HeldCard]):
    """The cards of the seat in turn. An onlooker, the reader None, gets none of them."""

    def __init__(self, state: State, reader: int | None, lang: str) -> None:
        self._state, self._reader, self._lang = state, reader, lang
        self._cards = [] if reader is None else held(state, reader, lang)

    def __len__(self) -> int:
        return len(self._cards)

    def __call__(self) -> NoReturn:
        raise stackless(TypeError(catalogue(self._lang).say("error-hand-called")))

    def __getitem__(self, index: Any) -> Any:
        return self._cards[index]

    def result(self) -> Result:
        state, lang = self._state, self._lang
        if self._reader is None:
            return withheld(state, lang)
        heading = hand_title(state, self._reader, lang)
        result = Result(heading=heading, cards=faces(self), lang=lang)
        return illustrated(result, state, tray=tray_of(state, self._reader))
