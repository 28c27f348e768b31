"""How strong and how fast the bots are: `python benchmarks/bots.py [--games N] [PAIRING...]`.

Exits with 1 if a bot has become weaker or slower than its limit.
The weights were tuned on other deals than these.
"""

import argparse
import sys
from collections import defaultdict
from itertools import pairwise
from random import Random
from statistics import quantiles
from time import process_time

from takenoko import Game
from takenoko.bots import Bot
from takenoko.bots.coach import analyse, review
from takenoko.bots.tournament import tournament
from takenoko.bots.tournament.estimates import mean

SEED = 2026
# The least points a turn, and the most turns to nine cards, against a uniformly random player.
PACES = {"medium-random": (2.3, 18), "hard-random": (2.8, 15)}
WINS = {"medium-easy": 0.75, "hard-medium": 0.75}
LEARNERS_WINS = 0.5, 0.7  # against `beginner`
PAIRINGS = [
    "learner-beginner",
    "learner-easy",
    "easy-random",
    "medium-random",
    "medium-easy",
    "hard-random",
    "hard-medium",
    "coach",
]


class Timed(Bot):
    """Adds up the processor time of each turn."""

    def __init__(self, level):
        super().__init__(level, SEED)
        self.turns = [0.0]

    def choose(self, view):
        start = process_time()
        move = super().choose(view)
        self.turns[-1] += process_time() - start
        if move.verb == "end":
            self.turns.append(0.0)
        return move


class Learner:
    """A newcomer who always claims. Half of the other moves are `medium`'s, and half random."""

    name = "learner"

    def __init__(self, seed):
        self.rng, self.sensible = Random(seed), Bot("medium", seed)

    def choose(self, view):
        moves = view.legal_moves()
        if any(move.verb == "claim" for move in moves) or self.rng.random() < 0.5:
            return self.sensible.choose(view)
        return self.rng.choice(moves)


def check(what, met):
    print(f"  {'ok' if met else 'FAILED'}: {what}", flush=True)
    return met


def measure(pairing, games, rules):
    """Print how the first bot of a pairing does, and say whether it keeps its limits."""
    level, *others = pairing.split("-")
    if level == Learner.name:
        return measure_learner(others, games, rules)
    bot = Timed(level)
    standing = tournament([bot, *others], games, rules=rules, seed=SEED).standings[0]
    reached = [record.turns_to_goal for record in standing.records if record.turns_to_goal]
    turns = mean([record.turns for record in standing.records])
    slow = quantiles(bot.turns, n=20)[-1]
    print(f"{pairing}, {games} games, {rules} rules")
    print(f"  share of wins {standing.wins.value:.3f}: {standing.wins}")
    print(f"  points a turn {standing.points_per_turn}")
    print(f"  turns a game {turns}")
    if len(reached) > 1:
        print(f"  turns to the triggering card {mean(reached)}, reached in {len(reached)} games")
    print(f"  seconds a turn: 95th percentile {slow:.3f}, most {max(bot.turns):.3f}")
    results = [check("at most 1 s a turn at the 95th percentile", slow <= 1)]
    if rules != "original":
        return all(results)
    if wins := WINS.get(pairing):
        results.append(check(f"wins {wins:.0%}", standing.wins.value >= wins))
    if pairing in PACES:
        pace, most = PACES[pairing]
        # A game that ended short of nine cards counts with all its turns.
        needed = mean([record.turns_to_goal or record.turns for record in standing.records])
        results.append(check(f"{pace} points a turn", standing.points_per_turn.value >= pace))
        results.append(check(f"nine cards in {most} turns", needed.value <= most))
    return all(results)


def measure_learner(others, games, rules):
    standing = tournament([Learner(SEED), *others], games, rules=rules, seed=SEED).standings[0]
    print(f"learner-{'-'.join(others)}, {games} games, {rules} rules")
    print(f"  share of wins {standing.wins.value:.3f}: {standing.wins}")
    least, most = LEARNERS_WINS
    fair = least <= standing.wins.value <= most
    return others != ["beginner"] or check(f"wins {least:.0%} to {most:.0%}", fair)


def measure_coach(rules, games=12):
    """Time a tip at every move of one seat, and its review, for two to four `easy` players."""
    seconds, longest = defaultdict(list), 0.0

    def timed(function, *arguments):
        start = process_time()
        function(*arguments)
        seconds[function].append(process_time() - start)

    for number in range(games):
        game, bot = Game(list("ABCD")[: 2 + number % 3], rules, SEED + number), Bot("easy", SEED)
        while not game.over:
            if game.state.current == 0:
                timed(analyse, game.view())
            game.play(bot.choose(game.view()))
        pauses = []
        timed(review, game, 0, None, lambda _, pauses=pauses: pauses.append(process_time()))
        longest = max(longest, *(later - earlier for earlier, later in pairwise(pauses)))
    print(f"coach, {games} games, {rules} rules")
    limits = {analyse: 0.5, review: 5}
    for function, times in seconds.items():
        print(f"  {function.__name__}: most {max(times):.2f} s in {len(times)} calls")
    print(f"  a review's longest step: {longest:.2f} s")
    results = [check(f"{f.__name__} in {s} s", max(seconds[f]) <= s) for f, s in limits.items()]
    return all(results)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairings", nargs="*", default=PAIRINGS, help="such as hard-easy-easy")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--rules", default="original")
    args = parser.parse_args()
    met = [
        measure_coach(args.rules) if name == "coach" else measure(name, args.games, args.rules)
        for name in args.pairings
    ]
    sys.exit(not all(met))
