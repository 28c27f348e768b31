"""The one widget that draws a scene, and the one that brings plotly.js and the art."""

import gzip
import json
import re
from hashlib import blake2b
from importlib.util import find_spec
from pathlib import Path
from typing import ClassVar

from anywidget import AnyWidget
from ipywidgets import widget_serialization
from msgspec import to_builtins
from traitlets import Any, Bytes, Dict, Instance, Int, Unicode

from .scene import Scene
from .sprites import sprites

STATIC = Path(__file__).parent / "static"
SHELVES = [f"log{number}" for number in range(16)]


def _static(*names: str | Path) -> str:
    return "\n".join((STATIC / name).read_text(encoding="utf-8") for name in names)


def _other_styles() -> list[Path]:
    """The style sheets of the subpackages, which build on the table's."""
    return sorted(path for path in STATIC.parent.rglob("*.css") if path.parent != STATIC)


class Assets(AnyWidget):
    """Never displayed. Every screen refers to the same one, so its bytes are sent once."""

    _esm = "export default {}"
    _shared: ClassVar["Assets | None"] = None
    bundle = Bytes().tag(sync=True)
    digest = Unicode().tag(sync=True)

    @classmethod
    def shared(cls) -> "Assets":
        if not (cls._shared and cls._shared.comm):
            plotly = Path(find_spec("plotly").origin).parent  # type: ignore[union-attr, arg-type]
            content = {
                "plotly": (plotly / "package_data" / "plotly.min.js").read_text(encoding="utf-8"),
                "script": _static("board.js", "keeper.js", "screen.js"),
                "style": _static("table.css", "panels.css", *_other_styles()),
                "sprites": sprites(),
            }
            bundle = gzip.compress(json.dumps(content).encode(), compresslevel=4, mtime=0)
            cls._shared = cls(bundle=bundle, digest=blake2b(bundle, digest_size=8).hexdigest())
        return cls._shared


# Each part of a scene is a trait, so a move sends the parts that changed, in one message.
_SceneTraits: type = type(
    "_SceneTraits",
    (AnyWidget,),
    {part: Any().tag(sync=True) for part in (*Scene.__struct_fields__, *SHELVES)},
)


class Screen(_SceneTraits):  # type: ignore[misc]
    _esm = _static("loader.js")
    assets = Instance(Assets).tag(sync=True, **widget_serialization)
    moment = Int().tag(sync=True)  # clicks come back tagged with this, so stale ones are dropped
    serial = Int().tag(sync=True)  # counts scenes, so that even an unchanged one is an answer
    names = Dict().tag(sync=True)  # words for the fixed parts

    def show(self, scene: Scene, moment: int) -> None:
        with self.hold_sync():
            self.moment, self.serial = moment, self.serial + 1
            for part, value in (to_builtins(scene) | self._shelve(scene.log)).items():
                if value != getattr(self, part):
                    setattr(self, part, value)

    def _shelve(self, log: str) -> dict[str, object]:
        """Keep each section of the log in a trait of its own, so that only new ones are sent."""
        sections = re.split(r"(?=<section class=.tk-entry)", log, maxsplit=len(SHELVES) - 1)
        kept = {getattr(self, shelf): shelf for shelf in SHELVES}
        free = [shelf for shelf in SHELVES if shelf not in map(kept.get, sections)]
        order = [kept.get(section) or free.pop() for section in sections]
        return dict(zip(order, sections, strict=True)) | {"log": order}
