"""What a position is worth to the player in turn, in points."""

from functools import lru_cache

from msgspec import Struct

from ..rules.components import (
    CARDS,
    EMPEROR_POINTS,
    GardenerCard,
    PandaCard,
    PlotCard,
    Sections,
)
from ..rules.garden import Garden, Land
from ..rules.rulebook import Rule
from ..rules.state import Player, State
from .effort import Meals, meal_efforts, pattern_effort, sections_effort, stalk_efforts

Hopes = tuple[float, ...]


class Judge(Struct, frozen=True, cache_hash=True):
    """Values a position by one player's own cards alone. The defaults are `medium`'s."""

    patience: float = 0.78  # the share of a card's value that is left for each action it needs
    tempo: float = 1.5  # any claim brings the emperor closer, and frees a place in the hand
    unclaimed: float = 0.9  # a card in hand is never as safe as a claimed one
    queue: float = 0.85  # cards from one deck wait for the same action
    pattern_pace: float = 1.0  # how the actions of a plot card count against a panda card's
    stalk_pace: float = 1.0  # and those of a gardener card
    section: float = 0.6  # an eaten section that no card in hand wants yet
    channel: float = 0.25
    chip: float = 0.4

    def worth(self, state: State) -> float:
        cards, spare = self.hopes(state.player, state.garden, state.rules.gardener)
        return self.banked(state) + sum(cards) + spare

    def banked(self, state: State) -> float:
        points = _banked(self, state.player.claimed)
        return points + EMPEROR_POINTS * (state.emperor == state.current)

    def hopes(self, player: Player, garden: Garden, gardener: Rule) -> tuple[Hopes, float]:
        """The value of each card in hand, and of the pieces that they leave over."""
        patterns, stalks, meals = _by_deck(player.hand)
        cards, chips = _patterns(self, patterns, garden.land) if patterns else (), player.chips
        if stalks:
            efforts = stalk_efforts(stalks, garden, chips, gardener)
            cards += _queued(self, stalks, self.stalk_pace, *efforts)
        fed, spare = _fed(self, meals, player.eaten, meal_efforts(garden) if meals else ())
        return cards + fed, spare + self.channel * player.channels**0.5 + self.chip * len(chips)

    def hope(self, points: int, effort: float) -> float:
        hope: float = self.unclaimed * (points + self.tempo) * self.patience**effort
        return hope

    def in_line(self, hopes: list[float]) -> Hopes:
        """The hopes of one deck's cards, the best first, when each waits for those before it."""
        return tuple([h * self.queue**n for n, h in enumerate(sorted(hopes, reverse=True))])


# A move changes few of the things that a hand's value depends on, so each part is remembered.


@lru_cache(maxsize=256)
def _banked(judge: Judge, claimed: tuple[str, ...]) -> float:
    return sum([CARDS[card].points + judge.tempo for card in claimed])


@lru_cache(maxsize=1024)
def _by_deck(
    hand: tuple[str, ...],
) -> tuple[tuple[PlotCard, ...], tuple[GardenerCard, ...], tuple[PandaCard, ...]]:
    cards = [CARDS[name] for name in hand]
    return (
        tuple([card for card in cards if isinstance(card, PlotCard)]),
        tuple([card for card in cards if isinstance(card, GardenerCard)]),
        tuple([card for card in cards if isinstance(card, PandaCard)]),
    )


@lru_cache(maxsize=1024)
def _patterns(judge: Judge, cards: tuple[PlotCard, ...], land: Land) -> Hopes:
    efforts = [pattern_effort(card.pattern, land) for card in cards]
    return _queued(judge, cards, judge.pattern_pace, *efforts)


@lru_cache(maxsize=4096)
def _queued(
    judge: Judge, cards: tuple[PlotCard | GardenerCard, ...], pace: float, *efforts: float
) -> Hopes:
    pairs = zip(cards, efforts, strict=True)
    return judge.in_line([judge.hope(card.points, effort * pace) for card, effort in pairs])


@lru_cache(maxsize=8192)
def _fed(
    judge: Judge, cards: tuple[PandaCard, ...], left: Sections, meals: Meals
) -> tuple[Hopes, float]:
    """The most promising panda card gets the sections first. Also what the rest are worth."""
    waiting, hopes = list(cards), []
    while waiting:
        each = [judge.hope(c.points, sections_effort(c.sections, left, meals)) for c in waiting]
        best, index = max(zip(each, range(len(each)), strict=True))
        hopes.append(best)
        left = _less(left, waiting.pop(index).sections)
    # No card wants a third section of one colour.
    return judge.in_line(hopes), judge.section * sum([min(count, 2.3) for count in left])


_less = lru_cache(maxsize=1024)(Sections.minus)
