"""Prints how fast the engine plays, starts and loads. Run it as `python benchmarks/engine.py`.

Times are processor time, so that other work on the machine counts as little as possible.
"""

import platform
import random
import subprocess
import sys
from collections.abc import Callable
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from takenoko import Game
from takenoko.rules.components import CARD_COPIES, COLOURS, DECK_OF
from takenoko.rules.ending import turns_to_stalemate

NAMES = ["Alva", "Bo", "Cleo", "Dag"]
ROUNDS = 9
SECONDS_A_ROUND = 0.4

FIRST_GAME = """
from time import process_time
start = process_time()
import takenoko
takenoko.Game(["Alva", "Bo"])
print(process_time() - start)
"""


def takenoko_game(seed: int) -> int:
    """Play one random game, and count its decisions."""
    rng = random.Random(seed)
    game = Game(NAMES[: 2 + seed % 3], rules=("svenska", "original")[seed % 2], seed=seed)
    while not game.over:
        game.play(rng.choice(game.legal_moves()))
    return len(game.history)


def catanatron_game(seed: int) -> int:
    import catanatron  # type: ignore[import-untyped]

    players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
    game = catanatron.Game(players[: 2 + seed % 3], seed=seed + 1)  # it takes 0 for "no seed"
    game.play()
    return len(game.state.actions)


def decisions_per_second(play: Callable[[int], int], seeds: "count[int]") -> float:
    start, decisions = process_time(), 0
    while (spent := process_time() - start) < SECONDS_A_ROUND:
        decisions += play(next(seeds))
    return decisions / spent


def report_random_play() -> None:
    """No seed is played twice, so that a cache never meets a game that it has seen."""
    rival = find_spec("catanatron")
    engines = [(takenoko_game, count())] + ([(catanatron_game, count())] if rival else [])
    for play, seeds in engines:
        play(next(seeds))
    rounds = [[decisions_per_second(*engine) for engine in engines] for _ in range(ROUNDS)]
    print(f"Random play, takenoko:   {median(rates[0] for rates in rounds):8,.0f} decisions/s")
    if not rival:
        print("Install the `bench` extra to compare with catanatron.")
        return
    print(f"Random play, catanatron: {median(rates[1] for rates in rounds):8,.0f} decisions/s")
    ratios = [ours / theirs for ours, theirs in rounds]
    print(f"Ratio: {median(ratios):.2f}x ({min(ratios):.2f}-{max(ratios):.2f} in {ROUNDS} rounds)")


def report_start() -> None:
    command = [sys.executable, "-c", FIRST_GAME]
    times = [float(subprocess.check_output(command)) for _ in range(ROUNDS)]
    print(f"import takenoko and a first Game: {median(times) * 1000:.0f} ms")


def long_game(moves: int) -> Game:
    """A random game drawn out by claiming a card only when it is about to stall."""
    cards = [card for card in CARD_COPIES.elements() if DECK_OF[card] == "panda"]
    sheets = [{"hand": cards[seat::4], "eaten": dict.fromkeys(COLOURS, 10)} for seat in range(4)]
    for seed in count():
        game, rng = Game.from_position({"players": sheets, "seed": seed}), random.Random(seed)
        while not game.over and len(game.history) < moves:
            claims = [move for move in game.legal_moves() if move.verb == "claim"]
            others = [move for move in game.legal_moves() if move.verb != "claim"]
            stalling = turns_to_stalemate(game.state) <= len(sheets)
            game.play(rng.choice(claims if claims and stalling else others))
        if len(game.history) == moves:
            break
    return game


def report_loading(moves: int) -> None:
    """Each load is the first in a new process, as it is after a kernel restart."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        long_game(moves).save(path)
        script = (
            "import sys, time, takenoko; start = time.process_time(); "
            "takenoko.Game.load(sys.argv[1]); print(time.process_time() - start)"
        )
        command = [sys.executable, "-c", script, str(path)]
        times = [float(subprocess.check_output(command)) for _ in range(ROUNDS)]
    print(f"Loading a save of {moves} moves: {median(times) * 1000:.0f} ms")


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.machine()}; medians")
    report_random_play()
    report_start()
    report_loading(600)
    report_loading(6000)
