"""How good a forecast the chance is: `python benchmarks/forecast.py [--games N] [--players N]`.

`hard` plays itself on fresh deals, and `game.analyse().chance` is taken as turns begin. The
yardstick is a logistic forecast from the lead alone, which is fitted to these very games.
Exits with 1 if a limit is clearly missed. A fifth's figure needs some 400 games to settle.
"""

import argparse
import sys
from collections import Counter
from math import exp, hypot
from random import Random
from statistics import fmean, linear_regression

from takenoko import Bot, Game, Rules
from takenoko.bots.outlook import outcome
from takenoko.bots.tournament.estimates import Z

SEED = 100_000  # the table was fitted on other deals
RULES = ("svenska", "original")
SAMPLE = 0.4  # of the turns; one turn's forecast says much the same as the next one's
BETTER, WITHIN = 0.07, 0.05


def forecasts(game, seed):
    """Play a game. For some of its turns: the game's seed, the lead, the chance and the win."""
    bot, taken, rng, begins = Bot("hard", seed), [], Random(seed), True
    while not game.over:
        if begins and rng.random() < SAMPLE:
            seat, scores = game.state.current, game.scores
            taken.append((seat, scores.pop(seat) - max(scores), game.analyse().chance))
        begins = game.play(bot.choose(game)).move.verb == "end"
    return [(seed, *facts, outcome(game.state, seat).chance) for seat, *facts in taken]


def from_the_lead(leads, wins):
    """Logistic regression, by steps that fit a line to what is still unexplained."""
    slope = base = 0.0
    for _ in range(200):
        chances = [1 / (1 + exp(-base - slope * lead)) for lead in leads]
        step = linear_regression(leads, [w - c for w, c in zip(wins, chances, strict=True)])
        slope, base = slope + 4 * step.slope, base + 4 * step.intercept
    return chances


def reach(errors, seeds):
    """Half the 95% interval of a mean, where a game's turns are one observation together."""
    middle, by_game = fmean(errors), Counter()
    for error, seed in zip(errors, seeds, strict=True):
        by_game[seed] += error - middle
    return Z * hypot(*by_game.values()) / len(errors)


def report(rows):
    seeds, leads, chances, wins = zip(*rows, strict=True)
    ours, plain = (
        [(chance - win) ** 2 for chance, win in zip(said, wins, strict=True)]
        for said in (chances, from_the_lead(leads, wins))
    )
    gains = [(theirs - mine) / fmean(plain) for mine, theirs in zip(ours, plain, strict=True)]
    gain, margin = fmean(gains), reach(gains, seeds)
    print(f"{len(set(seeds))} games, {len(rows)} forecasts")
    print(f"  Brier score {fmean(ours):.3f}; from the lead alone {fmean(plain):.3f}")
    print(f"  {gain:.1%} lower (±{margin:.1%})")
    met = [gain + margin >= BETTER]
    for fifth in range(5):
        if here := [row for row in rows if min(int(5 * row[2]), 4) == fifth]:
            seeds, _, chances, wins = zip(*here, strict=True)
            said, won = fmean(chances), fmean(wins)
            margin = reach([win - chance for *_, chance, win in here], seeds)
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
