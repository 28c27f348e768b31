"""A judge who also minds the unseen cards, the opponents and the end of the game."""

from functools import cache
from math import tanh

from ..rules.components import CARDS, Deck, GardenerCard
from ..rules.ending import cards_to_end, last_seat, turns_to_stalemate
from ..rules.garden import Garden
from ..rules.goals import is_met
from ..rules.state import Player, State
from .effort import menu, stalks_effort
from .unseen import card_odds
from .worth import Judge


class Outlook(Judge):
    patience = 0.78
    tempo = 1.5
    unclaimed = 0.9
    queue = 0.85
    pattern_pace = 1.0
    stalk_pace = 1.0
    section = 0.6
    channel = 0.25
    chip = 0.4

    haste = 0.15  # how much patience is lost when one more card would end the game
    overtime = 1.0  # how many cards beyond the triggering one there may be time for
    slot = 1.0  # what a place in the hand is worth
    hoarding = 0.2  # a panda card drawn is one that the others cannot draw
    foresight = 0.15  # for each action that can still be chosen after seeing a draw
    planting = 0.05  # what a plot does for cards not yet drawn
    rivalry = 0.3  # the weight of what the garden offers the others' gardener cards
    larder = 0.15  # for each colour that the next player's panda move can reach
    stake = 6.0  # what it is worth to end the game ahead rather than level
    reply = 3.5  # what an opponent scores in a last turn

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.odds = card_odds(state)
        self.rivals = [*state.players[self.seat + 1 :], *state.players[: self.seat]]
        self.claimed = len(state.player.claimed)
        # How many more cards the leader needs. It is fixed, or claiming would seem to cost time.
        self.room = max(1, cards_to_end(state) - max(len(p.claimed) for p in state.players))
        self.patience *= 1 - self.haste / self.room
        self.section *= min(1.0, 0.1 + len(state.deck("panda")) / 4)
        self._promises = cache(self._promise)
        self.offer = cache(self._offer)
        self._suspects = self._rivals_stalks(state)

    def worth(self, state: State) -> float:
        garden = state.garden
        return self.banked(state) + self._promises(
            state.player, Garden(garden.land, garden.heights)
        )

    def final(self, state: State) -> float:
        """The worth of ending the turn here."""
        if state.emperor is None and turns_to_stalemate(state) > len(state.players):
            return self.worth(state) - self.offer(state.garden)
        # It is the player's last turn, so the hand counts only to break ties.
        return self.banked(state) + self._result(state) + 0.01 * self.worth(state)

    def new_card(self, state: State, deck: Deck) -> float:
        """What a card from this deck would add to a turn that ends here."""
        player, odds = state.player, self.odds[deck].items()
        if state.emperor is not None:
            met = [(card, p) for card, p in odds if is_met(card, state.garden, player.eaten)]
            return sum(p * (CARDS[card].points + self.tempo) for card, p in met)
        worth = sum(p * self.worth(state.with_player(hand=(*player.hand, c))) for c, p in odds)
        gain = worth - self.worth(state) - self.slot * self._time_for(len(player.hand) + 2)
        return gain + self.hoarding * (deck == "panda")

    def new_plot(self, state: State) -> float:
        """What any plot adds, beyond the cards in hand."""
        return self.planting * self.room * 5 / (5 + len(state.garden.heights))

    def _time_for(self, cards: int) -> float:
        """Roughly the chance that the game lasts for this many more claims."""
        return min(1.0, max(0.1, (self.room + self.overtime + 1 - cards) / 2.5))

    def _promise(self, player: Player, garden: Garden) -> float:
        cards, spare = self.hopes(player, garden)
        done = len(player.claimed) - self.claimed
        ranked = enumerate(sorted(cards, reverse=True), done)
        later = spare * self._time_for(done + 2)
        return later + sum([hope * self._time_for(rank) for rank, hope in ranked])

    def _rivals_stalks(self, state: State) -> list[tuple[GardenerCard, float]]:
        """The gardener cards that an opponent may hold, and how likely each is."""
        held = sum(rival.hand.count("gardener") for rival in self.rivals) / len(self.rivals)
        return [
            (card, held * chance)
            for name, chance in self.odds["gardener"].items()
            if isinstance(card := CARDS[name], GardenerCard)
            and held
            and not is_met(name, state.garden, state.player.eaten)  # it would have been claimed
        ]

    def _offer(self, garden: Garden) -> float:
        """What the garden is worth to the opponents."""
        stalks = sum(
            chance * self._hope(card.points, stalks_effort(card, garden, (), self.gardener))
            for card, chance in self._suspects
        )
        hungry = min(2, self.rivals[0].hand.count("panda") + 0.5) / len(self.rivals)
        return self.rivalry * stalks + self.larder * hungry * len(menu(garden))

    def _result(self, state: State) -> float:
        """The stake, won or lost as surely as the scores say."""
        scores, seats = state.scores, len(state.players)
        last = last_seat(state)
        replies = 0 if last is None else (last - self.seat) % seats
        rivals = [
            scores[(self.seat + turn) % seats] + self.reply * (turn <= replies)
            for turn in range(1, seats)
        ]
        return self.stake * tanh((scores[self.seat] - max(rivals)) / (4 if replies else 1))
