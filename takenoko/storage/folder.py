"""The user's data folder. All that is kept goes through `Folder`, by names such as "games/a.json".

Every method raises `OSError` when it fails, so that the caller can tell the user.
"""

import os
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import datetime
from errno import EDQUOT, ENODEV, ENOENT
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct, field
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


class SavedAs(Struct, frozen=True, order=True):
    stamp: Stamp
    name: str

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.stamp.nanoseconds / 1e9)


class Folder(Struct, frozen=True):
    path: Path
    inside: str = ""  # the way here from the device's folder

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

    def remove(self, name: str) -> None:
        patiently((self.path / name).unlink)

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

    def saved_in(self, inside: str) -> list[SavedAs]:
        """Our files there, newest first. None is opened, so a thousand take little time."""
        names = (name for name in self.names(inside) if name.endswith(".json") and "/." not in name)
        return sorted((SavedAs(s, name) for name in names if (s := self.stamp(name))), reverse=True)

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
        self._device.keep(self.inside + name)

    def move(self, name: str, to: str) -> None:
        self._check()
        super().move(name, to)
        self._device.keep(self.inside + name, self.inside + to)

    def remove(self, name: str) -> None:
        super().remove(name)
        self._device.keep(self.inside + name)

    def on_clash(self, name: str, merge: Callable[[bytes], None]) -> None:
        self._device.onClash(self.inside + name, lambda data: merge(data.to_bytes()))

    def _check(self) -> None:
        if trouble := self._device.trouble:
            self._device.keep()
            raise OSError(EDQUOT if trouble == "full" else ENODEV, self.where(""))


class ScratchFolder(Folder, frozen=True, eq=False):
    """For trying things that are nobody's work. It is in memory, and goes with its screen."""

    path: Path = Path()
    _files: dict[str, tuple[Stamp, bytes]] = field(default_factory=dict)

    def read(self, name: str, limit: int) -> bytes:
        if name not in self._files:
            raise FileNotFoundError(ENOENT, "", name)
        return self._files[name][1]

    def write(self, name: str, data: bytes) -> None:
        self._files[name] = Stamp(time.time_ns(), len(data), hash(data)), data

    def move(self, name: str, to: str) -> None:
        self._files[to] = self._files.pop(name)

    def remove(self, name: str) -> None:
        del self._files[name]

    def stamp(self, name: str) -> Stamp | None:
        return self._files[name][0] if name in self._files else None

    def names(self, inside: str) -> list[str]:
        return [name for name in self._files if name.rpartition("/")[0] == inside]

    def locked(self, name: str) -> AbstractContextManager[object]:
        return nullcontext()


def device(inside: str = "") -> Folder:
    """The user's data folder, which TAKENOKO_HOME overrides, or a pupil's folder inside it."""
    path = os.environ.get("TAKENOKO_HOME") or user_data_path("takenoko", appauthor=False)
    return (DeviceFolder if DEVICE in sys.modules else Folder)(Path(path, inside), inside)
