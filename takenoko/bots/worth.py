"""What a position is worth to the player in turn, in points."""

from ..rules.components import CARDS, EMPEROR_POINTS, GardenerCard, PandaCard, PlotCard, Sections
from ..rules.garden import Garden
from ..rules.state import Player, State
from .effort import meal_efforts, pattern_effort, sections_effort, stalks_effort


class Judge:
    """Values the positions that one turn can lead to, by the player's own cards alone."""

    patience = 0.78  # the share of a card's value that is left for each action it still needs
    tempo = 1.5  # any claim brings the emperor closer, and frees a place in the hand
    unclaimed = 0.9  # a card in hand is never as safe as a claimed one
    queue = 0.85  # cards from one deck wait for the same action
    pattern_pace = 1.0  # how the estimated actions of a plot card count against a panda card's
    stalk_pace = 1.0  # and those of a gardener card
    section = 0.6  # an eaten section that no card in hand wants yet
    channel = 0.25
    chip = 0.4

    def __init__(self, state: State) -> None:
        self.seat, self.gardener = state.current, state.rules.gardener

    def worth(self, state: State) -> float:
        cards, spare = self.hopes(state.player, state.garden)
        return self.banked(state) + sum(cards) + spare

    def banked(self, state: State) -> float:
        points = sum([CARDS[card].points + self.tempo for card in state.player.claimed])
        return points + EMPEROR_POINTS * (state.emperor == self.seat)

    def hopes(self, player: Player, garden: Garden) -> tuple[list[float], float]:
        """The value of each card in hand, and of the pieces that they leave over."""
        patterns, stalks, meals = [], [], []
        for name in player.hand:
            card = CARDS[name]
            if isinstance(card, PlotCard):
                effort = pattern_effort(card.pattern, garden.land)
                patterns.append(self._hope(card.points, effort * self.pattern_pace))
            elif isinstance(card, GardenerCard):
                effort = stalks_effort(card, garden, player.chips, self.gardener)
                stalks.append(self._hope(card.points, effort * self.stalk_pace))
            else:
                meals.append(card)
        fed, sections = self._share_sections(meals, player, garden)
        cards = [
            hope * self.queue**place
            for deck in (patterns, stalks, fed)
            for place, hope in enumerate(sorted(deck, reverse=True))
        ]
        # No card wants a third section of one colour.
        spare = self.section * sum([min(count, 2.3) for count in sections])
        return cards, spare + self.channel * player.channels**0.5 + self.chip * len(player.chips)

    def _hope(self, points: int, effort: float) -> float:
        hope: float = self.unclaimed * (points + self.tempo) * self.patience**effort
        return hope

    def _share_sections(
        self, cards: list[PandaCard], player: Player, garden: Garden
    ) -> tuple[list[float], Sections]:
        """Give the eaten sections to the most promising panda card first; also return the rest."""
        left, hopes = player.eaten, []
        meals = meal_efforts(garden.land, garden.heights)
        while cards:
            best, index = max(
                (self._hope(card.points, sections_effort(card.sections, left, meals)), index)
                for index, card in enumerate(cards)
            )
            hopes.append(best)
            left = left.minus(cards.pop(index).sections)
        return hopes, left
