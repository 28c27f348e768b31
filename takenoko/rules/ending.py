"""How the game ends and who wins."""

from msgspec.structs import replace

from .components import CARDS, DECK_OF, EMPEROR_POINTS
from .rulebook import SEVENTH, Event, Rule
from .state import Player, State

STALEMATE_ROUNDS = 20
WARNING_ROUNDS = 5


def cards_to_end(state: State) -> int:
    """How many claimed cards trigger the end."""
    rules, in_the_box = state.rules, {2: 9, 3: 8, 4: 7}[len(state.players)]
    return rules.cards_to_end or (SEVENTH if rules.trigger is Rule.SEVENTH_CARD else in_the_box)


def game_length(state: State) -> Event:
    return Event("game-length", state.rules.trigger, (), {"count": cards_to_end(state)})


def crown(state: State, events: list[Event]) -> State:
    """After a claim: the first player to reach the count gets the emperor."""
    count = len(state.player.claimed)
    if count < cards_to_end(state):
        return state
    if state.emperor is not None:
        if state.emperor != state.current and count == cards_to_end(state):
            events.append(Event("emperor-taken", Rule.EMPEROR_BONUS, (), {"seat": state.emperor}))
        return state
    state = replace(state, emperor=state.current)
    events += (
        Event("triggered-end", state.rules.trigger, (), {"count": count}),
        Event("emperor", Rule.EMPEROR_BONUS, (), {"points": EMPEROR_POINTS}),
        Event("plays-on", Rule.EMPEROR_PLAYS_ON),
        Event("last-turn-is", state.rules.last_round, (), {"seat": last_seat(state)}),
    )
    return state


def last_seat(state: State) -> int | None:
    """The seat whose turn ends the game, once somebody has the emperor."""
    if state.emperor is None:
        return None
    first = 0 if state.rules.last_round is Rule.ROUND_PLAYED_OUT else state.emperor
    return (first - 1) % len(state.players)


def is_last_turn(state: State) -> bool:
    """Whether the seat in turn will get no other turn. Nobody plays twice after the emperor."""
    return state.emperor is not None and state.phase != "over"


def plays_again(state: State, seat: int) -> bool:
    """Whether a waiting seat can still get a turn."""
    last, seats = last_seat(state), len(state.players)
    return last is None or (seat - state.current) % seats <= (last - state.current) % seats


def turns_to_stalemate(state: State) -> int:
    """How many more turns may end without a claim; the last of them ends the game."""
    return STALEMATE_ROUNDS * len(state.players) + 1 - state.turns_since_claim


def stalemate_is_near(state: State) -> bool:
    return turns_to_stalemate(state) <= WARNING_ROUNDS * len(state.players)


def ending_rule(state: State) -> Rule:
    return Rule.STALEMATE if state.emperor is None else state.rules.last_round


def end_if_due(state: State, events: list[Event]) -> State:
    """After a turn has been counted: end the game, or warn that it is about to stall."""
    if state.emperor is None:
        turns = turns_to_stalemate(state)
        if turns > 0:
            if stalemate_is_near(state):
                events.append(Event("stalemate-near", Rule.STALEMATE, (), {"count": turns}))
            return state
    elif state.current != last_seat(state):
        return state
    state = replace(state, phase="over")
    events += verdict(state)
    return state


def panda_points(player: Player) -> int:
    return sum(CARDS[card].points for card in player.claimed if DECK_OF[card] == "panda")


def winners(state: State) -> list[int]:
    if state.phase != "over":
        return []
    ranks = list(zip(state.scores, map(panda_points, state.players), strict=True))
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]


def verdict(state: State) -> list[Event]:
    """Why a finished game ended, and who won by which rule."""
    seats, best = winners(state), max(state.scores)
    facts = {"seats": seats, "points": best, "count": panda_points(state.players[seats[0]])}
    if state.scores.count(best) == 1:
        result = Event("won", Rule.MOST_POINTS, (), facts)
    else:
        result = Event(
            "won-tiebreak" if len(seats) == 1 else "won-shared", Rule.TIEBREAK, (), facts
        )
    kind = "stalemate" if state.emperor is None else "last-turn-played"
    return [Event(kind, ending_rule(state)), result]
