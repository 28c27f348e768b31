"""The memory that one learner needs: a whole game, and every chapter in a kernel of its own."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import expect

from support.lab import Lab, browsing, serving

TABLE = """
import takenoko
game = takenoko.Game(["Alva", "Bo", "Cim", "Dan"][:{players}])
takenoko.play(game)
"""
# The table follows the game, so every move is drawn, explained and saved.
PLAY = """
bot = takenoko.Bot("{level}")
while not game.over:
    game.play(bot.choose(game.view()))
print(len(game.history))
"""


def kernel(lab: Lab) -> psutil.Process:
    return psutil.Process(int(lab.python("import os; print(os.getpid())")))


def report(name: str, processes: Sequence[psutil.Process]) -> None:
    """Resident memory, which counts shared libraries in each process, so a sum is too high."""
    sizes = [process.memory_info().rss / 1e6 for process in processes]
    print(f"{name:52} {sum(sizes):5.0f} MB; the largest process {max(sizes):.0f} MB", flush=True)


def whole_game(lab: Lab, players: int, level: str) -> None:
    lab.run(TABLE.format(players=players))
    moves = int(lab.python(PLAY.format(level=level)))
    lab.wait_for_move(moves)
    report(f"Kernel after a game of {players} {level} bots, {moves} moves", [kernel(lab)])


def run_notebook(lab: Lab, path: Path) -> psutil.Process:
    lab.open(path.name)
    lab.run_all()
    expect(lab.page.locator(".tk").first).to_be_attached(timeout=120_000)
    return kernel(lab)  # answers when every cell has run


def every_chapter(lab: Lab) -> None:
    """JupyterLab keeps a kernel when its notebook is closed."""
    chapters = set(lab.server.folder.glob("[0-9][0-9]_*.ipynb"))
    kernels = [run_notebook(lab, path) for path in sorted(chapters)]
    server = kernels[0].parent()
    report("Server", [server])
    report(f"Server and {len(kernels)} kernels: start, chapters and exam", [server, *kernels])


if __name__ == "__main__":
    with TemporaryDirectory() as folder, serving(folder) as server, browsing() as browser:
        with Lab(browser, server) as lab:
            every_chapter(lab)
        for players, level in ((2, "hard"), (4, "medium")):
            with Lab(browser, server) as lab:
                whole_game(lab, players, level)
