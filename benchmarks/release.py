"""A level against its older self: `python benchmarks/release.py [--level L] [--games N] [COMMIT]`.

Each deal is played once from every seat, with the older bot in all the others. 600 games of `hard`
take a quarter of an hour. Exits with 1 if ours is clearly weaker, or slower.
"""

import argparse
import subprocess
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory
from time import process_time

import takenoko
from takenoko.bots.tournament.estimates import Z

SEED = 50_000  # the forecast was fitted on other deals
RULES = ("svenska", "original")


def imported(checkout):
    spec = spec_from_file_location("older", checkout / "takenoko" / "__init__.py")
    sys.modules["older"] = older = module_from_spec(spec)
    spec.loader.exec_module(older)
    return older


def play(older, level, players, deal, seat, seconds):
    """Each version follows the game in its own engine. `seconds` gets what a seat of each took."""
    versions, names = (takenoko, older), list("ABCD")[:players]
    games = [each.Game(names, RULES[deal % len(RULES)], deal) for each in versions]
    bots = [each.Bot(level, deal) for each in versions]
    while not games[0].over:
        side, start = games[0].state.current != seat, process_time()
        move = str(bots[side].choose(games[side].view()))
        seconds[side] += (process_time() - start) / (players - 1 if side else 1)
        for game in games:
            game.play(move)
    return games[0]


def measure(older, level, players, deals):
    seconds, shares = [0.0, 0.0], []
    for deal in deals:
        won = [play(older, level, players, deal, seat, seconds).winners for seat in range(players)]
        shares.append(fmean((seat in seats) / len(seats) for seat, seats in enumerate(won)))
    share, reach = fmean(shares), Z * stdev(shares) / len(shares) ** 0.5
    print(f"{level}, {len(shares) * players} games of {players} players")
    print(f"  wins {share:.1%} ({share - reach:.1%} to {share + reach:.1%})")
    print(f"  takes {seconds[0] / seconds[1]:.2f} times as long")
    return share + reach >= 1 / players and seconds[0] <= seconds[1]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default="a9dbc23")
    parser.add_argument("--level", default="hard")
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--players", type=int, default=2, choices=(2, 3, 4))
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    deals = range(args.seed, args.seed + args.games // args.players)
    source = subprocess.check_output(["git", "archive", args.commit, "takenoko"])
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-xC", folder], input=source, check=True)
        sys.exit(not measure(imported(Path(folder)), args.level, args.players, deals))
