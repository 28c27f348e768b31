"""What autosave adds to a move, and how long the form and the saved games take to open."""

import os
import time
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from table import random_game

import takenoko
from takenoko.storage.autosave import Autosave
from takenoko.storage.games import new_name
from takenoko.storage.home import home
from takenoko.ui.parts.messages import Go


def autosave(start):
    game = random_game(2, start + 50)
    game.undo(len(game.history) - start)
    saver, laps = Autosave(game), []
    for _ in range(50):
        game.redo()
        began = time.perf_counter()
        saver.save()
        laps.append(1000 * (time.perf_counter() - began))
    slow = quantiles(laps, n=20)[-1]
    print(f"Autosave at move {start}: median {median(laps):.1f} ms, 95th percentile {slow:.1f} ms")


def opening(count):
    """With this many files, all copies of one long game."""
    data, form, library = random_game(2, 600).to_bytes(), [], []
    for _ in range(count):
        home().write(new_name(), data)
    for _ in range(9):
        began = time.perf_counter()
        table = takenoko.play()
        form.append(1000 * (time.perf_counter() - began))
        table.click(Go("games"))
        library.append(1000 * (time.perf_counter() - began) - form[-1])
        table.close()
    print(f"{count} files: the form {median(form):.0f} ms, the list {median(library):.0f} ms")


if __name__ == "__main__":
    for measure, size in ((autosave, 5), (autosave, 600), (opening, 10), (opening, 1000)):
        with TemporaryDirectory() as os.environ["TAKENOKO_HOME"]:
            measure(size)
