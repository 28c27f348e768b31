"""The whole position as one immutable, hashable value.

Immutable values cannot form cycles, so `gc=False` spares the collector from walking histories.
"""

from functools import lru_cache
from typing import Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from .components import (
    CARDS,
    CHANNELS,
    CHIPS_OF_A_KIND,
    DECKS,
    EMPEROR_POINTS,
    Deck,
    Face,
    Improvement,
    Sections,
)
from .garden import Garden
from .rulebook import RuleSet

Phase = Literal["roll", "choose", "weather", "act", "place", "over"]
Action = Literal["plot", "channel", "panda", "gardener", "card"]

PHASES: tuple[Phase, ...] = get_args(Phase)
ACTIONS: tuple[Action, ...] = get_args(Action)


class Player(Struct, frozen=True, gc=False):
    name: str
    hand: tuple[str, ...] = ()
    claimed: tuple[str, ...] = ()
    eaten: Sections = Sections()
    channels: int = 0
    chips: tuple[Improvement, ...] = ()

    @property
    def card_points(self) -> int:
        return _points(self.claimed)


@lru_cache(maxsize=256)  # a search asks for the scores of every position that it tries
def _points(cards: tuple[str, ...]) -> int:
    return sum(CARDS[card].points for card in cards)


class State(Struct, frozen=True, gc=False):
    rules: RuleSet
    players: tuple[Player, ...]
    garden: Garden = Garden()
    current: int = 0
    round: int = 1
    phase: Phase = "roll"
    weather: Face | None = None
    actions: tuple[Action, ...] = ()
    drawn: tuple[str, ...] = ()
    stack: tuple[str, ...] = ()
    decks: tuple[tuple[str, ...], ...] = ((), (), ())  # in the order of DECKS, top card first
    dice: tuple[Face, ...] = ()
    seed: int = 0
    emperor: int | None = None
    turns_since_claim: int = 0
    under: tuple[int, ...] = (0, 0, 0)  # how many of each deck's last cards everyone saw go there

    @property
    def player(self) -> Player:
        """The player in turn."""
        return self.players[self.current]

    @property
    def channels_left(self) -> int:
        return CHANNELS - len(self.garden.land.channels) - sum([p.channels for p in self.players])

    @property
    def scores(self) -> list[int]:
        return [
            player.card_points + (EMPEROR_POINTS if seat == self.emperor else 0)
            for seat, player in enumerate(self.players)
        ]

    def chips_left(self, chip: Improvement) -> int:
        kept = sum([player.chips.count(chip) for player in self.players])
        return CHIPS_OF_A_KIND - kept - self.garden.land.chips.count(chip)

    def deck(self, deck: Deck) -> tuple[str, ...]:
        return self.decks[DECKS.index(deck)]

    def seen_under(self, deck: Deck) -> tuple[str, ...]:
        """The cards at the bottom of a deck that are no secret."""
        count = self.under[DECKS.index(deck)]
        return self.deck(deck)[-count:] if count else ()

    def with_player(self, **changes: Any) -> "State":
        """Change the player in turn."""
        players = list(self.players)
        players[self.current] = replace(self.player, **changes)
        return replace(self, players=tuple(players))


def without(items: tuple[Any, ...], item: object) -> tuple[Any, ...]:
    """The items less the first that equals `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
