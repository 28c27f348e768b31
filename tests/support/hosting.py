"""Builds the site, and serves it as the plainest of file servers would: under a path."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import expect

from support import ROOT
from support.lab import Lab
from takenoko import Bot, Game

PREFIX = "/someone/takenoko/"
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
KEPT = """() => new Promise((resolve) => {
    indexedDB.open("takenoko").onsuccess = ({target: {result: database}}) => {
        database.transaction("files").objectStore("files").getAll().onsuccess = ({target}) => {
            const text = (data) => new TextDecoder().decode(data);
            resolve(Object.fromEntries(target.result.map(({name, data}) => [name, text(data)])));
            database.close();
        };
    };
})"""
# The longest time that the page has gone without running a timer.
STALLS = """() => {
    let last = performance.now();
    window.stall = 0;
    setInterval(() => {
        window.stall = Math.max(window.stall, performance.now() - last);
        last = performance.now();
    }, 10);
}"""


def against_the_computer(position=None):
    game = Game.from_position(position or {})
    game.computers[1] = Bot("easy")
    return game


def built(folder):
    """The site in TAKENOKO_BUILT_SITE, or else a new build in this folder."""
    if given := os.environ.get("TAKENOKO_BUILT_SITE"):
        return Path(given).resolve()
    subprocess.run([sys.executable, "-m", "web", folder], cwd=ROOT, check=True)
    return folder


@dataclass
class Hosted:
    folder: Path
    url: str = ""  # ends in a slash
    asked: list = field(default_factory=list)  # every path, by pages and by workers alike
    lost: str | None = None  # it hangs up on any path that holds this


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, hosted, *args):
        self.hosted = hosted
        super().__init__(*args, directory=hosted.folder)

    def do_GET(self):
        if self.hosted.lost is None or self.hosted.lost not in self.path:
            super().do_GET()

    def translate_path(self, path):
        self.hosted.asked.append(path.removeprefix(PREFIX).partition("?")[0])
        inside = path.removeprefix(PREFIX) if path.startswith(PREFIX) else "outside-the-prefix"
        return super().translate_path(f"/{inside}")

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder, handler=Handler):
    hosted = Hosted(folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, hosted)) as server:
        hosted.url = f"http://127.0.0.1:{server.server_port}{PREFIX}"
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield hosted
        finally:
            server.shutdown()


class Visitor(Lab):
    """A browser window on the site, with storage of its own."""

    def __init__(self, browser, server, **options):
        super().__init__(browser, server, **{"locale": "sv-SE"} | options)

    def __exit__(self, *_):
        self.context.close()

    def visit(self, name):
        self.page.goto(self.server.url + name)

    def open(self, name):
        self.visit(name)
        self.wait_until("live")

    def choose(self, name):
        """An item of the site's menu."""
        link = self.page.locator("#menu").get_by_role("link", name=name, exact=True)
        if not link.is_visible():
            self.page.locator("[popovertarget=more]").click()
        link.click()

    def expect_at(self, address):
        """`address` is a regular expression, from the site's root."""
        expect(self.page).to_have_url(re.compile(f"^{re.escape(self.server.url)}{address}$"))

    def reload(self):
        self.page.reload()
        self.wait_until("live")

    def wait_until(self, stage):
        """Wait for a live page to be done with starting, which must end in this way."""
        done = self.page.locator("[data-stage=live], [data-stage^=failed]")
        done.wait_for(timeout=120_000)
        assert done.get_attribute("data-stage") == stage, self.page.text_content("#details")

    def in_worker_first(self, code):
        """Have the page's worker run this before its own script."""

        def prefixed(route):
            route.fulfill(response=(response := route.fetch()), body=code + response.text())

        self.context.route(re.compile("live/worker.js"), prefixed)

    def go_offline(self):
        self.server.lost = ""
        self.context.new_cdp_session(self.page).send("Network.clearBrowserCache")

    def another_tab(self):
        tab = copy(self)
        tab.page = self.context.new_page()
        tab.table = tab.page.locator(".tk").last
        return tab

    def upload(self, data):
        file = {"name": "file.json", "mimeType": "application/json", "buffer": data}
        with self.answered():
            self.table.locator(".tk-screen > input[type=file]").set_input_files(file)

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path().read_bytes()
