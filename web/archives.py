"""Zip files as dictionaries, and Python sources in them as Pyodide's own bytecode."""

import subprocess
from collections.abc import Iterable
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from . import node
from .places import WEB, cached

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


def matches(name: str, patterns: Iterable[str]) -> bool:
    """The last pattern that fits decides, and one that begins with "!" says no."""
    fitting = [each for each in patterns if fnmatchcase(name, each.removeprefix("!"))]
    return bool(fitting) and not fitting[-1].startswith("!")


def without(files: Files, patterns: Iterable[str]) -> Files:
    return {name: data for name, data in files.items() if not matches(name, patterns)}


def bytecode(sources: Files) -> Files:
    """Each source's .pyc, by the source's name. Pyodide compiles, so any Python can build."""
    pyodide, packed = node.modules() / "pyodide", zipped(sources)

    def make(folder: Path) -> None:
        (folder / "sources.zip").write_bytes(packed)
        subprocess.run(["node", _COMPILER, (pyodide / "pyodide.mjs").as_uri(), folder], check=True)

    inputs = packed, _COMPILER.read_bytes(), (pyodide / "package.json").read_bytes()
    return unzipped(cached("bytecode", make, *inputs) / "bytecode.zip")


def compiled(files: Files, leave: Iterable[str] = ()) -> Files:
    """With a .pyc in the place of each source, except those to `leave`."""
    sources = {name: data for name, data in without(files, leave).items() if name.endswith(".py")}
    rest = {name: data for name, data in files.items() if name not in sources}
    return rest | {f"{name}c": code for name, code in bytecode(sources).items()}
