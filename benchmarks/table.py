"""The table in a real browser, against a bare button and the usual FigureWidget board."""

import random
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from playwright.sync_api import expect

from support.lab import Lab, browsing, serving
from takenoko import Game

MOVES = 40
RUNS = 3
BOARD = ".tk-board .main-svg:first-child"

BUTTON = """
import ipywidgets
button = ipywidgets.Button(description="0")
button.on_click(lambda b: setattr(b, "description", str(int(b.description) + 1)))
button
"""
FIGURE_WIDGET = """
import math, ipywidgets, plotly.graph_objects as go
def hexagon(n):
    x, y = 1.73 * (n % 6 + n // 6 % 2 / 2), 1.5 * (n // 6)
    turns = [k * math.pi / 3 for k in range(7)]
    xs, ys = [x + math.sin(t) for t in turns], [y + math.cos(t) for t in turns]
    return go.Scatter(x=xs, y=ys, fill="toself", mode="lines")
figure = go.FigureWidget([hexagon(n) for n in range(28)], {"showlegend": False, "height": 420})
button, clicks = ipywidgets.Button(description="move"), []
def move(_):
    clicks.append(1)
    figure.data[0].fillcolor = f"rgb({len(clicks) % 256}, 0, 0)"
button.on_click(move)
ipywidgets.VBox([button, figure])
"""
# From the click to the first task after the frame that shows its result.
STOPWATCH = """([selector, options]) => {
    window.lap = new Promise((done, fail) => {
        setTimeout(() => fail(new Error("nothing was painted")), 10000);
        let start;
        for (const type of ["click", "input"]) {
            addEventListener(type, (e) => (start ??= e.timeStamp), {capture: true, once: true});
        }
        const watcher = new MutationObserver(() => {
            if (!start) return;
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
        });
        watcher.observe(document.querySelector(selector), options);
    });
}"""

DELAY = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), LATENCY); };"""


class TimedLab(Lab):
    watched = ".tk-screen", {"attributeFilter": ["data-scene"]}

    def __init__(self, *args):
        super().__init__(*args)
        self.laps, self.sizes = [], []

    def timed(self, x, y):
        self.pause_if_double(x, y)
        self.page.mouse.move(x, y)
        self.page.evaluate(STOPWATCH, self.watched)
        self.page.wait_for_timeout(random.uniform(60, 77))  # at any point of a frame
        self.frames.clear()
        self.page.mouse.click(x, y, delay=70)  # as long as a finger takes
        self.laps.append(self.page.evaluate("window.lap"))
        self.sizes.append(sum(map(len, self.frames)))

    def click(self, locator):
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        self.timed(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def click_board(self, *cells):
        self.timed(*self.point(*cells))

    def take_turn(self, move):
        if self.button("reveal").is_visible():
            self.press("reveal")
        self.make(move)


class AppLab(TimedLab):
    """The same in app mode, where opening a notebook runs it, and with some latency if asked."""

    def __init__(self, browser, server, latency=0):
        super().__init__(browser, server)
        if latency:
            self.page.add_init_script(DELAY.replace("LATENCY", str(latency)))

    def open(self, name):
        self.visit(name)

    def run_all(self):
        pass


def random_game(players, length):
    """A random game that is at least this long, from a seed that nothing was tuned on."""
    while True:
        game = Game(["Alva", "Bo", "Cim", "Dan"][:players], "original")
        while not game.over:
            game.play(random.choice(game.legal_moves()))
        if len(game.history) > length:
            return game


def seat(lab, players, start):
    """Open a table at move `start` of a random game; returns the moves that follow."""
    game = random_game(players, start + MOVES)
    rest = [step.move for step in game.history[start : start + MOVES]]
    game.undo(len(game.history) - start)
    game.save(lab.server.folder / "game.json")
    lab.run('import takenoko\ntakenoko.play(takenoko.Game.load("game.json"))')
    return rest


def click_to_paint(browser, server):
    with ExitStack() as stack:
        button, widget, *labs = (stack.enter_context(TimedLab(browser, server)) for _ in range(5))
        for lab, code, part in (
            (button, BUTTON, ".widget-button"),
            (widget, FIGURE_WIDGET, ".scatterlayer"),
        ):
            lab.write(code)
            lab.run_all()
            expect(lab.page.locator(part).first).to_be_attached()
            lab.watched = part, {"attributes": lab is widget, "childList": True, "subtree": True}
        sizes = ((2, 5), (2, 600), (4, 600))
        plans = [seat(lab, *size) for lab, size in zip(labs, sizes, strict=True)]
        for moves in zip(*plans, strict=True):
            for lab in (button, widget) * 2:
                lab.click(lab.page.locator(".widget-button"))
            for lab, move in zip(labs, moves, strict=True):
                lab.take_turn(move)
        rows = {
            "bare button": (button.laps, button.sizes),
            "FigureWidget": (widget.laps, widget.sizes),
        }
        for lab, (players, start) in zip(labs, sizes, strict=True):
            rows[f"table, {players} players, move {start}"] = lab.laps, lab.sizes
        late = labs[1]
        late.laps, late.sizes = [], []
        line = late.table.locator(".tk-timeline").bounding_box()
        for end in (0.1, 0.6) * (MOVES // 4):  # never onto the handle, which would not move
            late.timed(line["x"] + line["width"] * (end + random.uniform(0, 0.3)), line["y"] + 9)
            late.press("back")
        rows["jump or step back"] = late.laps, late.sizes
    print("Click to paint, median")
    for name, (laps, sizes) in rows.items():
        ratios = median(laps) / median(button.laps), median(widget.laps) / median(laps)
        print(
            f"  {name:28} {median(laps):5.0f} ms  {ratios[0]:.2f}x a button, {ratios[1]:.2f}x as "
            f"fast as FigureWidget; {median(sizes) / 1e3:.1f} kB, at most {max(sizes) / 1e3:.1f}"
        )


def click_in_app_mode(browser, server, latency):
    with AppLab(browser, server, latency) as button, AppLab(browser, server, latency) as lab:
        button.write(BUTTON)
        button.watched = ".widget-button", {"childList": True, "subtree": True}
        for move in seat(lab, 2, 600):
            for _ in range(2):
                button.click(button.page.locator(".widget-button"))
            lab.take_turn(move)
    ours, bare = median(lab.laps), median(button.laps)
    name = f"app mode, {latency} ms of latency"
    print(f"  {name:28} {ours:5.0f} ms  {ours / bare:.2f}x a button there")


def code_cells(path):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]


def run_all(browser, server):
    random_game(2, 300).save(server.folder / "game.json")
    ours = 'import takenoko\ntakenoko.Game.load("game.json")'
    calls = ("example", "exercises")
    course = [f"import takenoko\ntakenoko.{call}({n})" for n in (3, 6, 8) for call in calls]
    setup, first, *rest = max(map(code_cells, Path(server.folder).glob("[01]*.ipynb")), key=len)
    chapter = [f"{setup}\n{first}", *rest]  # a result to each cell
    notebooks = {
        "bare button": ([BUTTON], ".widget-button"),
        "1 board": ([ours], BOARD),
        "6 boards": ([ours] * 6, BOARD),
        "6 course boards": (course, BOARD),
        "12 boards": ([ours] * 12, BOARD),
        "6 FigureWidget boards": ([FIGURE_WIDGET] * 6, ".scatterlayer"),
        "the longest chapter": (chapter, ".jp-OutputArea-output:has(.main-svg, .tk-result)"),
        f"{len(chapter)} FigureWidget boards": ([FIGURE_WIDGET] * len(chapter), ".scatterlayer"),
    }
    seconds, megabytes = defaultdict(list), {}
    for _ in range(RUNS):
        for name, (cells, painted) in notebooks.items():
            # Tall enough for every board, since JupyterLab draws only what is in view.
            with Lab(browser, server, viewport={"width": 1366, "height": 12000}) as lab:
                lab.write(*cells)
                lab.frames.clear()
                start = time.perf_counter()
                lab.run_all()
                lab.page.wait_for_function(
                    "([part, count]) => document.querySelectorAll(part).length >= count",
                    arg=[painted, len(cells)],
                    timeout=120_000,
                )
                lab.page.evaluate("new Promise(d => requestAnimationFrame(() => setTimeout(d)))")
                seconds[name].append(time.perf_counter() - start)
                megabytes[name] = sum(map(len, lab.frames)) / 1e6
    print("Run All to painted, median")
    for name, laps in seconds.items():
        ratio = median(laps) / median(seconds["bare button"])
        print(f"  {name:28} {median(laps):5.2f} s  {ratio:.1f}x a button; {megabytes[name]:.2f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, serving(folder) as server, browsing() as browser:
        click_to_paint(browser, server)
        for latency in (0, 150):
            click_in_app_mode(browser, server, latency)
        run_all(browser, server)
