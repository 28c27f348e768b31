"""Drawing cards and claiming them."""

from collections.abc import Sequence

from msgspec.structs import replace

from .components import CARDS, DECKS, HAND_LIMIT, Deck, PandaCard, PlotCard
from .ending import crown, plays_again
from .goals import goal_rule, is_met, met_cards, proof
from .moves import Move, Verb
from .rulebook import Event, Refusal, Rule
from .shortfall import card_status
from .state import State, without


def claimable(state: State, seat: int) -> list[str]:
    """The cards in a seat's hand whose goals are met."""
    player, garden = state.players[seat], state.garden
    return list(met_cards(player.hand, garden.land, garden.heights, player.eaten))


def unmet(state: State, seat: int, card: str) -> Refusal:
    """Why a seat cannot claim a card that it holds."""
    lack = card_status(card, state.garden, state.players[seat].eaten)
    return Refusal("card-not-met", lack.rule, lack.cells, {"card": card, "why": lack})


def goes_under(state: State, card: str) -> bool:
    """Whether `redraw_met` sends a drawn card back. One that lies face down is not known to."""
    if not state.rules.redraw_met or card not in CARDS or isinstance(CARDS[card], PandaCard):
        return False
    return is_met(card, state.garden, state.player.eaten)


def _redraw(state: State, deck: Deck, events: list[Event]) -> State:
    """Show the met cards on top of a deck and put them under it, unless all of it is met."""
    cards, at = state.deck(deck), DECKS.index(deck)
    count = next((n for n, card in enumerate(cards) if not goes_under(state, card)), 0)
    events += (Event("went-under", Rule.MET_WHEN_DRAWN, (), {"card": c}) for c in cards[:count])
    decks, under = list(state.decks), list(state.under)
    decks[at] = cards[count:] + cards[:count]
    under[at] = min(under[at] + count, len(cards) - 1)  # the top card is about to be taken
    return replace(state, decks=tuple(decks), under=tuple(under))


class DrawCard(Verb):
    name, phase, action = "card", "act", "card"
    pieces = DECKS

    def closed(self, state: State) -> Refusal | None:
        if len(state.player.hand) >= HAND_LIMIT:
            return Refusal("hand-full", Rule.HAND_LIMIT)
        return None

    def fault(self, state: State, move: Move) -> Refusal | None:
        if not state.deck(move.piece):
            return Refusal("deck-empty", Rule.EMPTY_DECK, (), {"deck": move.piece})
        return None

    def dead_end(self, state: State) -> Refusal:
        return Refusal("decks-empty", Rule.EMPTY_DECK)

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        events.append(Event("drew-card", Rule.DRAW_CARD, (), {"deck": move.piece}))
        if state.rules.redraw_met:
            state = _redraw(state, move.piece, events)
        card = state.deck(move.piece)[0]
        events.append(Event("got-card", Rule.SECRET_HANDS, (), {"card": card}, secret=True))
        decks = tuple(state.deck(d)[1:] if d == move.piece else state.deck(d) for d in DECKS)
        return replace(state.with_player(hand=(*state.player.hand, card)), decks=decks)


class Claim(Verb):
    name = "claim"

    def fault(self, state: State, move: Move) -> Refusal | None:
        if move.piece not in state.player.hand:
            return Refusal("card-not-held", Rule.CLAIM_ANY_TIME, (), {"card": move.piece})
        if move.piece in claimable(state, state.current):
            return None
        return unmet(state, state.current, move.piece)

    def options(self, state: State) -> Sequence[Move]:
        return [Move(self.name, card) for card in claimable(state, state.current)]

    def dead_end(self, state: State) -> Refusal:
        return Refusal("nothing-to-claim", Rule.CLAIM_ANY_TIME)

    def apply(self, state: State, move: Move, events: list[Event]) -> State:
        name, player = move.piece, state.player
        card, eaten = CARDS[name], player.eaten
        cells = proof(name, state.garden, eaten) or ()
        facts = {"card": name, "points": card.points, "plots": cells}
        events.append(Event("claimed", Rule.CLAIM_ANY_TIME, cells, facts))
        if isinstance(card, PandaCard):
            eaten = eaten.minus(card.sections)
            events.append(Event("paid", Rule.PANDA_CARD_PAYMENT, (), {"sections": card.sections}))
        else:
            kind = "pattern-shown" if isinstance(card, PlotCard) else "stalks-shown"
            events.append(Event(kind, goal_rule(CARDS[name]), cells, facts))
            events.append(Event("garden-kept", Rule.CLAIM_KEEPS_GARDEN))
        state = state.with_player(
            hand=without(player.hand, name), claimed=(*player.claimed, name), eaten=eaten
        )
        return crown(replace(state, turns_since_claim=0), events)


def card_news(before: State, after: State, seat: int) -> list[Event]:
    """How a move changed which of a seat's cards are met. Only that seat may be told."""
    was, now = claimable(before, seat), claimable(after, seat)
    held, player = before.players[seat].hand, after.players[seat]
    news = []
    for card in dict.fromkeys(player.hand):
        cells, facts = proof(card, after.garden, player.eaten) or (), {"card": card}
        if card in now and player.hand.count(card) > held.count(card):
            news.append(Event("met-when-drawn", Rule.MET_WHEN_DRAWN, cells, facts))
        elif card in now and card not in was:
            waiting = "now-met-waiting" if plays_again(after, seat) else "now-met-too-late"
            kind = "now-met" if seat == after.current else waiting
            news.append(Event(kind, goal_rule(CARDS[card]), cells, facts))
        elif card in was and card not in now:
            news.append(Event("no-longer-met", goal_rule(CARDS[card]), (), facts))
    return news
