"""Whose work is being done: the device's owner has the data folder, and each pupil one inside."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from hashlib import blake2b

from msgspec import Struct

from ..formats.envelope import Envelope
from .folder import Folder, device
from .kept import Kept, kind_of, shared

_in_use: ContextVar[Callable[[], Folder] | None] = ContextVar("folder", default=None)


class Pupils(Struct, frozen=True):
    """Those who have said who they are on this device."""

    names: dict[str, str] = {}  # each with the device that their hand-ins name, if it is another
    seated: str = ""  # whose work a new screen shows; by default the owner's
    owner: str = ""  # the name that the owner has as a pupil, if any

    def named(self, name: str) -> str:
        """How this name is spelt here; "" if nobody has it."""
        return next((each for each in self.names if each.casefold() == name.casefold()), "")

    def inside(self, name: str) -> str:
        """The way to a pupil's folder or, with no name, to the owner's."""
        if name in ("", self.owner):
            return ""
        return f"pupils/{blake2b(name.casefold().encode(), digest_size=8).hexdigest()}/"

    def whose(self, folder: Folder) -> str:
        return next((name for name in self.names if self.inside(name) == folder.inside), "")

    def __or__(self, ours: "Pupils") -> "Pupils":
        moved = {name: came_from for name, came_from in ours.names.items() if came_from}
        return Pupils(ours.names | self.names | moved, ours.seated, self.owner or ours.owner)


_PUPILS = kind_of(Pupils, Envelope("pupils", 1, max_bytes=1_000_000), Pupils(), Pupils.__or__)


def pupils() -> Kept[Pupils]:
    return shared(_PUPILS, device(), "pupils.json")


def home() -> Folder:
    """Where games, progress and settings go just now. It may not exist yet."""
    if in_use := _in_use.get():
        return in_use()
    known = pupils().load()
    return device(known.inside(known.seated))


@contextmanager
def using(folder: Callable[[], Folder]) -> Iterator[None]:
    """A screen keeps to its own folder, whoever has sat down since."""
    token = _in_use.set(folder)
    try:
        yield
    finally:
        _in_use.reset(token)
