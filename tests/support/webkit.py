"""Drives WebKitGTK over WebDriver. It has Safari's engine, but no fault that only iOS has."""

import json
import os
import shutil
import signal
import subprocess
from base64 import b64decode
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from support.firefox import PATIENCE, Element, Window, until
from support.lab import free_port

DRIVER = shutil.which("WebKitWebDriver")
BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
WEBKIT = bool(DRIVER and BROWSER and shutil.which("xvfb-run"))


@contextmanager
def webkit(server, profile):
    """A window on a screen of its own, which keeps all its files in the folder `profile`."""
    profile.mkdir()
    port = free_port()
    command = ["xvfb-run", "-a", "-s", "-screen 0 1400x900x24", DRIVER, f"--port={port}"]
    env = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    with (profile / "webkit.log").open("w") as log:
        process = subprocess.Popen(
            command, env=env | {"HOME": str(profile)}, stdout=log, stderr=log, process_group=0
        )
    try:
        window = WebKitWindow(port, server)
        try:
            yield window
        finally:
            window.ask("DELETE", "")
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(30)


class WebKitWindow(Window):
    def __init__(self, port, server):
        self._port, self._session, self.server = port, "", server
        self.table = Element(self, ".tk-stay:last-child .tk")
        until(self._listens, "WebKitWebDriver")
        options = {"webkitgtk:browserOptions": {"binary": str(BROWSER), "args": ["--automation"]}}
        self._session = (
            "/" + self.ask("POST", "", capabilities={"alwaysMatch": options})["sessionId"]
        )
        self.ask("POST", "/window/rect", width=1366, height=850)

    def _listens(self):
        with suppress(ConnectionError):
            HTTPConnection("127.0.0.1", self._port).connect()
            return True
        return False

    def ask(self, method, path, **given):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        body = json.dumps(given) if method == "POST" else None
        connection.request(method, f"/session{self._session}{path}", body)
        response = connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def evaluate(self, code):
        script = f"return JSON.stringify(({code}) ?? null)"
        return json.loads(self.ask("POST", "/execute/sync", script=script, args=[]))

    def go(self, url):
        self.ask("POST", "/url", url=url)

    def _perform(self, actions):
        self.ask("POST", "/actions", actions=actions)

    def screenshot(self, path):
        path.write_bytes(b64decode(self.ask("GET", "/screenshot")))
