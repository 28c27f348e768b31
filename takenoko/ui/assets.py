"""plotly.js, our own script, the styles and the art, as one module that a page loads once."""

import gzip
import json
import re
from hashlib import blake2b
from importlib.resources import files
from pathlib import Path
from typing import ClassVar

from anywidget import AnyWidget
from traitlets import Bytes, Unicode

from ..draw.sprites import sprites

STATIC = Path(__file__).parent / "static"

# The last module of plotly.min.js, which adds every other kind of trace to the core.
_ALL_TRACES = re.compile(
    r"var [\w$]+=[\w$]+\(\([\w$,]+\)=>\{var ([\w$]+)=(?P<core>[\w$]+)\(\);"
    r"\1\.register\(\[[^]]+\]\);[\w$]+\.exports=\1\}\);return [\w$]+\(\);"
)


def static(*names: str | Path) -> str:
    return "\n".join((STATIC / name).read_text(encoding="utf-8") for name in names)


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


def _module() -> str:
    other_styles = sorted(path for path in STATIC.parent.rglob("*.css") if path.parent != STATIC)
    return "\n".join(
        (
            # Given `module`, plotly.js hands itself over. The page keeps its own Plotly and AMD.
            "const module = { exports: {} };",
            core_of(plotly_js()).replace("window.Plotly = Plotly;", "") + ";",
            "const Plotly = module.exports;",
            f"const STYLE = {json.dumps(static('table.css', 'panels.css', *other_styles))};",
            f"const SPRITES = {json.dumps(sprites())};",
            static("art.js", "board.js", "keeper.js", "screen.js"),
        )
    )


class Assets(AnyWidget):
    """Never displayed. Every screen refers to the same one, so its bytes are sent once."""

    _esm = static("loader.js")
    _shared: ClassVar["Assets | None"] = None
    bundle = Bytes().tag(sync=True)
    digest = Unicode().tag(sync=True)

    @classmethod
    def shared(cls) -> "Assets":
        if not (cls._shared and cls._shared.comm):
            bundle = gzip.compress(_module().encode(), compresslevel=1, mtime=0)
            cls._shared = cls(bundle=bundle, digest=blake2b(bundle, digest_size=8).hexdigest())
        return cls._shared
