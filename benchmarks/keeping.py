"""What autosave adds to a move, early and late in a game."""

import os
import time
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from table import random_game

from takenoko.storage.games import Keeper


def autosave(start):
    game = random_game(2, start + 50)
    game.undo(len(game.history) - start)
    keeper, laps = Keeper(game), []
    for _ in range(50):
        game.redo()
        began = time.perf_counter()
        keeper.keep()
        laps.append(1000 * (time.perf_counter() - began))
    slow = quantiles(laps, n=20)[-1]
    print(f"Autosave at move {start}: median {median(laps):.1f} ms, 95th percentile {slow:.1f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["TAKENOKO_HOME"]:
        autosave(5)
        autosave(600)
