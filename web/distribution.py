"""The folder pyodide/: Pyodide's core, with a lock file and wheels of our own."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

from takenoko.explain.catalogue import languages

from . import node, wheels
from .archives import bytecode, compiled, unzipped, without, zipped
from .paths import WEB
from .wheels import Wheel

FOLDER = "pyodide"
# For JupyterLite's kernel: the module to give as `pyodideUrl`, and the packages to load with it.
LOADER = f"{FOLDER}/takenoko.js"
KERNEL_PACKAGES = ["micropip", "comm", "jedi", "ipython", "takenoko-notebook"]
WASM = f"{FOLDER}/pyodide.asm.wasm"

UNUSED = [
    # What a server would hand to the browser, types, tests, and code for other machines
    *("*.data/*", "*/labextension/*", "*/nbextension/*", "*.pyi", "*/tests/*", "*.pyd", "*.c"),
    "!jedi/third_party/typeshed/stdlib/*",
    "jedi/third_party/django-stubs/*",
    "jedi/third_party/typeshed/stubs/*",
    "babel/locale-data/*",
    *(f"!babel/locale-data/{name}.dat" for name in ("root", *languages())),
    "plotly/package_data/datasets/*",
    "plotly/package_data/widgetbundle.js",
    "pytz/zoneinfo/*",
    "takenoko/notebooks/*",
]
# Compiling doubles a file's weight, so what is large and seldom imported stays as it is.
SELDOM_IMPORTED = [
    *("plotly/*/*", "narwhals/*", "pygments/lexers/*", "!pygments/lexers/python.py"),
    *("_pyrepl/*", "encodings/cp*", "encodings/iso*", "encodings/mac*", "xml*/*", "wsgiref/*"),
]


def _libraries() -> list[Wheel]:
    trimmed = [without(wheel.files, UNUSED) for wheel in wheels.pinned()]
    # One run of the compiler serves them all, since it is slow to start.
    done = compiled({k: v for files in trimmed for k, v in files.items()}, SELDOM_IMPORTED)
    renamed = ([name if name in done else f"{name}c" for name in files] for files in trimmed)
    return [Wheel({name: done[name] for name in names}) for names in renamed]


def _ours() -> Wheel:
    """It keeps its sources beside the bytecode, for tracebacks and for `??` in a notebook."""
    files = without(wheels.ours().files, UNUSED)
    for name, code in bytecode({k: v for k, v in files.items() if k.endswith(".py")}).items():
        folder, _, module = name.removesuffix(".py").rpartition("/")
        files[f"{folder}/__pycache__/{module}.{wheels.BYTECODE_TAG}.pyc"] = code
    return Wheel(files)


def _published(wheel: Wheel, folder: Path) -> dict[str, object]:
    """Write a wheel, and give its entry in the lock file."""
    data = zipped(wheel.files)
    file_name = f"{wheel.name.replace('-', '_')}-{wheel.version}-py3-none-any.whl"
    (folder / file_name).write_bytes(data)
    return {
        "name": wheel.name,
        "version": wheel.version,
        "file_name": file_name,
        "sha256": sha256(data).hexdigest(),
        "install_dir": "site",
        "package_type": "package",
        "imports": wheel.imports,
        "depends": sorted(wheel.needs),
    }


def publish(packages: list[Wheel], folder: Path) -> None:
    """Write these wheels, and a lock file that lists just them."""
    wheels.check(packages)
    lock = json.loads((node.modules() / "pyodide" / "pyodide-lock.json").read_bytes())
    lock["packages"] = {wheel.name: _published(wheel, folder) for wheel in packages}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")


def build(site: Path) -> None:
    core, folder = node.modules() / "pyodide", site / FOLDER
    folder.mkdir()
    shutil.copyfile(core / Path(WASM).name, site / WASM)
    for_node = "--external:node:*", "--external:ws"
    node.bundle(
        WEB / "scripts/python.js", f"--outfile={site / LOADER}", "--minify-whitespace", *for_node
    )
    stdlib = compiled(unzipped(core / "python_stdlib.zip"), SELDOM_IMPORTED)
    (folder / "python_stdlib.zip").write_bytes(zipped(stdlib))
    publish([*_libraries(), _ours()], folder)
