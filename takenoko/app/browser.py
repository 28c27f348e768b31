"""Opens the browser on Linux without Jupyter's redirect file, and without showing the token.

A browser in a snap, or outside WSL or a Chromebook's container, cannot read that file. Its command
line, which every user of the machine can read, gets a ticket instead. Being good only once would
not stop a user who is faster than the browser, so the connection's owner is checked too.
"""

# mypy: allow-untyped-calls

import os
import secrets
import sys
import time
import webbrowser
from pathlib import Path
from threading import Thread
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado.httputil import url_concat

ROUTE = "takenoko-open"
TICKET_SECONDS = 120  # a snap's first start is slow
LOOPBACK = {"localhost", "127.0.0.1", "::1"}
ROOT = 0  # who can read the token anyway, and relays the connections of Windows into WSL


class Ticket:
    def __init__(self) -> None:
        self.key = secrets.token_urlsafe()
        self._expires = time.monotonic() + TICKET_SECONDS

    def spend(self, key: str) -> bool:
        if not secrets.compare_digest(key.encode(), self.key.encode()):
            return False
        expires, self._expires = self._expires, 0
        return time.monotonic() < expires


def owners(from_port: int, to_port: int) -> set[int]:
    """Who has connected between these ports. Nobody, if it was done from outside this Linux."""
    tables = (table.read_text().splitlines()[1:] for table in Path("/proc/net").glob("tcp*"))
    return {
        int(user)
        for table in tables
        for _, local, remote, _, _, _, _, user, *_ in map(str.split, table)
        if local.endswith(f":{from_port:04X}") and remote.endswith(f":{to_port:04X}")
    }


class TicketHandler(JupyterHandler):
    def initialize(self, server: ServerApp, ticket: Ticket) -> None:
        self.server, self.ticket = server, ticket

    @allow_unauthenticated
    def get(self) -> None:
        """Without the token, the first page asks for it, unless the browser is logged in."""
        page, token = self.server.default_url, self.server.identity_provider.token
        if self.ticket.spend(self.get_argument("key", "")) and self._is_from_user() and token:
            page = url_concat(page, {"token": token})
        self.redirect(page)

    def _is_from_user(self) -> bool:
        connection: Any = self.request.connection
        others = owners(connection.context.address[1], self.server.port) - {os.getuid(), ROOT}
        if others:
            self.log.warning("Refused user %s, who had the address meant for your browser", others)
        return not others


def open_by_ticket(server: ServerApp) -> None:
    """Take over from a server that would open its redirect file once it has started."""
    by_file = server.open_browser and server.use_redirect_file and not server.sock
    if not (by_file and sys.platform == "linux" and server.ip in LOOPBACK):
        return
    server.open_browser, ticket = False, Ticket()
    route = server.base_url + ROUTE, TicketHandler, {"server": server, "ticket": ticket}
    server.web_app.add_handlers(".*", [route])

    def browse() -> None:
        address = f"{server.connection_url}{ROUTE}?key={ticket.key}"
        try:
            webbrowser.get(server.browser or None).open(address, server.webbrowser_open_new)
        except webbrowser.Error as error:
            server.log.warning("No browser was found (%s). Open %s", error, server.public_url)

    server.io_loop.add_callback(Thread(target=browse, daemon=True).start)
