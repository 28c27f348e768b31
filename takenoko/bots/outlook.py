"""A judge who also minds the unseen cards, the opponents and the end of the game."""

from functools import cache
from math import tanh

from msgspec.structs import replace

from ..rules.components import CARDS, COLOURS, Colour, Deck, GardenerCard, Sections
from ..rules.ending import cards_to_end, last_seat, turns_to_stalemate
from ..rules.garden import Garden
from ..rules.goals import is_met
from ..rules.state import Player, State
from .effort import menu, stalk_efforts
from .unseen import card_odds
from .worth import Judge

JUDGE = Judge(
    patience=0.75,
    tempo=2.35,
    unclaimed=0.78,
    queue=0.84,
    pattern_pace=0.8,
    stalk_pace=0.92,
    section=0.67,
    chip=0.12,
)


class Outlook:
    """The weights were tuned by play against `medium` and a random player."""

    haste = 0.25  # how much patience is lost when one more card would end the game
    overtime = 0.55  # how many cards beyond the triggering one there may be time for
    slot = 0.38  # what a place in the hand is worth
    foresight = 0.18  # for each action that can still be chosen after seeing a draw
    planting = 0.11  # what a plot does for cards not yet drawn
    sowing = 0.28  # the weight of what the garden offers the gardener cards not yet drawn
    larder = 0.76  # and of what the next player's panda can reach
    stake = 6.0  # what it is worth to end the game ahead rather than level
    reply = 3.5  # what an opponent scores in a last turn

    def __init__(self, state: State) -> None:
        self.seat, self.gardener = state.current, state.rules.gardener
        self.odds = card_odds(state)
        self.rivals = [*state.players[self.seat + 1 :], *state.players[: self.seat]]
        self.claimed = len(state.player.claimed)
        # How many more cards the leader needs. It is fixed, or claiming would seem to cost time.
        self.room = max(1, cards_to_end(state) - max(len(p.claimed) for p in state.players))
        self.judge = replace(
            JUDGE,
            patience=JUDGE.patience * (1 - self.haste / self.room),
            section=JUDGE.section * min(1.0, 0.1 + len(state.deck("panda")) / 4),
        )
        self._promises = cache(self._promise)
        self.offer = cache(self._offer)
        self._stalks = self._unseen_stalks(state)
        self._appetite = self._next_players_appetite(state)

    def worth(self, state: State) -> float:
        garden = state.garden
        return self.judge.banked(state) + self._promises(
            state.player, Garden(garden.land, garden.heights)
        )

    def balance(self, state: State) -> float:
        """The worth, less what the garden offers the opponents."""
        return self.worth(state) - self.offer(state.garden)

    def final(self, state: State) -> float:
        """The worth of ending the turn here."""
        if state.emperor is None and turns_to_stalemate(state) > len(state.players):
            return self.balance(state)
        # It is the player's last turn, so the hand counts only to break ties.
        return self.judge.banked(state) + self._result(state) + 0.01 * self.worth(state)

    def new_card(self, state: State, deck: Deck) -> float:
        """What a card from this deck would add to a turn that ends here."""
        player, odds = state.player, self.odds[deck].items()
        if state.emperor is not None:
            met = [(card, p) for card, p in odds if is_met(card, state.garden, player.eaten)]
            return sum(p * (CARDS[card].points + JUDGE.tempo) for card, p in met)
        worth = sum(p * self.worth(state.with_player(hand=(*player.hand, c))) for c, p in odds)
        return worth - self.worth(state) - self.slot * self._time_for(len(player.hand) + 2)

    def new_plot(self, state: State) -> float:
        """What any plot adds, beyond the cards in hand."""
        return self.planting * self.room * 5 / (5 + len(state.garden.heights))

    def _time_for(self, cards: int) -> float:
        """Roughly the chance that the game lasts for this many more claims."""
        return min(1.0, max(0.1, (self.room + self.overtime + 1 - cards) / 2.5))

    def _promise(self, player: Player, garden: Garden) -> float:
        cards, spare = self.judge.hopes(player, garden, self.gardener)
        done = len(player.claimed) - self.claimed
        ranked = enumerate(sorted(cards, reverse=True), done)
        later = spare * self._time_for(done + 2)
        return later + sum([hope * self._time_for(rank) for rank, hope in ranked])

    def _threat(self, rival: Player) -> float:
        """An opponent who is far behind is not worth hindering."""
        return min(1.2, (len(rival.claimed) + 1) / (self.claimed + 1)) / len(self.rivals)

    def _unseen_stalks(self, state: State) -> list[tuple[GardenerCard, float]]:
        """Each unseen gardener card, and how much more it matters to the others than to us."""
        theirs = sum(r.hand.count("gardener") * self._threat(r) for r in self.rivals)
        ours = self.sowing * self._time_for(len(state.player.hand) + 1)
        stalks = []
        for name, chance in self.odds["gardener"].items():
            card = CARDS[name]
            assert isinstance(card, GardenerCard)
            # Had an opponent held a card that is met, it would most likely have been claimed.
            held = not is_met(name, state.garden, state.player.eaten)
            stalks.append((card, chance * (theirs * held - ours)))
        return stalks

    def _next_players_appetite(self, state: State) -> dict[Colour, float]:
        """What a section of each colour is worth to the next player, going by that sheet."""
        rival, garden = self.rivals[0], state.garden
        odds = {c: p for c, p in self.odds["panda"].items() if not is_met(c, garden, rival.eaten)}
        held = rival.hand.count("panda") ** 0.5 / (sum(odds.values()) or 1)

        def hope(eaten: Sections) -> float:
            hands = ((Player("", (card,), eaten=eaten), p) for card, p in odds.items())
            return sum(
                p * sum(self.judge.hopes(player, garden, self.gardener)[0]) for player, p in hands
            )

        now, weight = hope(rival.eaten), self.larder * self._threat(rival)
        return {
            colour: weight * (self.judge.section + held * (hope(rival.eaten.plus(colour, 1)) - now))
            for colour in COLOURS
        }

    def _offer(self, garden: Garden) -> float:
        """What the garden is worth to the opponents, beyond what it is to our future cards."""
        stalks = sum(
            weight
            * self.judge.hope(card.points, stalk_efforts([card], garden, (), self.gardener)[0])
            for card, weight in self._stalks
        )
        # The panda eats once, but a wider choice is likelier to hold the colour that is needed.
        meals = sorted((self._appetite[colour] for colour in menu(garden)), reverse=True)
        return stalks + sum(meal / 2**rank for rank, meal in enumerate(meals))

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
