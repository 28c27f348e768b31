"""The folder live/: what runs a widget on a page of its own, with no Jupyter around it."""

import os
import shutil
import subprocess
from pathlib import Path

from takenoko.ui.widget.assets import core_of

from . import distribution, node, wheels
from .archives import Files, unzipped, without, zipped
from .places import WEB

FOLDER = "live"
PACKAGES = f"{FOLDER}/packages.zip"

_SCRIPTS = WEB / "scripts" / "live"
_PLOTLY_JS = "plotly/package_data/plotly.min.js"
_ONLY_FOR_NOTEBOOKS = [
    # Completion, tracebacks in colour, a terminal and `%pip`
    *("jedi*", "parso*", "prompt_toolkit*", "wcwidth*", "micropip*", "pygments/*/*"),
    # Figures as Python objects. A board is plain data for plotly.js.
    *("narwhals*", "packaging*", "plotly/*/*", f"!{_PLOTLY_JS}"),
    "*.dist-info/RECORD",
]


def _packages(site: Path) -> Files:
    """One archive of the notebooks' own wheels, less what no widget imports."""
    files = {f"web/{name}": (WEB / name).read_bytes() for name in ("__init__.py", "kernel.py")}
    for wheel in sorted((site / distribution.FOLDER).glob("*.whl")):
        files |= without(unzipped(wheel), _ONLY_FOR_NOTEBOOKS)
    return files | {_PLOTLY_JS: core_of(files[_PLOTLY_JS].decode()).encode()}


def _bundle(folder: Path) -> None:
    """anywidget's front end comes in its wheel, as an AMD module with one dependency."""
    [anywidget] = (wheel for wheel in wheels.pinned() if wheel.name == "anywidget")
    source = anywidget.files["anywidget/nbextension/index.js"].decode()
    module = folder / "anywidget.js"
    head = "let factory; const define = (_, given) => { factory = given; };"
    module.write_text(f"{head}\n{source}\nexport default factory;", encoding="utf-8")
    modules = node.modules()
    esbuild = shutil.which("esbuild", path=modules / ".bin")  # on Windows, esbuild.cmd
    assert esbuild
    command = [esbuild, f"{_SCRIPTS}/widgets.js", f"--outdir={folder}"]
    options = "--bundle", "--minify", "--format=esm", "--log-level=warning"
    environment = os.environ | {"NODE_PATH": str(modules)}
    subprocess.run([*command, *options, f"--alias:anywidget={module}"], env=environment, check=True)
    module.unlink()


def downloads(site: Path) -> dict[str, int]:
    """The size of each large file that a page waits for."""
    core = (f"{distribution.FOLDER}/{name}" for name in ("pyodide.asm.wasm", "python_stdlib.zip"))
    return {name: (site / name).stat().st_size for name in (*core, PACKAGES)}


def build(site: Path) -> None:
    (folder := site / FOLDER).mkdir()
    for name in ("page.js", "worker.js"):
        shutil.copyfile(_SCRIPTS / name, folder / name)
    _bundle(folder)
    (site / PACKAGES).write_bytes(zipped(_packages(site)))
