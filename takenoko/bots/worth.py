"""What a position is worth to the player in turn, in points."""

from ..rules.components import CARDS, EMPEROR_POINTS, GardenerCard, PandaCard, PlotCard
from ..rules.garden import Garden
from ..rules.state import Player, State
from .effort import meal_efforts, pattern_effort, stalks_effort

PATIENCE = 0.78  # the share of a card's value that is left for each action it still needs
TEMPO = 1.5  # any claim brings the emperor closer, and frees a place in the hand
UNCLAIMED = 0.9  # a card in hand is never as safe as a claimed one
QUEUE = 0.85  # cards from one deck wait for the same action
SECTION = 0.6  # an eaten section that no card in hand wants yet
KEPT_CHANNEL = 0.25
KEPT_CHIP = 0.4


class Judge:
    """Values the positions that one turn can lead to."""

    def __init__(self, state: State) -> None:
        self.seat, self.gardener = state.current, state.rules.gardener

    def worth(self, state: State) -> float:
        player = state.players[self.seat]
        banked = sum([CARDS[card].points + TEMPO for card in player.claimed])
        banked += EMPEROR_POINTS * (state.emperor == self.seat)
        return banked + self.promise(player, state.garden)

    def promise(self, player: Player, garden: Garden) -> float:
        """What the hand and the sheet may bring."""
        cards, spare = self.hopes(player, garden)
        return sum(cards) + spare

    def hopes(self, player: Player, garden: Garden) -> tuple[list[float], float]:
        """The value of each card in hand, and of the pieces that they leave over."""
        patterns, stalks, meals = [], [], []
        for name in player.hand:
            card = CARDS[name]
            if isinstance(card, PlotCard):
                patterns.append(_hope(card.points, pattern_effort(card.pattern, garden.land)))
            elif isinstance(card, GardenerCard):
                effort = stalks_effort(card, garden, player.chips, self.gardener)
                stalks.append(_hope(card.points, effort))
            else:
                meals.append(card)
        fed, sections = _share_sections(meals, player, garden)
        cards = [
            hope * QUEUE**place
            for deck in (patterns, stalks, fed)
            for place, hope in enumerate(sorted(deck, reverse=True))
        ]
        spare = SECTION * sum([min(count, 2) + 0.3 * (count > 2) for count in sections])
        return cards, spare + KEPT_CHANNEL * player.channels**0.5 + KEPT_CHIP * len(player.chips)


def _hope(points: int, effort: float) -> float:
    hope: float = UNCLAIMED * (points + TEMPO) * PATIENCE**effort
    return hope


def _share_sections(
    cards: list[PandaCard], player: Player, garden: Garden
) -> tuple[list[float], list[int]]:
    """Give the eaten sections to the most promising panda card first; also return the rest."""
    left, hopes = list(player.eaten), []
    efforts = meal_efforts(garden.land, garden.heights) if cards else ()

    def hope(card: PandaCard) -> float:
        effort = 0.0
        for want, have, (first, later) in zip(card.sections, left, efforts, strict=True):
            if want > have:
                effort += first + later * (want - have - 1)
        return _hope(card.points, effort)

    while cards:
        best, index = max([(hope(card), index) for index, card in enumerate(cards)])
        hopes.append(best)
        wanted = cards.pop(index).sections
        left = [max(have - want, 0) for want, have in zip(wanted, left, strict=True)]
    return hopes, left
