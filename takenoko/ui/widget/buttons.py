"""The ipywidgets around a view, by the area of the grid that they stand in."""

from collections.abc import Callable, Mapping, Sequence

import ipywidgets as widgets

from ..parts.macros import ACTION_ART
from ..parts.messages import Button
from ..parts.scene import Scene

Areas = Mapping[str, Sequence[Button | widgets.Widget]]

_ICONS = ACTION_ART | {"draw": "stack", "lay": "channel", "chip": "fertilizer", "roll": "die"}


class Buttons:
    """An area's buttons are made when first needed: a notebook of boards would send hundreds."""

    def __init__(
        self, areas: Areas, layout: widgets.Layout, press: Callable[[Button], None]
    ) -> None:
        # One style and one layout serve them all, since each is a widget of its own to send.
        self._layout, self.style, self._press = layout, widgets.ButtonStyle(), press
        self.made: dict[Button, widgets.Button] = {}
        self.boxes = {area: group(area, layout) for area in areas}
        self._waiting = dict(areas)

    def show(self, scene: Scene, say: Callable[[str], str]) -> None:
        """The browser shows and hides them, since restyling would cost a message each."""
        labels = {b: scene.labels.get(b) or say(f"do-{b}") for b in scene.controls}
        for area, members in list(self._waiting.items()):
            buttons = [member for member in members if isinstance(member, Button)]
            if not buttons or not labels.keys().isdisjoint(buttons):
                self.made |= {
                    button: self._make(button, labels.get(button, "")) for button in buttons
                }
                self.boxes[area].children = [self.made.get(member, member) for member in members]
                del self._waiting[area]
        for button, label in labels.items():
            self.made[button].description = label

    def _make(self, button: Button, label: str) -> widgets.Button:
        icon = [f"tk-art-{_ICONS[button]}", "tk-icon"] if button in _ICONS else []
        classes = ["tk-do", f"tk-do-{button}", *icon]
        widget = widgets.Button(
            description=label, layout=self._layout, style=self.style, _dom_classes=classes
        )
        widget.on_click(lambda _: self._press(button))
        return widget

    @property
    def unplaced(self) -> list[widgets.Widget]:
        """The widgets of areas that have not been needed."""
        waiting = (member for members in self._waiting.values() for member in members)
        return [member for member in waiting if not isinstance(member, Button)]


def group(name: str, layout: widgets.Layout, *children: widgets.Widget) -> widgets.Box:
    return widgets.Box(children, layout=layout, _dom_classes=[f"tk-{name}", "tk-group"])
