"""Zip files as dictionaries, and Python sources in them as Pyodide's own bytecode."""

import gzip
import json
import subprocess
from collections import defaultdict
from collections.abc import Iterable
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from . import node
from .paths import WEB, cached

Files = dict[str, bytes]

_COMPILER = WEB / "scripts" / "compile.js"


def unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(files: Files) -> bytes:
    """The same files give the same bytes, so a visitor fetches only what a release changed."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return buffer.getvalue()


def packed(files: Files) -> bytes:
    """A line of JSON with each folder's files and their sizes, and then the files, in one gzip.

    It is smaller than a zip file, and the browser unpacks it in a tenth of Python's time.
    """
    folders: dict[str, Files] = defaultdict(dict)
    for path, data in sorted(files.items()):
        folder, _, name = path.rpartition("/")
        folders[folder][name] = data
    sizes = {folder: [(k, len(v)) for k, v in held.items()] for folder, held in folders.items()}
    contents = (data for held in folders.values() for data in held.values())
    return gzip.compress(b"".join([f"{json.dumps(sizes)}\n".encode(), *contents]), 7, mtime=0)


def matches(name: str, patterns: Iterable[str]) -> bool:
    """The last pattern that fits decides, and one that begins with "!" says no."""
    fitting = [each for each in patterns if fnmatchcase(name, each.removeprefix("!"))]
    return bool(fitting) and not fitting[-1].startswith("!")


def without(files: Files, patterns: Iterable[str]) -> Files:
    return {name: data for name, data in files.items() if not matches(name, patterns)}


def bytecode(sources: Files, optimize: int = 0) -> Files:
    """Each source's .pyc, by the source's name. Pyodide compiles, so any Python can build."""
    pyodide, archive = node.modules() / "pyodide", zipped(sources)

    def make(folder: Path) -> None:
        (folder / "sources.zip").write_bytes(archive)
        module = (pyodide / "pyodide.mjs").as_uri()
        subprocess.run(["node", _COMPILER, module, folder, str(optimize)], check=True)

    inputs = archive, _COMPILER.read_bytes(), (pyodide / "package.json").read_bytes()
    return unzipped(cached(f"bytecode{optimize}", make, *inputs) / "bytecode.zip")


def compiled(files: Files, leave: Iterable[str] = (), optimize: int = 0) -> Files:
    """With a .pyc in the place of each source, except those to `leave`."""
    sources = {name: data for name, data in without(files, leave).items() if name.endswith(".py")}
    rest = {name: data for name, data in files.items() if name not in sources}
    return rest | {f"{name}c": code for name, code in bytecode(sources, optimize).items()}
