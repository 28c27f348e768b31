"""Prints what a cell's result costs in time and bytes. Run it as `python benchmarks/stills.py`.

Times are processor time. Every garden comes from a fresh random game and is drawn once.
"""

import json
import platform
import random
from collections.abc import Iterator
from itertools import count, islice
from statistics import median
from time import process_time

from takenoko import Game
from takenoko.draw.overlay import overlay_of
from takenoko.draw.picture import picture_of
from takenoko.draw.still import still
from takenoko.draw.tray import tray_of
from takenoko.results import bundle

GARDENS = 100
SIZES = {"A small garden": 5, "A full garden": 27}


def games(plots: int) -> Iterator[Game]:
    """Random games, each stopped at the move that lays its last plot."""
    for seed in count():
        game, rng = Game(2 + seed % 3, seed=seed), random.Random(seed)
        while not game.over:
            move = rng.choice(game.legal_moves())
            if move.verb == "place" and len(game.state.garden.land.plots) == plots - 1:
                yield game.after(move)
                break
            game.play(move)


def still_ms(game: Game) -> float:
    """From the state and its last step to the SVG."""
    start, state, steps = process_time(), game.state, game.history[-1:]
    overlay = overlay_of(steps, steps[0].events)
    still(picture_of(state, overlay, tray_of(state, state.current, steps)))
    return (process_time() - start) * 1000


def output(game: Game) -> tuple[float, float]:
    """The milliseconds to a cell's whole output, and its kilobytes in a notebook."""
    start = process_time()
    forms = bundle(game.result())
    spent = process_time() - start
    return spent * 1000, len(json.dumps(forms, ensure_ascii=False).encode()) / 1000


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.machine()}; {GARDENS} gardens each")
    print(f"The first result in a process: {output(next(games(1)))[0]:.0f} ms")
    for name, plots in SIZES.items():
        fresh = games(plots)
        stills = [still_ms(game) for game in islice(fresh, GARDENS)]
        times, sizes = zip(*map(output, islice(fresh, GARDENS)), strict=True)
        print(f"{name} ({plots} plots)")
        print(f"  still picture: median {median(stills):.1f} ms, at most {max(stills):.1f}")
        print(f"  whole output:  median {median(times):.1f} ms, at most {max(times):.1f}")
        print(f"  stored:        median {median(sizes):.0f} kB, at most {max(sizes):.0f}")
