"""A stage at which the learner works, so that files pass to and from the browser."""

import time
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from ipywidgets import Widget

from ..game import Game
from .stage import Stage
from .transfer import Transfer

# Seconds. The kernel sends from another thread, which any work here would hold up.
HEAD_START = 0.001


class Desk(Stage):
    @cached_property
    def transfer(self) -> Transfer:
        return Transfer(self.screen)

    def receive(self, screen: Widget, message: dict[str, Any], buffers: Sequence[bytes]) -> None:
        if message["do"] == "found":
            self.transfer.offer(message["homes"])
        elif message["do"] in ("file", "restore"):
            self.send_click(message["do"], files=list(map(bytes, buffers)))
        else:
            super().receive(screen, message, buffers)

    def on_restore(self, files: list[bytes]) -> None:
        self.take_in(lambda: self.transfer.restore(files))

    def take_in(self, read: Callable[[], list[Game]]) -> list[Game]:
        """Read files from the browser. A bad one is explained, and changes nothing."""
        try:
            games = read()
        except ValueError as error:
            self.viewer.warn("ui-bad-file", str(error))
            return []
        self.viewer.tell("ui-taken-in", count=len(games))
        return games

    def refresh(self) -> None:
        super().refresh()
        time.sleep(HEAD_START)
        self.transfer.mirror_progress()
