"""Drives real JupyterLab in Chromium, for the browser tests, benchmarks and screenshots.

with serving(folder) as server, browsing() as browser, Lab(browser, server) as lab:
    lab.run("import takenoko\\ntakenoko.play()")
    lab.press("start")
"""

import json
import math
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.request import Request, urlopen

import nbformat
from playwright.sync_api import expect, sync_playwright

from takenoko.course.questions.phrasing import options
from takenoko.draw.geometry import middle

CHROMIUM = os.environ.get("TAKENOKO_CHROMIUM") or shutil.which("chromium")
CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
NOTEBOOK = "window.jupyterapp?.shell.currentWidget"
expect.set_options(timeout=30_000)


@dataclass
class Server:
    url: str  # ends in a slash
    token: str
    folder: Path  # the notebooks
    home: Path  # games and progress

    def api(self, path, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        with urlopen(Request(f"{self.url}api/{path}", None, headers, method=method)) as response:
            return json.loads(response.read() or "null")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(root, *options, prefix="/", port=None):
    """Start the `takenoko` command with all its files under `root`."""
    root, port, token = Path(root), port or free_port(), secrets.token_hex(16)
    server = Server(f"http://127.0.0.1:{port}{prefix}", token, root / "notebooks", root / "home")
    root.mkdir(parents=True, exist_ok=True)
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = os.environ | {name: str(root / name.lower()) for name in folders}
    env |= {"JUPYTER_TOKEN": token, "TAKENOKO_HOME": str(server.home)}
    env.pop("TAKENOKO_RAISE", None)  # a kernel's errors are found on the page
    command = [
        *(os.environ.get("TAKENOKO_PYTHON", sys.executable), "-m", "takenoko"),
        *("--folder", str(server.folder), "--no-browser", "--allow-root", "--port", str(port)),
        f"--ServerApp.base_url={prefix}",
        "--LabApp.expose_app_in_browser=True",
        *options,
    ]
    settings = root / "jupyter_config_dir/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "themes.jupyterlab-settings").write_text('{"adaptive-theme": true}')
    with (root / "server.log").open("w") as log:
        process = subprocess.Popen(command, env=env, cwd=root, stdout=log, stderr=log)
    try:
        for _ in range(600):
            with suppress(OSError):
                server.api("status")
                break
            assert process.poll() is None, (root / "server.log").read_text()
            time.sleep(0.1)
        yield server
    finally:
        process.terminate()
        process.wait(30)


@contextmanager
def browsing():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)


class Lab:
    """One browser window. `options` go to Playwright's context, such as `color_scheme`."""

    def __init__(self, browser, server, **options):
        self.server = server
        self.context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}} | options)
        self.page = self.context.new_page()
        self.errors, self.outside, self.frames = [], [], []
        self.last_click = math.inf, math.inf
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", self._note_request)
        self.page.on("websocket", lambda ws: ws.on("framereceived", self._note_frame))
        self.table = self.page.locator(".tk").last

    def _note_request(self, request):
        if not request.url.startswith((self.server.url, "blob:", "data:")):
            self.outside.append(request.url)

    def _note_frame(self, frame):
        self.frames.append(frame if isinstance(frame, bytes) else frame.encode())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        with suppress(OSError):
            for kernel in self.server.api("kernels"):
                self.server.api(f"kernels/{kernel['id']}", "DELETE")

    def open(self, name):
        """Open a notebook in a workspace of its own, and wait for its kernel."""
        workspace = f"lab/workspaces/{secrets.token_hex(4)}"
        self.page.goto(f"{self.server.url}{workspace}/tree/{name}?token={self.server.token}")
        self.wait_for_kernel()

    def wait_for_kernel(self):
        # The toolbar says "idle" too early, and a cell that is run then is dropped.
        kernel = f"{NOTEBOOK}?.sessionContext?.session?.kernel"
        ready = f"{kernel}?.connectionStatus === 'connected' && {kernel}.status === 'idle'"
        self.page.wait_for_function(f"() => {ready}", timeout=90_000)
        self.page.evaluate(f"() => {kernel}.info")

    def write(self, *cells):
        """Open a new notebook with these code cells."""
        self.open(self._written(cells))

    def show(self, *cells):
        """Run these cells in app mode, which is quicker to open than JupyterLab."""
        self.visit(self._written(cells))
        self.wait_for_board()

    def _written(self, cells):
        kernel = {"name": "python3", "display_name": "Python 3"}
        cells = list(map(nbformat.v4.new_code_cell, cells))
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        name = f"{secrets.token_hex(4)}.ipynb"
        nbformat.write(notebook, self.server.folder / name)
        return name

    def command(self, name):
        self.page.evaluate("name => window.jupyterapp.commands.execute(name).then(() => 0)", name)

    def close_side_bar(self):
        if self.page.locator("#filebrowser").is_visible():
            self.command("application:toggle-left-area")

    def run_all(self):
        self.command("notebook:run-all-cells")

    def run(self, *cells):
        """Run these cells in a new notebook, and wait for the last board."""
        self.write(*cells)
        self.run_all()
        self.wait_for_board()

    def rerun(self):
        """Run all again, and wait until the last board has been replaced."""
        self.table.evaluate("table => { table.dataset.old = true }")
        self.run_all()
        expect(self.page.locator(".tk:not([data-old]) .main-svg").first).to_be_attached()

    def wait_for_board(self):
        expect(self.table.locator(".tk-board .main-svg").first).to_be_attached()
        self.table.evaluate("table => table.scrollIntoView({block: 'nearest'})")

    def python(self, code):
        """Run code in the notebook's kernel, outside any cell; returns what it prints."""
        return self.page.evaluate(
            f"""async code => {{
                const future = {NOTEBOOK}.sessionContext.session.kernel.requestExecute({{code}});
                let printed = "";
                future.onIOPub = ({{content}}) => printed += content.text ?? "";
                const {{content}} = await future.done;
                if (content.status !== "ok") throw new Error(content.evalue);
                return printed;
            }}""",
            code,
        )

    def button(self, name):
        return self.table.locator(f".tk-do-{name}")

    @contextmanager
    def answered(self):
        """Wait until the table has drawn its answer to what is done inside."""
        screen = self.table.locator(".tk-screen").first
        expect(screen).to_have_attribute("data-scene", re.compile("."))  # a new one is drawn first
        before = screen.get_attribute("data-scene")
        yield
        expect(screen).not_to_have_attribute("data-scene", before)

    def pause_if_double(self, x, y):
        """The table takes a second click on the same spot within 300 ms for half a double-click."""
        if math.dist((x, y), self.last_click) < 20:
            self.page.wait_for_timeout(320)
        self.last_click = x, y

    def click(self, locator):
        locator.scroll_into_view_if_needed()
        while not (box := locator.bounding_box()):  # a new button is hidden until it is marked
            locator.wait_for()
        self.pause_if_double(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        with self.answered():
            locator.click()

    def press(self, name):
        self.click(self.button(name))

    def link(self, name):
        return self.table.get_by_role("button", name=name).first

    def follow(self, name):
        self.click(self.link(name))

    def point(self, *cells):
        """The pixel at the middle of a cell, or of the edge between two."""
        return self.table.locator(".tk-layer").evaluate(
            """(layer, [x, y]) => {
                layer.scrollIntoView({block: "nearest"});
                const point = new DOMPoint(x, -y).matrixTransform(layer.getScreenCTM());
                return [point.x, point.y];
            }""",
            middle(cells),
        )

    def click_board(self, *cells):
        self.pause_if_double(*self.point(*cells))
        with self.answered():
            self.page.mouse.click(*self.last_click)

    def piece(self, sprite):
        return self.table.locator(f":is(.tk-tray, .tk-hand) button:has(.tk-art-{sprite})").first

    def make(self, move):
        """Make a move by clicking, the way a player would."""
        verb, piece = move.verb, move.piece
        if verb != "lay" and self.button("keep").is_visible():
            self.press("keep")
        if verb in ("panda", "gardener", "card", "lay", "chip"):
            if self.button(verb).get_attribute("data-state") != "active":
                self.press(verb)
        elif verb in ("roll", "skip", "draw", "channel", "end"):
            self.press(verb)
        sprites = {"card": f"back-{piece}", "claim": f"card-{piece}", "place": f"drawn-{piece}"}
        if piece:
            self.click(self.piece(sprites.get(verb, piece).replace("/", "-")))
        if move.chip:
            self.click(self.piece(move.chip))
        if move.cells:
            self.click_board(*move.cells)
        if verb == "end" and self.button("end-anyway").is_visible():
            self.press("end-anyway")

    def answer(self, question, answer):
        """Answer a question of the course."""
        if question.is_marked:
            for cell in answer:
                self.click_board(cell)
            self.press("course-submit")
        else:
            answers, label = self.table.locator(".tk-answers"), options(question)[answer]
            self.click(answers.get_by_role("button", name=label, exact=True))

    def wait_for_move(self, number):
        expect(self.table.locator(".tk-timeline")).to_have_attribute("max", str(number))

    def text(self, panel):
        return self.table.locator(f".tk-{panel}").first.inner_text()

    def visit(self, name):
        """Open a notebook in app mode."""
        self.page.goto(f"{self.server.url}voila/render/{name}?token={self.server.token}")

    def screenshot(self, path):
        self.page.wait_for_timeout(300)  # pictures are decoded after the first paint
        self.page.screenshot(path=path)
