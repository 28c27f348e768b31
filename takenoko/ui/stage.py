"""A screen with ipywidgets buttons around it, wired to a viewer."""

import os
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from threading import RLock
from typing import Any

from ipywidgets import Box, Button, ButtonStyle, Widget

from ..explain.catalogue import speaking
from .assets import Assets
from .buttons import classes
from .errand import Errand
from .reruns import close_all, close_on_rerun
from .scene import Scene
from .screen import Screen
from .viewer import Viewer

_NAMED = (  # the words that the browser needs when it has no kernel to ask
    *("board", "zoom", "timeline", "log", "hand", "gone", "found", "restore", "later", "forget"),
    *("game", "progress", "save-game", "save-progress"),
)


class Stage(Box):  # type: ignore[misc]
    """Sends every click to `viewer.handle`, then shows `viewer.scene()`."""

    def __init__(
        self, viewer: Viewer, buttons: Mapping[str, Sequence[str]] = {}, kind: str = "table"
    ) -> None:
        super().__init__(_dom_classes=["tk-host"])
        self._lock = RLock()  # clicks may come on another thread than a cell's moves
        self._depth = self._moment = 0
        self._position: object = None
        self.viewer = viewer
        self.buttons: dict[str, Button] = {}
        self.screen = Screen(assets=Assets.shared(), layout=self.layout)
        self.screen.on_msg(self.receive)
        self._errand = Errand(self.changing)
        groups = [self.group(area, *map(self.button, names)) for area, names in buttons.items()]
        self.grid = self.group("grid", self.screen, *groups)
        viewer.game.followers.append(self._follow)
        self.relabel()
        self.refresh()
        self.children = [Box([self.grid], layout=self.layout, _dom_classes=["tk", f"tk-{kind}"])]
        close_on_rerun(self)

    @cached_property
    def _style(self) -> ButtonStyle:
        """One style and one layout serve all the parts: each is a widget of its own to send."""
        return ButtonStyle()

    def group(self, area: str, *children: Widget) -> Box:
        return Box(children, layout=self.layout, _dom_classes=[f"tk-{area}", "tk-group"])

    def button(self, name: str) -> Button:
        """A button that sends `name`, and is visible while the scene's controls name it."""
        button = Button(
            layout=self.layout,
            style=self._style,
            _dom_classes=classes(name),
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

    def receive(self, screen: Widget, message: dict[str, Any], buffers: Sequence[bytes]) -> None:
        # A click on a position that has since changed meant something else.
        if message.pop("moment", None) == self._moment or message["do"] not in ("board", "move"):
            self.send_click(**message)

    def on_rule(self, rule: str) -> None:
        from .course.rulebook import rulebook  # it is itself a stage

        self.open_annex(rulebook(rule, self.viewer.lang), self.viewer.say("ui-leave-book"))

    def open_annex(self, other: "Stage", way_back: str) -> None:
        """Put another stage in this one's place until the reader comes back."""
        self.on_leave_annex()
        back = Button(description=way_back, _dom_classes=["tk-way-back"])
        back.on_click(lambda _: self.send_click("leave-annex"))
        self.children += (Box([back, other], _dom_classes=["tk-annex"]),)

    def on_leave_annex(self) -> None:
        self.children, annexes = self.children[:1], self.children[1:]
        close_all(*annexes)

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

    def scene(self) -> Scene:
        return self.viewer.scene()

    def close(self) -> None:
        if self.comm:
            self._errand.want(None)
            self.viewer.game.followers.remove(self._follow)
            super().close()
            close_all(*self.children)

    def __repr__(self) -> str:
        """What a notebook shows until its cell is run."""
        return self.viewer.say("ui-run-the-cell")
