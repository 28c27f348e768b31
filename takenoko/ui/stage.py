"""A screen with ipywidgets buttons around it, wired to a viewer."""

import os
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from threading import RLock
from typing import Any

from IPython import get_ipython
from ipywidgets import Box, Button, ButtonStyle, Widget

from ..explain.catalogue import speaking
from ..game import Game
from .assets import Assets
from .controller import ACTIONS, FREE_MOVES
from .errand import Errand
from .panels import ACTION_ART
from .scene import Scene
from .screen import Screen
from .transfer import Transfer
from .viewer import Viewer

# The buttons of a whole turn, by the area of the grid that they stand in.
PLAY_BUTTONS = {
    "context": ("roll", "skip", "cancel", "keep", "end-anyway"),
    "actions": ACTIONS,
    "finish": ("end",),
    "free": FREE_MOVES,
}
_ICONS = ACTION_ART | {"draw": "stack", "lay": "channel", "chip": "fertilizer", "roll": "die"}
_NAMED = (  # the words that the browser needs when it has no kernel to ask
    *("board", "zoom", "timeline", "log", "hand", "gone", "found", "restore", "later", "forget"),
    *("game", "progress", "save-game", "save-progress"),
)

# For each cell: the run that last made stages in it, and those stages.
_by_cell: dict[str, tuple[str, list["Stage"]]] = {}


class Stage(Box):  # type: ignore[misc]
    """Sends every click to `viewer.handle`, then shows `viewer.scene()`."""

    def __init__(
        self, viewer: Viewer, buttons: Mapping[str, Sequence[str]] = {}, kind: str = "table"
    ) -> None:
        super().__init__(_dom_classes=["tk-host"])
        # One layout and one style serve all the parts: each is a widget of its own to send.
        self._style = ButtonStyle()
        self._lock = RLock()  # clicks may come on another thread than a cell's moves
        self._depth = self._moment = 0
        self._position: object = None
        self.viewer = viewer
        self.buttons: dict[str, Button] = {}
        self.screen = Screen(assets=Assets.shared(), layout=self.layout)
        self.screen.on_msg(self._receive)
        self.transfer, self._errand = Transfer(self.screen), Errand(self.changing)
        groups = [self.group(area, *map(self.button, names)) for area, names in buttons.items()]
        self.grid = self.group("grid", self.screen, *groups)
        viewer.game.followers.append(self._follow)
        self.relabel()
        self.refresh()
        self.children = [Box([self.grid], layout=self.layout, _dom_classes=["tk", f"tk-{kind}"])]
        self._retire_earlier_run()

    def group(self, area: str, *children: Widget) -> Box:
        return Box(children, layout=self.layout, _dom_classes=[f"tk-{area}", "tk-group"])

    def button(self, name: str) -> Button:
        """A button that sends `name`, and is visible while the scene's controls name it."""
        classes = [
            "tk-do",
            f"tk-do-{name}",
            *([f"tk-art-{_ICONS[name]}", "tk-icon"] if name in _ICONS else []),
        ]
        button = Button(
            layout=self.layout,
            style=self._style,
            _dom_classes=classes,
            description=self.viewer.say(f"do-{name}"),
        )
        button.on_click(lambda _: self.send_click(name))
        self.buttons[name] = button
        return button

    def relabel(self) -> None:
        """Word the fixed parts in the viewer's language."""
        say = self.viewer.say
        names = {part: say(f"ui-name-{part}") for part in _NAMED}
        self.screen.names = names | {"lang": self.viewer.lang}
        for name, button in self.buttons.items():
            button.description = say(f"do-{name}")

    def watch(self, viewer: Viewer) -> None:
        """Show another viewer, and follow its game instead."""
        with self.changing():
            self.viewer.game.followers.remove(self._follow)
            viewer.game.followers.append(self._follow)
            self.viewer = viewer

    def send_click(self, do: str, **details: Any) -> None:
        """Answer a click. A stage's own `on_...` method goes before its viewer's."""
        own: Callable[..., None] | None = getattr(self, "on_" + do.replace("-", "_"), None)
        with self.changing():
            if own:
                self.viewer.notice = None
                own(**details)
            else:
                self.viewer.handle(do, **details)

    def _receive(self, _: Widget, message: dict[str, Any], buffers: Sequence[bytes]) -> None:
        moment = message.pop("moment", None)
        if message["do"] == "found":
            self.transfer.offer(message["homes"])
        elif message["do"] in ("file", "restore"):
            self.send_click(message["do"], files=list(map(bytes, buffers)))
        # A click on a position that has since changed meant something else.
        elif moment == self._moment or message["do"] not in ("board", "move"):
            self.send_click(**message)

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

    def on_rule(self, rule: str) -> None:
        """Put the rule book in the stage's place until the reader comes back."""
        from .course.rulebook import rulebook  # it is itself a stage

        self.on_leave_book()
        back = Button(description=self.viewer.say("ui-leave-book"), _dom_classes=["tk-way-back"])
        back.on_click(lambda _: self.send_click("leave-book"))
        self.children += (Box([back, rulebook(rule, self.viewer.lang)], _dom_classes=["tk-annex"]),)

    def on_leave_book(self) -> None:
        self.children, annexes = self.children[:1], self.children[1:]
        for annex in annexes:
            _close_all(annex)

    def _follow(self) -> None:
        with self.changing():
            self.viewer.moved()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Draw once when the outermost change is done. Jupyter would hide an error, so show it."""
        with self._lock, speaking(self.viewer.lang):
            self._depth += 1
            try:
                yield
            except Exception as error:
                if os.environ.get("TAKENOKO_RAISE"):
                    raise
                text = "".join(traceback.format_exception_only(error))
                self.viewer.warn("ui-error", text, self.viewer.say("ui-game-kept"))
            finally:
                self._depth -= 1
                if not self._depth and self.comm:
                    self.refresh()

    def refresh(self) -> None:
        position = self.viewer.game.state, self.viewer.cursor
        if position != self._position:
            self._moment, self._position = self._moment + 1, position
        self.screen.show(self.scene(), self._moment)
        self._errand.want(None if self.children[1:] else self.viewer.job())
        self.transfer.mirror_progress()

    def scene(self) -> Scene:
        return self.viewer.scene()

    def _retire_earlier_run(self) -> None:
        """A cell that is run again has lost its old output, so let those widgets go."""
        request = getattr(get_ipython(), "parent_header", None) or {}
        if cell := request.get("metadata", {}).get("cellId"):
            run, stages = _by_cell.get(cell, ("", []))
            if run != request["header"]["msg_id"]:
                for stage in stages:
                    stage.close()
                _by_cell[cell] = request["header"]["msg_id"], (stages := [])
            stages.append(self)

    def close(self) -> None:
        if self.comm:
            self._errand.want(None)
            self.viewer.game.followers.remove(self._follow)
            super().close()
            _close_all(*self.children)

    def __repr__(self) -> str:
        """What a notebook shows until its cell is run."""
        return self.viewer.say("ui-run-the-cell")


def _close_all(*widgets: Widget | None) -> None:
    """Closing a widget leaves its children, its layout and its style alive."""
    for widget in filter(None, widgets):
        widget.close()
        if not isinstance(widget, Stage):
            _close_all(*getattr(widget, "children", ()))
        _close_all(getattr(widget, "layout", None), getattr(widget, "style", None))
