"""Drives a stock Firefox over WebDriver BiDi, since Playwright needs a build of its own."""

import json
import os
import shutil
import socketserver
import subprocess
import threading
import time
from base64 import b64decode
from contextlib import closing, contextmanager
from itertools import count

from websocket import create_connection

from support.lab import Lab
from takenoko.draw.geometry import middle

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
PATIENCE = 90  # seconds

# Remote control turns most of Firefox's own requests off. These are the rest.
QUIET = {
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


def until(ask, what):
    deadline = time.monotonic() + PATIENCE
    while not (answer := ask()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.03)
    return answer


@contextmanager
def _dead_end(requests):
    """The preferences for a proxy that notes each request to the outside, and passes none on."""

    class Note(socketserver.StreamRequestHandler):
        def handle(self):
            requests.append(self.rfile.readline().decode().strip())

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Note) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        host, port = proxy.server_address
        address = {"http": host, "http_port": port, "ssl": host, "ssl_port": port}
        settings = address | {"type": 1, "failover_direct": False, "allow_bypass": False}
        try:
            yield {f"network.proxy.{name}": value for name, value in settings.items()}
        finally:
            proxy.shutdown()


@contextmanager
def firefox(server, profile):
    """A window of a Firefox that keeps all its files in the folder `profile`."""
    outside = []
    with _dead_end(outside) as proxy:
        profile.mkdir()
        pairs = (json.dumps(pair)[1:-1] for pair in (QUIET | proxy).items())
        (profile / "user.js").write_text("".join(f"user_pref({pair});\n" for pair in pairs))
        command = [FIREFOX, "--headless", "--no-remote", "--profile", profile]
        # Without this variable a released Firefox ignores `services.settings.server`.
        env = os.environ | {"HOME": str(profile), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        with (profile / "firefox.log").open("w") as log:
            process = subprocess.Popen(
                [*command, "--remote-debugging-port=0"], env=env, stdout=log, stderr=log
            )
        try:
            note = profile / "WebDriverBiDiServer.json"
            address = json.loads(until(lambda: note.exists() and note.read_text(), "Firefox"))
            url = "ws://{ws_host}:{ws_port}/session".format(**address)
            with closing(create_connection(url, PATIENCE, suppress_origin=True)) as socket:
                yield Window(socket, server, outside)
        finally:
            process.terminate()
            process.wait(30)


class Element:
    """The little of Playwright's locator that `Lab.make` asks for."""

    def __init__(self, window, selector):
        self.window, self.selector, self.first = window, selector, self

    def locator(self, selector):
        return Element(self.window, f"{self.selector} {selector}")

    def evaluate(self, function):
        """None if there is no such element."""
        node = f"document.querySelector({json.dumps(self.selector)})"
        return self.window.evaluate(f"(node => node && ({function})(node))({node})")

    def is_visible(self):
        return self.evaluate("node => node.checkVisibility({visibilityProperty: true})")

    def get_attribute(self, name):
        return self.evaluate(f"node => node.getAttribute({name!r})")

    def inner_text(self):
        return self.evaluate("node => node.innerText")


class Window(Lab):
    """Makes moves as `Lab` does, with the pointer, on a page that has one table."""

    def __init__(self, socket, server, outside):
        self._socket, self._ids = socket, count()
        self.server, self.outside, self.errors = server, outside, []
        self.table = Element(self, ".tk")
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        self.resize(1366, 768)

    def _ask(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv())).get("id") != number:
            if reply["params"]["level"] == "error":  # thrown, or written to the console
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def evaluate(self, code):
        code = f"JSON.stringify(({code}) ?? null)"
        reply = self._ask("script.evaluate", expression=code, target=self._tab, awaitPromise=False)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", viewport=viewport, **self._tab)

    def visit(self, name):
        self.go(f"{self.server.url}voila/render/{name}?token={self.server.token}")

    def go(self, url):
        self._ask("browsingContext.navigate", url=url, wait="interactive", **self._tab)

    def wait_for(self, selector):
        until(lambda: self.table.locator(selector).evaluate("() => true"), selector)

    def wait_for_move(self, number):
        self.wait_for(f'.tk-timeline[max="{number}"]')

    def _perform(self, actions):
        self._ask("input.performActions", actions=actions, **self._tab)

    def _click_at(self, x, y):
        time.sleep(0.32)  # or it may be taken for half a double-click
        screen = self.table.locator(".tk-screen")
        before = screen.get_attribute("data-scene")
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._perform([mouse])
        until(lambda: screen.get_attribute("data-scene") != before, f"an answer at {x}, {y}")

    def click(self, element):
        until(element.is_visible, element.selector)
        element.evaluate("node => node.scrollIntoView({block: 'nearest'})")
        box = element.evaluate("node => node.getBoundingClientRect()")
        self._click_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def click_board(self, *cells):
        x, y = middle(cells)
        pixel = f"layer => new DOMPoint({x}, {-y}).matrixTransform(layer.getScreenCTM())"
        point = self.table.locator(".tk-layer").evaluate(pixel)
        self._click_at(point["x"], point["y"])

    def screenshot(self, path):
        time.sleep(1)  # pictures are decoded after the first paint
        path.write_bytes(
            b64decode(self._ask("browsingContext.captureScreenshot", **self._tab)["data"])
        )
