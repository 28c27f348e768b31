"""The folder live/: what runs the widgets on a page of their own, with no Jupyter around them."""

import json
from pathlib import Path

from takenoko.ui.widget.assets import bundled

from . import distribution, node, wheels
from .archives import Files, compiled, packed, unzipped, without
from .paths import WEB, integrity

FOLDER = "live"
SCRIPTS = WEB / "scripts" / "live"
# All that a page fetches in order to start, by the names that its scripts use.
FILES = {
    "worker": f"{FOLDER}/worker.js",
    "widgets": f"{FOLDER}/widgets.js",
    "styles": f"{FOLDER}/widgets.css",
    "assets": f"{FOLDER}/assets.bin",
    "python": distribution.LOADER,
    "wasm": distribution.WASM,
    "libraries": f"{FOLDER}/libraries.bin",
    "takenoko": f"{FOLDER}/takenoko.bin",  # apart, since most releases change nothing else
}

_STDLIB = f"/lib/python{wheels.PYTHON}"
_PACKAGES = f"{_STDLIB}/site-packages"
_NO_DOCSTRINGS = 2  # as `python -OO`. There is no `help` on a live page.
_ONLY_FOR_NOTEBOOKS = [
    # Completion, tracebacks in colour, a terminal, magics and `%pip`
    *("jedi*", "parso*", "prompt_toolkit*", "wcwidth*", "micropip*", "pygments/*/*", "matplotlib*"),
    *("IPython/terminal/*", "IPython/core/magics/*", "IPython/extensions/*", "IPython/sphinxext/*"),
    *("IPython/core/completer*", "IPython/core/debugger*", "IPython/testing/plugin/*"),
    # Figures as Python objects. A board is plain data for plotly.js.
    *("narwhals*", "packaging*", "plotly*", "_plotly_utils/*"),
    "babel/messages/*",
    *("*.dist-info/*", "!anywidget-*/METADATA"),
]
_UNUSED_STDLIB = [
    *(
        "_pyrepl/*",
        "unittest/*",
        "xmlrpc/*",
        "wsgiref/*",
        "http/server.py",
        "dbm/*",
        "doctest.py",
        "pdb.py",
    ),
    *(
        "pydoc*",
        "_pyio.py",
        "_pydatetime.py",
        "mailbox.py",
        "imaplib.py",
        "smtplib.py",
        "ftplib.py",
    ),
    *("poplib.py", "optparse.py", "pickletools.py", "modulefinder.py", "trace.py", "wave.py"),
    *("encodings/cp*", "encodings/iso*", "encodings/mac*", "encodings/koi*"),
    *("!encodings/cp437.py", "!encodings/cp1252.py"),  # for zip files, and for text from Windows
]


def _inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _libraries() -> Files:
    stdlib = without(unzipped(node.modules() / "pyodide" / "python_stdlib.zip"), _UNUSED_STDLIB)
    every = {name: data for wheel in wheels.pinned() for name, data in wheel.files.items()}
    packages = without(every, [*distribution.UNUSED, *_ONLY_FOR_NOTEBOOKS])
    files = stdlib | _inside("site-packages", packages)
    return _inside(_STDLIB, compiled(files, distribution.SELDOM_IMPORTED, _NO_DOCSTRINGS))


def _ours(site: Path) -> Files:
    """The notebooks' own wheel, with each module's bytecode in the place of its source."""
    [wheel] = (site / distribution.FOLDER).glob("takenoko_notebook-*.whl")
    needless = ["*.py", "*.css", "*.js", "!*/loader.js", "*.dist-info/*", "!*/METADATA"]
    files = {
        name.replace("__pycache__/", "").replace(f".{wheels.BYTECODE_TAG}", ""): data
        for name, data in without(unzipped(wheel), needless).items()
    }
    files |= {f"web/{name}": (WEB / name).read_bytes() for name in ("__init__.py", "kernel.py")}
    return _inside(_PACKAGES, files)


def _bundle_widgets(site: Path) -> None:
    """anywidget's front end comes in its wheel, as an AMD module with one dependency."""
    source = wheels.pinned_files("anywidget")["anywidget/nbextension/index.js"].decode()
    module = site / FOLDER / "anywidget.js"
    head = "let factory; const define = (_, given) => { factory = given; };"
    module.write_text(f"{head}\n{source}\nexport default factory;", encoding="utf-8")
    options = f"--outfile={site / FILES['widgets']}", f"--alias:anywidget={module}", "--minify"
    node.bundle(SCRIPTS / "widgets.js", *options)
    module.unlink()


def downloads(site: Path) -> dict[str, object]:
    """For a page's script. With its hash in its address, no cache gives another release's file."""
    lock = json.loads((site / distribution.FOLDER / "pyodide-lock.json").read_bytes())
    return {
        "files": {key: f"{name}?{integrity(site / name)}" for key, name in FILES.items()},
        "sizes": {k: (site / FILES[k]).stat().st_size for k in ("wasm", "libraries", "takenoko")},
        "lock": lock["info"],
        "stdlib": _STDLIB,
    }


def build(site: Path) -> None:
    (site / FOLDER).mkdir()
    node.bundle(SCRIPTS / "worker.js", f"--outfile={site / FILES['worker']}")
    _bundle_widgets(site)
    plotly_js = wheels.pinned_files("plotly")["plotly/package_data/plotly.min.js"].decode()
    (site / FILES["assets"]).write_bytes(bundled(plotly_js, level=9))
    (site / FILES["libraries"]).write_bytes(packed(_libraries()))
    (site / FILES["takenoko"]).write_bytes(packed(_ours(site)))
