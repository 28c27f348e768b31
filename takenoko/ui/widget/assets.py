"""plotly.js, our own modules, the styles and the art, which a page is sent once."""

import gzip
import json
import re
from hashlib import blake2b
from importlib.resources import files
from pathlib import Path
from typing import ClassVar

from anywidget import AnyWidget
from ipywidgets import widget_serialization
from msgspec.json import encode
from traitlets import Bytes, Instance, Unicode

from ...draw.sprites import sprites
from .styles import style_sheet

STATIC = Path(__file__).with_name("static")
LOADER = (STATIC / "loader.js").read_text(encoding="utf-8")

# The last module of plotly.min.js, which adds every other kind of trace to the core.
_ALL_TRACES = re.compile(
    r"var [\w$]+=[\w$]+\(\([\w$,]+\)=>\{var ([\w$]+)=(?P<core>[\w$]+)\(\);"
    r"\1\.register\(\[[^]]+\]\);[\w$]+\.exports=\1\}\);return [\w$]+\(\);"
)


def core_of(plotly_js: str) -> str:
    """plotly.js without maps, 3D and the other traces, which take a second to start.

    Each module stands after those that it needs, so the core and scatter traces come first.
    """
    rest = _ALL_TRACES.search(plotly_js, plotly_js.rfind(".register([") - 200)
    if not rest:  # a release that is built another way works whole
        return plotly_js
    core_end = plotly_js.index("});", plotly_js.index(f"var {rest['core']}=")) + len("});")
    return f"{plotly_js[:core_end]}return {rest['core']}();{plotly_js[rest.end() :]}"


def plotly_js() -> str:
    return (files("plotly") / "package_data" / "plotly.min.js").read_text(encoding="utf-8")


def _modules(plotly_js: str) -> dict[str, str]:
    """Every ES module by name: the files in static/, and the two that are made here."""
    # Given `module`, plotly.js hands itself over. The page keeps its own Plotly and AMD.
    plotly = core_of(plotly_js).replace("window.Plotly = Plotly;", "")
    looks = {"STYLE": style_sheet(), "SPRITES": dict(sorted(sprites().items()))}
    scripts = sorted(STATIC.glob("[!.]*.js"))
    return {path.name: path.read_text(encoding="utf-8") for path in scripts} | {
        "plotly.js": f"const module = {{ exports: {{}} }};{plotly}\nexport default module.exports;",
        "looks.js": "".join(f"export const {k} = {json.dumps(v)};" for k, v in looks.items()),
    }


def bundled(plotly_js: str, level: int = 1) -> bytes:
    return gzip.compress(encode(_modules(plotly_js)), level, mtime=0)


class Assets(AnyWidget):
    """Never displayed. Every view refers to the same one, so its bytes are sent once."""

    _esm = LOADER
    _shared: ClassVar["Assets | None"] = None
    bundle = Bytes().tag(sync=True)
    digest = Unicode().tag(sync=True)

    @classmethod
    def shared(cls) -> "Assets":
        if not (cls._shared and cls._shared.comm):
            bundle = bundled(plotly_js())
            cls._shared = cls(bundle=bundle, digest=blake2b(bundle, digest_size=8).hexdigest())
        return cls._shared

    @classmethod
    def already_loaded(cls, digest: str) -> None:
        """The page has itself given loader.js a bundle under this name, so none is sent."""
        cls._shared = cls(digest=digest)


class AssetsWidget(AnyWidget):
    """A widget that is drawn by the module named in its `script`, one of the assets."""

    _esm = LOADER
    assets = Instance(Assets).tag(sync=True, **widget_serialization)

    def __init__(self, **traits: object) -> None:
        super().__init__(assets=Assets.shared(), **traits)
