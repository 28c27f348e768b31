"""What each habit is worth: `python benchmarks/strategy.py [--deals N] [--rules R] [HABIT...]`.

`medium` with one habit changed plays `medium` as it is. Each deal is played from both seats with
the same dice, and the pair is one observation, so a habit that changes nothing wins exactly half.
"""

import argparse
from random import Random
from statistics import fmean, stdev

from takenoko.bots.effort import card_effort
from takenoko.bots.greedy import gains, greedy_move
from takenoko.bots.tournament.estimates import Estimate, Z, share
from takenoko.rules.dealing import conceal, new_game
from takenoko.rules.ending import winners
from takenoko.rules.engine import VERBS, legal_moves, step
from takenoko.rules.rulebook import RULE_SETS

SEED = 2027
TIES = 1e-6  # as `medium` breaks them
PATIENCE = 6  # turns without any claim, after which a card is no longer held back


def plain(state, moves, rng):
    return greedy_move(state, moves, rng, TIES)


def avoiding(shunned):
    """A player who makes no such move, unless the turn could not go on without one."""

    def choose(state, moves, rng):
        left = [move for move in moves if not shunned(state, move)]
        goes_on = any(VERBS[move.verb].phase for move in left)
        return plain(state, left if goes_on else moves, rng)

    return choose


def drawing_only(deck):
    return avoiding(lambda s, m: m.verb == "card" and m.piece != deck and s.deck(deck))


def no_panda_cards(when):
    return avoiding(lambda s, m: (m.verb, m.piece) == ("card", "panda") and when(s.player.claimed))


def walks_aimlessly(state, moves, rng):
    """Moves the panda or the gardener as often as usual, but every other time to any tile."""
    move = plain(state, moves, rng)
    if move.verb in ("panda", "gardener") and state.round % 2:
        return rng.choice([other for other in moves if other.verb == move.verb])
    return move


def one_card_at_a_time(state, moves, rng):
    """Draws and claims as usual, but aims each move in the garden at the nearest card alone."""
    move = plain(state, moves, rng)
    if not (move.cells and state.player.hand):
        return move
    nearest = min(state.player.hand, key=lambda card: card_effort(card, state))
    alike = [other for other in moves if other.verb == move.verb]
    gain = gains(state.with_player(hand=(nearest,)), alike)
    return max(alike, key=lambda other: gain[other] + rng.gauss(0, TIES))


def stays_dry(state, move):
    return move.verb == "place" and move.cells[0] not in step(state, move).after.garden.land.water


def ignores_water(state, moves, rng):
    """Lays each plot on a dry site, where there is one."""
    dry = [move for move in moves if stays_dry(state, move)]
    return plain(state, dry or moves, rng)


def hoards_channels(state, moves, rng):
    """Takes a channel in every other round, needed or not."""
    channel = [move for move in moves if move.verb == "channel"]
    due = state.round % 2 and not state.actions
    return channel[0] if due and channel else plain(state, moves, rng)


def wastes_weather(state, move):
    third = state.weather == "sun" and len(state.actions) == 2 and VERBS[move.verb].action
    return third or move.verb in ("rain", "storm", "take")


def ends_behind(state, move):
    """The claim would take the emperor, and still leave the player short of the lead."""
    if move.verb != "claim" or state.emperor is not None or state.turns_since_claim > PATIENCE:
        return False
    after = step(state, move).after
    if after.emperor is None:
        return False
    while claims := VERBS["claim"].options(after):
        after = step(after, claims[0]).after
    return after.scores[state.current] < max(after.scores)


def ends_ahead(state, move):
    """The claim would take the emperor and the lead."""
    takes = move.verb == "claim" and step(state, move).after.emperor != state.emperor
    return takes and state.turns_since_claim <= PATIENCE and not ends_behind(state, move)


HABITS = {
    "never-draws": avoiding(lambda s, m: m.verb == "card"),
    "draws-when-empty": avoiding(lambda s, m: m.verb == "card" and s.player.hand),
    "panda-cards": drawing_only("panda"),
    "gardener-cards": drawing_only("gardener"),
    "plot-cards": drawing_only("plot"),
    "no-panda-early": no_panda_cards(lambda claimed: len(claimed) < 3),
    "no-panda-late": no_panda_cards(lambda claimed: len(claimed) >= 3),
    "aimless": walks_aimlessly,
    "one-card": one_card_at_a_time,
    "lays-dry": ignores_water,
    "no-channels": avoiding(lambda s, m: m.verb == "channel"),
    "many-channels": hoards_channels,
    "wastes-weather": avoiding(wastes_weather),
    "claims-late": avoiding(lambda s, m: m.verb == "claim" and s.phase != "roll"),
    "waits-behind": avoiding(ends_behind),
    "waits-ahead": avoiding(ends_ahead),
}


def play(habit, seat, deal, rules):
    """The steps of a game in which this seat has the habit."""
    state, steps = new_game(["A", "B"], RULE_SETS[rules], SEED + deal), []
    while state.phase != "over":
        moves = legal_moves(state)
        rng = Random(f"{deal} {state.round} {state.current} {state.phase} {state.actions}")
        choose = habit if state.current == seat else plain
        move = choose(conceal(state, state.current), moves, rng) if moves[1:] else moves[0]
        steps.append(step(state, move))
        state = steps[-1].after
    return steps


def outcome(state, seat):
    """The seat's share of the win, and its lead in points."""
    won = winners(state)
    return (seat in won) / len(won), state.scores[seat] - state.scores[1 - seat]


def interval(values):
    middle, reach = fmean(values), Z * stdev(values) / len(values) ** 0.5
    return Estimate(middle, middle - reach, middle + reach)


def measure(habit, deals, rules):
    """The percentage of wins and the lead, each with its 95% interval."""
    pairs = [
        [outcome(play(habit, s, deal, rules)[-1].after, s) for s in (0, 1)] for deal in range(deals)
    ]
    wins = [100 * fmean(win for win, _ in pair) for pair in pairs]
    return interval(wins), interval([fmean(lead for _, lead in pair) for pair in pairs])


def emperors_share(deals, rules):
    """How often the one who takes the last card wins, when both take it as soon as they can."""
    ends = (play(plain, 0, deal, rules)[-1].after for deal in range(deals))
    return share([outcome(end, end.emperor)[0] for end in ends if end.emperor is not None])


if __name__ == "__main__":
    NAMES = [*HABITS, "emperor"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("habits", nargs="*", default=NAMES, help=", ".join(NAMES))
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--rules", default="svenska", choices=RULE_SETS)
    args = parser.parse_args()
    for name in args.habits:
        if name == "emperor":
            print(f"{name}: share of wins {emperors_share(args.deals, args.rules)}", flush=True)
        else:
            wins, lead = measure(HABITS[name], args.deals, args.rules)
            print(f"{name}: wins {wins} %, lead {lead} points", flush=True)
