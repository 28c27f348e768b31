"""The site in a real browser, against stock JupyterLite with one bare button."""

import gzip
import json
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Lock
from types import SimpleNamespace
from urllib.parse import urlencode

import psutil
from playwright.sync_api import sync_playwright

from support.hosting import Handler, Visitor, built, hosting
from support.lab import CHROMIUM, CHROMIUM_FLAGS
from takenoko import Bot, Game
from web import distribution, jupyter, node, wheels

RUNS = int(sys.argv[1]) if sys.argv[1:] else 3
CHUNK = 16_384
BUTTON = "import ipywidgets; ipywidgets.Button(description='bare')"
LIVE = "[data-stage=live] .tk-board .main-svg"

# The time of the first frame in which something is there, counted from the start of the visit.
APPEARS = """selector => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`No ${selector} in: ${document.body.innerText}`)), 120000);
    const look = () => document.querySelector(selector) ? resolve(performance.now() / 1000)
        : requestAnimationFrame(look);
    look();
})"""
# Notes each click, and the first task after the frame that shows each move.
STOPWATCH = """() => {
    const timeline = document.querySelector(".tk-timeline");
    Object.assign(window, {clicked: {}, painted: {}});
    const note = ({timeStamp}) => (clicked[Number(timeline.max) + 1] = timeStamp);
    addEventListener("click", note, true);
    new MutationObserver(() => {
        const number = timeline.max;
        requestAnimationFrame(() => setTimeout(() => (painted[number] ??= performance.now())));
    }).observe(timeline, {attributeFilter: ["max"]});
}"""
HARD_TURNS = """async ([root, code]) => {
    const pyodide = await (await import(`${root}pyodide/takenoko.js`)).loadPyodide({});
    await pyodide.loadPackage("takenoko-notebook");
    return pyodide.runPython(code).toJs();
}"""
THINKING = """
import collections, time, takenoko
game, bot, turns = takenoko.Game(2, seed=7), takenoko.Bot("hard", seed=1), collections.Counter()
while not game.over:
    start = time.perf_counter()
    move = bot.choose(game.view())
    turns[game.state.round, game.state.current] += time.perf_counter() - start
    game.play(move)
list(turns.values())
"""


class Line:
    """All connections share it. It has no delay, and only a rate if it is given one."""

    def __init__(self, mbit=None):
        self.mbit, self.sent, self._lock, self._free = mbit, 0, Lock(), 0.0

    def carry(self, size):
        with self._lock:
            self.sent += size
            if self.mbit:
                self._free = max(self._free, time.perf_counter() - 0.02) + size * 8e-6 / self.mbit
                time.sleep(max(0, self._free - time.perf_counter()))


@cache
def packed(path):
    return gzip.compress(path.read_bytes(), 6)


@contextmanager
def serving(folder, line):
    """With gzip and with answers of "not modified", as GitHub Pages has."""

    class Gzipping(Handler):
        def do_GET(self):
            path = Path(self.translate_path(self.path))
            if not path.is_file() or "If-Modified-Since" in self.headers:
                return super().do_GET()
            data = packed(path)
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Last-Modified", self.date_time_string(path.stat().st_mtime))
            self.end_headers()
            for start in range(0, len(data), CHUNK):
                line.carry(len(chunk := data[start : start + CHUNK]))
                self.wfile.write(chunk)
            return None

    for path in filter(Path.is_file, folder.rglob("*")):
        packed(path)
    with hosting(folder, Gzipping) as hosted:
        yield hosted


@contextmanager
def visiting(playwright, folder, line, **options):
    """A new browser with an empty profile on disk, since a private window caches little."""
    with serving(folder, line) as site, TemporaryDirectory() as profile:

        def new_context(**given):
            how = {"executable_path": CHROMIUM, "args": CHROMIUM_FLAGS}
            return playwright.chromium.launch_persistent_context(profile, **how, **given)

        with Visitor(SimpleNamespace(new_context=new_context), site, **options) as visitor:
            yield visitor


def seconds_to(visitor, address, selector):
    visitor.page.goto(visitor.server.url + address, wait_until="commit")
    return visitor.page.evaluate(APPEARS, selector)


def stock_jupyterlite(folder):
    """Its lightest app, on Pyodide and wheels as they are published, but from the same server."""
    core = shutil.copytree(node.modules() / "pyodide", folder / "static" / "pyodide")
    distribution.publish(wheels.pinned(), core)
    extensions = (
        jupyter.kernel_extension(),
        jupyter.installed("@jupyter-widgets/jupyterlab-manager"),
    )
    options = {"apps": ["repl"], "ignore_sys_prefix": True}
    options["federated_extensions"] = list(map(str, extensions))
    (folder / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": options}))
    kernel = {"disablePyPIFallback": True, "pyodideUrl": "./static/pyodide/pyodide.mjs"}
    settings = {"litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel}}
    (folder / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": settings}))
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    shutil.copytree(core, folder / "_output" / "static" / "pyodide", dirs_exist_ok=True)
    return folder / "_output"


def one_run(playwright, site, stock):
    with visiting(playwright, stock, line := Line()) as visitor:
        address = f"repl/index.html?{urlencode({'kernel': 'python', 'code': BUTTON})}"
        bare = seconds_to(visitor, address, "button.jupyter-button")
        yield from {"Stock JupyterLite, a bare button, s": bare, "  MB": line.sent / 1e6}.items()
    with visiting(playwright, site, line := Line()) as visitor:
        yield "First visit, to live, s", (first := seconds_to(visitor, "index.html", LIVE))
        yield "  MB until live", line.sent / 1e6
        yield "  as a share of stock JupyterLite's time", first / bare
        visitor.page.wait_for_selector("html[data-offline]", timeout=300_000)
        yield "  MB until all is kept for use offline", line.sent / 1e6
        yield "Second visit, to live, s", seconds_to(visitor, "index.html", LIVE)
    with visiting(playwright, site, Line(mbit=20)) as visitor:
        yield "First visit at 20 Mbit/s, to live, s", seconds_to(visitor, "index.html", LIVE)
        paint = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"
        yield "  to the picture and the first words, s", visitor.page.evaluate(paint)


def memory(when):
    children = psutil.Process().children(recursive=True)
    tabs = (each for each in children if "--type=renderer" in " ".join(each.cmdline()))
    rss, shared = max((info.rss, info.shared) for info in map(psutil.Process.memory_info, tabs))
    yield f"The tab's own memory {when}, MB", (rss - shared) / 1e6
    yield "  with what all tabs share, such as Chromium's code", rss / 1e6


def a_game(playwright, site):
    """A whole game against `hard`, by clicking."""
    game = Game(["Alva", "Bo"], seed=7)
    game.computers = {1: Bot("hard", seed=1)}
    seats, own = (Bot("medium", seed=0), game.computers[1]), []
    # A browser that is driven keeps a copy of all that is fetched, which would be the whole site.
    with visiting(playwright, site, Line(), service_workers="block") as visitor:
        visitor.open("play.html")
        yield from memory("when live")
        visitor.upload(game.to_bytes())
        visitor.press("menu")
        visitor.table.get_by_label("Datorns takt").select_option(label="Snabb")
        visitor.press("menu")
        visitor.page.evaluate(STOPWATCH)
        while not game.over:
            move = seats[game.state.current].choose(game.view())
            if game.state.current == 0:
                visitor.wait_for_move(len(game.history))
                visitor.make(move)
                own.append(str(len(game.history) + 1))
            game.play(move)
        visitor.wait_for_move(len(game.history))
        yield from memory("after a whole game")
        clicked, painted = visitor.page.evaluate("[clicked, painted]")
        laps = sorted(painted[number] - clicked[number] for number in own if number in painted)
        yield f"A move, click to paint, median of {len(laps)}, ms", median(laps)
        yield "  95th percentile, ms", laps[len(laps) * 95 // 100]
        turns = visitor.page.evaluate(HARD_TURNS, [visitor.server.url, THINKING])
        yield f"A `hard` turn's thinking, median of {len(turns)}, ms", 1000 * median(turns)
        yield "  the longest, ms", 1000 * max(turns)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = built(Path(scratch) / "site")
        stock = stock_jupyterlite(Path(scratch) / "stock")
        runs = [dict(one_run(playwright, site, stock)) for _ in range(RUNS)]
        for name in runs[0]:
            print(f"{name:52} {median(run[name] for run in runs):7.2f}", flush=True)
        for name, value in a_game(playwright, site):
            print(f"{name:52} {value:7.0f}", flush=True)
