"""The wheels that run in the browser: ours, and those pinned in requirements.txt."""

import subprocess
import sys
from email import message_from_bytes
from email.message import Message
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from .archives import Files, unzipped
from .paths import ROOT, WEB, cached

PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
BYTECODE_TAG = f"cpython-{PYTHON.replace('.', '')}"
_MARKERS = {
    "python_version": PYTHON,
    "python_full_version": f"{PYTHON}.0",
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "os_name": "posix",
    "extra": "",
}
_FRONT_END_ONLY = {"jupyterlab-widgets", "widgetsnbextension"}
# It has no wheel for the browser, but any of its wheels works without the compiled part.
_MARKUPSAFE = "markupsafe=="


class Wheel(Struct, frozen=True):
    files: Files

    @property
    def _metadata(self) -> Message:
        [name] = (name for name in self.files if name.endswith(".dist-info/METADATA"))
        return message_from_bytes(self.files[name])

    @property
    def name(self) -> str:
        return canonicalize_name(self._metadata["Name"])

    @property
    def version(self) -> str:
        return str(self._metadata["Version"])

    @property
    def needs(self) -> dict[str, Requirement]:
        """What it requires in the browser, by name."""
        listed = map(Requirement, self._metadata.get_all("Requires-Dist", []))
        needed = (each for each in listed if not each.marker or each.marker.evaluate(_MARKERS))
        named: dict[str, Requirement] = {canonicalize_name(each.name): each for each in needed}
        return {name: each for name, each in named.items() if name not in _FRONT_END_ONLY}

    @property
    def imports(self) -> list[str]:
        modules = (name for name in self.files if name.endswith((".py", ".pyc")))
        return sorted({name.split("/")[0].split(".")[0] for name in modules})


def _download(folder: Path, pins: list[str], platform: str) -> None:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    target = [f"--python-version={PYTHON}", f"--platform={platform}", f"--dest={folder}"]
    subprocess.run([*pip, *target, *pins], check=True)


@cache
def pinned() -> list[Wheel]:
    text = (WEB / "requirements.txt").read_text(encoding="utf-8")
    pins = [line for line in text.splitlines() if line and not line.startswith("#")]

    def download(folder: Path) -> None:
        _download(folder, [pin for pin in pins if not pin.startswith(_MARKUPSAFE)], PLATFORM)
        _download(folder, [pin for pin in pins if pin.startswith(_MARKUPSAFE)], "win_amd64")

    folder = cached("wheels", download, text.encode(), PLATFORM.encode())
    return [Wheel(unzipped(path)) for path in sorted(folder.iterdir())]


def pinned_files(name: str) -> Files:
    [wheel] = (wheel for wheel in pinned() if wheel.name == name)
    return wheel.files


def ours() -> Wheel:
    with TemporaryDirectory() as folder:
        build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", "-d", folder]
        subprocess.run(build, cwd=ROOT, check=True)
        [path] = Path(folder).iterdir()
        return Wheel(unzipped(path))


def check(wheels: list[Wheel]) -> None:
    versions = {wheel.name: wheel.version for wheel in wheels}
    for wheel in wheels:
        for name, need in wheel.needs.items():
            if name not in versions or versions[name] not in need.specifier:
                sys.exit(f"{wheel.name} needs {need}: pin such a version in web/requirements.txt.")
