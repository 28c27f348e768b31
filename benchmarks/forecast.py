"""How good a forecast the chance is: `python benchmarks/forecast.py [--games N] [--players N]`.

`hard` plays itself on fresh deals, and `game.analyse().chance` is taken as turns begin. The
yardstick is a logistic forecast from the lead alone, which is fitted to these very games.
Exits with 1 if a limit is clearly missed. A fifth's figure needs some 400 games to settle.
"""

import argparse
import sys
from math import sqrt

import numpy as np

from takenoko import Bot, Game, Rules
from takenoko.bots.outlook import outcome
from takenoko.bots.tournament.estimates import Z

SEED = 100_000  # the table was fitted on other deals
RULES = ("svenska", "original")
EVERY = 3  # turns. One turn's forecast says much the same as the next one's.
BETTER, WITHIN = 0.07, 0.05


def forecasts(game, seed):
    """Play a game. For some of its turns: the game's seed, the lead, the chance and the win."""
    bot, taken, turn, begins = Bot("hard", seed), [], seed, True
    while not game.over:
        if begins and (turn := turn + 1) % EVERY == 0:
            seat, scores = game.state.current, game.scores
            taken.append((seat, scores.pop(seat) - max(scores), game.analyse().chance))
        begins = game.play(bot.choose(game)).move.verb == "end"
    return [(seed, *facts, outcome(game.state, seat).chance) for seat, *facts in taken]


def from_the_lead(leads, wins):
    terms, weights = np.stack([np.ones_like(leads), leads], axis=1), np.zeros(2)
    for _ in range(20):
        chances = 1 / (1 + np.exp(-terms @ weights))
        curvature = terms.T * chances * (1 - chances) @ terms
        weights += np.linalg.solve(curvature, terms.T @ (wins - chances))
    return chances


def reach(errors, seeds):
    """Half the 95% interval of a mean, where a game's turns are one observation together."""
    centred = errors - errors.mean()
    return Z * sqrt(sum(centred[seeds == seed].sum() ** 2 for seed in set(seeds))) / len(errors)


def report(rows):
    seeds, leads, chances, wins = np.array(rows).T
    ours, plain = (chances - wins) ** 2, (from_the_lead(leads, wins) - wins) ** 2
    gain, margin = 1 - ours.mean() / plain.mean(), reach(plain - ours, seeds) / plain.mean()
    print(f"{len(set(seeds))} games, {len(rows)} forecasts")
    print(f"  Brier score {ours.mean():.3f}; from the lead alone {plain.mean():.3f}")
    print(f"  {gain:.1%} lower (±{margin:.1%})")
    met = [gain + margin >= BETTER]
    for fifth in range(5):
        if (here := np.minimum(chances // 0.2, 4) == fifth).any():
            said, won = chances[here].mean(), wins[here].mean()
            margin = reach((wins - chances)[here], seeds[here])
            print(f"  fifth {fifth + 1}: said {said:.1%}, won {won:.1%} (±{margin:.1%})")
            met.append(abs(said - won) <= WITHIN + margin)
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=70)
    parser.add_argument("--players", type=int, default=2, choices=(2, 3, 4))
    parser.add_argument("--cards-to-end", type=int, help="a house rule")
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    house = {"cards_to_end": args.cards_to_end} if args.cards_to_end else {}
    rows = []
    for seed in range(args.seed, args.seed + args.games):
        rules = Rules(RULES[seed % len(RULES)], **house)
        rows += forecasts(Game(args.players, rules=rules, seed=seed), seed)
    sys.exit(not report(rows))
