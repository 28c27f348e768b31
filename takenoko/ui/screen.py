"""The one widget that draws a scene."""

import re

from anywidget import AnyWidget
from ipywidgets import widget_serialization
from msgspec.json import encode
from msgspec.structs import asdict
from traitlets import Any, Dict, Instance, Int

from .assets import Assets, static
from .scene import Scene

SHELVES = [f"log{number}" for number in range(16)]


def _trait(part: str) -> Any:
    """ipywidgets walks through every value that it sends, so the large parts go as text."""
    if part in ("figure", "spots"):
        return Any().tag(sync=True, to_json=lambda value, _: encode(value).decode())
    return Any().tag(sync=True)


# Each part of a scene is a trait, so a move sends the parts that changed, in one message.
_SceneTraits: type = type(
    "_SceneTraits",
    (AnyWidget,),
    {part: _trait(part) for part in (*Scene.__struct_fields__, *SHELVES)},
)


class Screen(_SceneTraits):  # type: ignore[misc]
    _esm = static("loader.js")
    assets = Instance(Assets).tag(sync=True, **widget_serialization)
    moment = Int().tag(sync=True)  # clicks come back tagged with this, so stale ones are dropped
    serial = Int().tag(sync=True)  # counts scenes, so that even an unchanged one is an answer
    names = Dict().tag(sync=True)  # words for the fixed parts

    def show(self, scene: Scene, moment: int) -> None:
        with self.hold_sync():
            self.moment, self.serial = moment, self.serial + 1
            for part, value in (asdict(scene) | self._shelve(scene.log)).items():
                if value != getattr(self, part):
                    setattr(self, part, value)

    def _shelve(self, log: str) -> dict[str, object]:
        """Keep each section of the log in a trait of its own, so that only new ones are sent."""
        sections = re.split(r"(?=<section class=.tk-entry)", log, maxsplit=len(SHELVES) - 1)
        kept = {getattr(self, shelf): shelf for shelf in SHELVES}
        free = [shelf for shelf in SHELVES if shelf not in map(kept.get, sections)]
        order = [kept.get(section) or free.pop() for section in sections]
        return dict(zip(order, sections, strict=True)) | {"log": order}
