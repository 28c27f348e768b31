"""The site in a real browser, against stock JupyterLite with one bare button.

Each tap is timed from the click to the paint. To run only some parts, name them: start, menu, game.
"""

import gzip
import json
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cache
from math import ceil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Lock
from types import SimpleNamespace
from urllib.parse import urlencode

import psutil
from playwright.sync_api import sync_playwright

from support.hosting import STALLS, Handler, Visitor, built, hosting
from support.lab import CHROMIUM, CHROMIUM_FLAGS
from support.lite import wait_until_kept
from takenoko import Bot, Game
from takenoko.explain.catalogue import catalogue
from web import distribution, jupyter, node, wheels

say = catalogue("sv").say

CHUNK = 16_384
BUTTON = "import ipywidgets; ipywidgets.Button(description='bare')"
LIVE = "[data-stage=live] .tk-board .main-svg"
KEPT = "html[data-offline~=live]"
PAGES = "course", "play", "companion", "sandbox", "rules", "teacher", "pupil", "night"
MENU = [f"site-page.{name}" for name in PAGES]
QUESTION = "får pandan hoppa över ett hål?"
READING = 5  # seconds that a visitor spends on the first screen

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
# From the next click or typing to the first task after the frame in which DONE holds, in ms.
LAP = """() => {
    const screen = () => document.querySelector("#widget [data-scene]");
    const [before, stop] = [screen(), new AbortController()];
    const has = (selector) => document.querySelector(selector);
    let start;
    const note = ({timeStamp}) => (start = timeStamp);
    for (const type of ["click", "input"]) {
        addEventListener(type, note, {capture: true, signal: stop.signal});
    }
    window.lap = new Promise((resolve) => {
        const look = () => start && (DONE) ? setTimeout(() => resolve(performance.now() - start))
            : requestAnimationFrame(look);
        look();
    }).finally(() => stop.abort());
}"""
IN_PYODIDE = """async ([root, code]) => {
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


def lap(visitor, done, act, *arguments):
    visitor.page.evaluate(LAP.replace("DONE", done))
    act(*arguments)
    return visitor.page.evaluate("lap")


def spread(name, laps):
    yield f"{name}, median of {len(laps)}, ms", median(laps)
    yield "  the longest, ms", max(laps)


def first_visits(playwright, site, stock):
    with visiting(playwright, stock, line := Line()) as visitor:
        address = f"repl/index.html?{urlencode({'kernel': 'python', 'code': BUTTON})}"
        bare = seconds_to(visitor, address, "button.jupyter-button")
        yield from {"Stock JupyterLite, a bare button, s": bare, "  MB": line.sent / 1e6}.items()
    with visiting(playwright, site, line := Line()) as visitor:
        yield "First visit, to live, s", (first := seconds_to(visitor, "index.html", LIVE))
        yield "  as a share of stock JupyterLite's time", first / bare
        yield "  MB until live", line.sent / 1e6
        wait_until_kept(visitor)
        yield "  MB until the game and the chapters work offline", line.sent / 1e6
        yield "Second visit, to live, s", seconds_to(visitor, "index.html", LIVE)
    with visiting(playwright, site, Line(mbit=5)) as visitor:
        yield "First visit at 5 Mbit/s, to live, s", seconds_to(visitor, "index.html", LIVE)
        yield "  until the game works offline, s", visitor.page.evaluate(APPEARS, KEPT)
        paint = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"
        yield "  to the picture and the first words, s", visitor.page.evaluate(paint)


def memory(visitor, when):
    devtools = visitor.context.new_cdp_session(visitor.page)
    devtools.send("HeapProfiler.collectGarbage")
    children = psutil.Process().children(recursive=True)
    tabs = (each for each in children if "--type=renderer" in " ".join(each.cmdline()))
    rss, shared = max((info.rss, info.shared) for info in map(psutil.Process.memory_info, tabs))
    yield f"The tab's own memory {when}, MB", (rss - shared) / 1e6
    yield "  the page's JavaScript, MB", devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
    yield "  DOM nodes", devtools.send("Memory.getDOMCounters")["nodes"]


def the_menu(visitor):
    def tour():
        for name in MENU:
            yield lap(visitor, "screen() && screen() !== before", visitor.choose, say(name))

    visitor.open("index.html")
    visitor.page.wait_for_timeout(1000 * READING)
    yield from spread("A first tap on a menu item", [*tour()])
    visitor.choose(say("site-page.rules"))
    field = visitor.table.get_by_role("textbox")
    yield "A first question, ms", lap(visitor, "has('.tk-ruling')", field.fill, QUESTION)
    reading = "has('[data-shows=reading]')"
    yield "To a reading page, ms", lap(visitor, reading, visitor.choose, say("site-read"))
    yield "  and back, ms", lap(visitor, f"!{reading}", visitor.choose, say("site-page.rules"))
    yield from memory(visitor, "after one visit to each page")
    laps = [each for _ in range(ceil(100 / len(MENU))) for each in tour()]
    yield from spread("A later tap", laps)
    yield from memory(visitor, "after those")


def a_game(visitor):
    """A whole game against `hard`, by clicking, with a tip in every third round and a review."""
    game = Game(["Alva", "Bo"], seed=7)
    game.computers = {1: Bot("hard", seed=1)}
    seats, own, tips = (Bot("medium", seed=0), game.computers[1]), [], {}
    visitor.open("play.html")
    visitor.upload(game.to_bytes())
    visitor.press("menu")
    visitor.table.get_by_label("Datorns takt").select_option(label="Snabb")
    visitor.press("menu")
    visitor.page.evaluate(STOPWATCH)
    while not game.over:
        move, round_ = seats[game.state.current].choose(game.view()), game.state.round
        if game.state.current == 0:
            visitor.wait_for_move(len(game.history))
            if round_ % 3 == 0 and move.verb != "roll" and round_ not in tips:
                tips[round_] = lap(visitor, "has('.tk-plan')", visitor.press, "tip")
                visitor.press("tip")
            visitor.make(move)
            own.append(str(len(game.history) + 1))
        game.play(move)
    visitor.wait_for_move(len(game.history))
    clicked, painted = visitor.page.evaluate("[clicked, painted]")
    yield from spread("A move", [painted[n] - clicked[n] for n in own if n in painted])
    yield from spread("A tip", [*tips.values()])
    visitor.page.evaluate(STALLS)
    yield "The review, ms", lap(visitor, "has('.tk-news .tk-links')", visitor.press, "review")
    yield "  the longest that the page stood still, ms", visitor.page.evaluate("stall")
    yield from memory(visitor, "after a whole game")
    turns = visitor.page.evaluate(IN_PYODIDE, [visitor.server.url, THINKING])
    yield from spread("A `hard` turn's thinking", [1000 * seconds for seconds in turns])


def figures(playwright, site, parts, scratch):
    if "start" in parts:
        yield from first_visits(playwright, site, stock_jupyterlite(scratch / "stock"))
    # A browser that is driven keeps a copy of all that a service worker fetches.
    with visiting(playwright, site, Line(), service_workers="block") as visitor:
        if "menu" in parts:
            yield from the_menu(visitor)
        if "game" in parts:
            yield from a_game(visitor)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site, parts = built(Path(scratch) / "site"), sys.argv[1:] or ["start", "menu", "game"]
        for name, value in figures(playwright, site, parts, Path(scratch)):
            print(f"{name:60} {value:9.2f}", flush=True)
