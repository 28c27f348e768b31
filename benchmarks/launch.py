"""From the `takenoko` command to a board, in JupyterLab and in app mode."""

import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory

from support.lab import Lab, browsing, serving

RUNS = 3
laps = defaultdict(list)


@contextmanager
def timing(name):
    start = time.perf_counter()
    yield
    laps[name].append(time.perf_counter() - start)


def launch(browser, folder):
    with timing("takenoko --help"):
        subprocess.run(
            [sys.executable, "-m", "takenoko", "--help"], check=True, capture_output=True
        )
    start = time.perf_counter()
    with serving(folder) as server:
        laps["The command, to a server that answers"].append(time.perf_counter() - start)
        with Lab(browser, server) as lab, timing("JupyterLab: open, Run All, a board"):
            lab.open("spela.ipynb")
            lab.run_all()
            lab.wait_for_board()
        with Lab(browser, server) as lab, timing("App mode: open, a board"):
            lab.page.goto(f"{server.url}voila/render/spela.ipynb?token={server.token}")
            lab.wait_for_board()


if __name__ == "__main__":
    with browsing() as browser:
        for _ in range(RUNS):
            with TemporaryDirectory() as folder:
                launch(browser, folder)
    for name, seconds in laps.items():
        print(f"{name:40} {median(seconds):.2f} s")
