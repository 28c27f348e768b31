"""Whose work is being done: the device's owner has the data folder, and each pupil one inside."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from hashlib import blake2b

from msgspec import Struct

from ..formats.envelope import Envelope
from .folder import Folder, device
from .kept import Kept, kind_of

_in_use: ContextVar[Folder | None] = ContextVar("folder", default=None)


class Pupils(Struct, frozen=True):
    names: tuple[str, ...] = ()
    seated: str = ""  # whose work a new screen shows; by default the owner's
    owner: str = ""  # the name that the owner has as a pupil, if any

    def named(self, name: str) -> str:
        """How this name is spelt here; "" if nobody has it."""
        return next((each for each in self.names if each.casefold() == name.casefold()), "")

    def __or__(self, ours: "Pupils") -> "Pupils":
        new = (name for name in ours.names if not self.named(name))
        return Pupils((*self.names, *new), ours.seated, self.owner or ours.owner)


_PUPILS = kind_of(Pupils, Envelope("pupils", 1, max_bytes=1_000_000), Pupils(), Pupils.__or__)


@cache
def _pupils_in(folder: Folder) -> Kept[Pupils]:
    return Kept(_PUPILS, folder, "pupils.json")


def pupils() -> Kept[Pupils]:
    """Those who have said who they are on this device."""
    return _pupils_in(device())


def folder_of(name: str) -> Folder:
    """A pupil's folder or, with no name, the owner's."""
    if name in ("", pupils().load().owner):
        return device(name)
    return device(name, f"pupils/{blake2b(name.casefold().encode(), digest_size=8).hexdigest()}/")


def home() -> Folder:
    """Where games, progress and settings go just now. It may not exist yet."""
    return _in_use.get() or folder_of(pupils().load().seated)


@contextmanager
def using(folder: Folder) -> Iterator[None]:
    """A screen keeps to the folder that it was opened in, whoever has sat down since."""
    token = _in_use.set(folder)
    try:
        yield
    finally:
        _in_use.reset(token)
