"""The user's data folder. All that is kept goes through `Folder`, by names such as "games/a.json".

Every method raises `OSError` when it fails, so that the caller can tell the user.
"""

import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from errno import EDQUOT, ENODEV
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct
from platformdirs import user_data_path

from ..explain.catalogue import catalogue
from ..formats.files import patiently, read_at_most, write_atomically

LOCK_SECONDS = 3
DEVICE = "takenoko_device"  # the site gives Python this module; see web/scripts/device.js
_ABSENT = FileNotFoundError, NotADirectoryError


class Stamp(NamedTuple):
    """Differs whenever a file has been written. The greater is the newer."""

    nanoseconds: int
    size: int
    serial: int


class Folder(Struct, frozen=True):
    path: Path

    def where(self, name: str) -> str:
        """How to name a file to the user."""
        return str(self.path / name)

    def read(self, name: str, limit: int) -> bytes:
        """At most one byte past the limit."""
        return read_at_most(self.path / name, limit)

    def write(self, name: str, data: bytes) -> None:
        write_atomically(self._prepared(name), data)

    def move(self, name: str, to: str) -> None:
        patiently(lambda: (self.path / name).replace(self._prepared(to)))

    def stamp(self, name: str) -> Stamp | None:
        """None if there is no such file."""
        with suppress(*_ABSENT):
            stat = os.stat(f"{self.path}/{name}")  # noqa: PTH116 - a Path each is slow for 1,000
            return Stamp(stat.st_mtime_ns, stat.st_size, stat.st_ino)
        return None

    def names(self, inside: str) -> list[str]:
        """What a folder holds; nothing if it does not exist."""
        with suppress(*_ABSENT), os.scandir(self.path / inside) as entries:
            return [f"{inside}/{entry.name}" for entry in entries]
        return []

    def locked(self, name: str) -> AbstractContextManager[object]:
        """Keeps other kernels from changing a file between a read and a write."""
        if sys.platform == "emscripten":  # in a browser, each kernel has files of its own
            return nullcontext()
        from filelock import FileLock

        return FileLock(self._prepared(name).with_suffix(".lock"), timeout=LOCK_SECONDS)

    def on_clash(self, name: str, merge: Callable[[bytes], None]) -> None:
        """Where no lock keeps another kernel out, `merge` gets what it wrote at the same time."""

    def _prepared(self, name: str) -> Path:
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path


class DeviceFolder(Folder, frozen=True):
    """The site's folder is in memory, and the browser keeps each change a moment later.

    So a change that it cannot keep makes the next one fail, until it has been kept after all.
    """

    @property
    def _device(self) -> Any:
        return sys.modules[DEVICE].device

    def where(self, name: str) -> str:
        return catalogue().say("site-file" if name else "site-storage", name=name)

    def write(self, name: str, data: bytes) -> None:
        self._check()
        super().write(name, data)
        self._device.keep(name)

    def move(self, name: str, to: str) -> None:
        self._check()
        super().move(name, to)
        self._device.keep(name, to)

    def on_clash(self, name: str, merge: Callable[[bytes], None]) -> None:
        self._device.onClash(name, lambda data: merge(data.to_bytes()))

    def _check(self) -> None:
        if trouble := self._device.trouble:
            self._device.keep()
            raise OSError(EDQUOT if trouble == "full" else ENODEV, self.where(""))


def home() -> Folder:
    """The user's data folder, which may not exist yet. TAKENOKO_HOME overrides it."""
    path = os.environ.get("TAKENOKO_HOME") or user_data_path("takenoko", appauthor=False)
    return (DeviceFolder if DEVICE in sys.modules else Folder)(Path(path))
