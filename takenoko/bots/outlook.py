"""What the end of a turn is worth to its player: the one valuation of `hard` and the coach."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import prod, tanh
from operator import mul

from msgspec.structs import replace

from ..rules.components import CARDS, COLOURS, DECK_OF, Colour, GardenerCard, Sections
from ..rules.ending import cards_to_end, panda_points, plays_again, turns_to_stalemate, winners
from ..rules.garden import Garden, Land
from ..rules.goals import is_met
from ..rules.state import Player, State
from .effort import menu, stalk_efforts
from .forecast import Own, Rival, Value, chance_from, holds, last_gain, optimism, spread, weights
from .unseen import card_odds
from .worth import Judge

JUDGE = Judge(
    patience=0.72,
    tempo=2.35,
    unclaimed=0.78,
    queue=0.84,
    pattern_pace=0.8,
    stalk_pace=0.92,
    section=0.67,
    chip=0.12,
)


def room(state: State) -> int:
    """How many more cards somebody must claim to end the game, and at least one."""
    return max(1, cards_to_end(state) - max([len(player.claimed) for player in state.players]))


def is_closing(state: State) -> bool:
    """Whether the player in turn can count on no other turn."""
    return state.emperor is not None or turns_to_stalemate(state) <= len(state.players)


def outcome(state: State, seat: int) -> Value:
    """The value of a finished game."""
    won, scores = winners(state), state.scores
    return Value((seat in won) / len(won), scores.pop(seat) - max(scores))


class Outlook:
    """Values the positions that the turn of a concealed state can lead to."""

    def __init__(self, state: State) -> None:
        seats, self.root, self.odds = len(state.players), state, card_odds(state)
        self.rivals = [(state.current + turn) % seats for turn in range(1, seats)]
        self._room, self._closes = room(state), is_closing(state)
        self._hand, self._garden = cache(self._hand_terms), cache(self._stalk_terms)
        self._larders = cache(self._larder)
        self._sheets = {seat: self._sheet_terms(seat) for seat in self.rivals}
        self._appetite = self._appetite_of(state.players[self.rivals[0]])
        unseen = self.odds["gardener"]
        self._stalks = [card for card in map(CARDS.get, unseen) if isinstance(card, GardenerCard)]
        self._points, self._drawn = [card.points for card in self._stalks], list(unseen.values())
        # Had an opponent held a card that is met, it would most likely have been claimed.
        self._held = [p * (not is_met(c, state.garden, Sections())) for c, p in unseen.items()]

    def value(self, state: State, extra: float = 0.0) -> Value:
        """Of ending the turn here, with the promise of `extra` points in later turns."""
        if is_closing(state):
            return self._closing(state)
        leads = [lead + extra - optimism() for lead in self._leads(state)]
        return Value(chance_from(leads, spread(room(state), len(state.players))), min(leads))

    def worth(self, state: State) -> float:
        """The player's own part of the expected lead. In a last turn, the nearness of points."""
        if self._closes:
            return JUDGE.worth(state)
        player = state.player
        return player.card_points + _dot(weights("own", self._room), self._own(state, player))

    def holding(self, state: State, card: str) -> float:
        """What the player's hand and sheet would be worth with one more card."""
        player = replace(state.player, hand=(*state.player.hand, card))
        return _dot(weights("own", room(state)), self._own(state, player))

    def offer(self, state: State) -> float:
        """What the opponents' cards and sheets are worth in this garden, on average."""
        rivals = [self.rival(state, seat) for seat in self.rivals]
        if self._closes:
            pairs = zip(self.rivals, rivals, strict=True)
            return sum([last_gain(terms) for seat, terms in pairs if replies(state, seat)])
        scale = weights("rival", self._room)
        return -sum([_dot(scale, terms) for terms in rivals]) / len(rivals)

    def own(self, state: State) -> Own:
        return Own._make(self._own(state, state.player))

    def _own(self, state: State, player: Player) -> tuple[float, ...]:
        garden = state.garden
        *hand, spare = self._hand(player, Garden(garden.land, garden.heights))
        return len(player.claimed), *hand, spare, spare * _supply(state)

    def rival(self, state: State, seat: int) -> Rival:
        claims, supply = len(state.players[seat].claimed), _supply(state)
        answers, answered, patterns, stalks, meals, hunger, sections = self._sheets[seat]
        ripe, harvest = self._garden(state.garden.land, state.garden.heights)
        race = tanh((len(state.player.claimed) - claims) / 2)
        larder = self._larders(state.garden) if seat == self.rivals[0] else 0.0
        turns, cards = (1.0, race, claims, answers, answered), (patterns, stalks, meals)
        hopes = stalks * ripe, hunger, sections * supply, larder, harvest, supply
        return Rival._make((*turns, *cards, *hopes))

    def _leads(self, state: State) -> list[float]:
        scores, left = state.scores, room(state)
        mine = scores[state.current] + _dot(weights("own", left), self._own(state, state.player))
        theirs = weights("rival", left)
        return [mine - scores[seat] + _dot(theirs, self.rival(state, seat)) for seat in self.rivals]

    def _closing(self, state: State) -> Value:
        """Only the scores count now, and what those who still have a turn may add to theirs."""
        if not replies(state, self.rivals[0]):
            return outcome(replace(state, phase="over"), state.current)
        scores, mine, chances, leads = state.scores, panda_points(state.player), [], []
        for seat in self.rivals:
            lead, theirs = scores[state.current] - scores[seat], panda_points(state.players[seat])
            tie = (1 + (mine > theirs) - (mine < theirs)) / 2
            if replies(state, seat):
                gain = last_gain(self.rival(state, seat))
                chances.append(tie * holds(lead, gain) + (1 - tie) * holds(lead - 1, gain))
                leads.append(lead - gain)
            else:
                chances.append(float(lead > 0) if lead else tie)
                leads.append(lead)
        return Value(prod(chances), min(leads))

    def _hand_terms(self, player: Player, garden: Garden) -> tuple[float, ...]:
        hopes, spare = JUDGE.hopes(player, garden, self.root.rules.gardener)
        decks = [DECK_OF[card] for card in player.hand]
        first, last = decks.count("plot"), len(decks) - decks.count("panda")
        ranked = sorted(hopes, reverse=True)
        food = sum([CARDS[card].points for card in player.hand if DECK_OF[card] == "panda"])
        by_deck = sum(hopes[:first]), sum(hopes[first:last]), sum(hopes[last:])
        return *by_deck, sum(ranked[:1]), sum(ranked[2:]), len(decks), food, spare

    def _sheet_terms(self, seat: int) -> tuple[float, ...]:
        """What is known of an opponent, and stays the same through the player's turn."""
        state, rival = self.root, self.root.players[seat]
        answers = plays_again(replace(state, emperor=state.current), seat)
        answered = plays_again(replace(state, emperor=seat, current=seat), state.current)
        backs = (rival.hand.count(deck) for deck in ("plot", "gardener", "panda"))
        sections = self._hopes((), rival.eaten)[1]
        return answers, answered, *backs, self._hunger(rival, rival.eaten), sections

    def _hopes(self, hand: tuple[str, ...], eaten: Sections) -> tuple[tuple[float, ...], float]:
        player = Player("", hand, eaten=eaten)
        return JUDGE.hopes(player, self.root.garden, self.root.rules.gardener)

    def _hunger(self, rival: Player, eaten: Sections) -> float:
        """The hopes of an opponent's panda cards, with these sections."""
        garden = self.root.garden
        odds = {c: p for c, p in self.odds["panda"].items() if not is_met(c, garden, rival.eaten)}
        held: float = rival.hand.count("panda") ** 0.5 / (sum(odds.values()) or 1)
        return held and held * sum(p * self._hopes((c,), eaten)[0][0] for c, p in odds.items())

    def _appetite_of(self, rival: Player) -> dict[Colour, float]:
        """What a section of each colour is worth to an opponent, going by that sheet."""
        spare, now = JUDGE.section * _supply(self.root), self._hunger(rival, rival.eaten)
        return {c: spare + self._hunger(rival, rival.eaten.plus(c, 1)) - now for c in COLOURS}

    def _stalk_terms(self, land: Land, heights: tuple[int, ...]) -> tuple[float, float]:
        """The hope of a gardener card in an opponent's hand, and of one in the deck."""
        efforts = stalk_efforts(self._stalks, Garden(land, heights), (), self.root.rules.gardener)
        hopes = list(map(_hope, self._points, efforts))
        return _dot(self._held, hopes), _dot(self._drawn, hopes)

    def _larder(self, garden: Garden) -> float:
        # The panda eats once, but a wider choice is likelier to hold the colour that is needed.
        meals = sorted([self._appetite[colour] for colour in menu(garden)], reverse=True)
        return _dot((1, 0.5, 0.25), meals)


_hope = lru_cache(maxsize=1024)(JUDGE.hope)


def replies(state: State, seat: int) -> bool:
    """Whether an opponent gets another turn in a game that is closing."""
    if state.emperor is None:
        return (seat - state.current) % len(state.players) < turns_to_stalemate(state)
    return plays_again(state, seat)


def _supply(state: State) -> float:
    return min(1.0, len(state.deck("panda")) / 5)


def _dot(scale: Iterable[float], terms: Iterable[float]) -> float:
    total: float = sum(map(mul, scale, terms))
    return total
