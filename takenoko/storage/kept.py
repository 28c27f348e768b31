"""The one way to keep a small thing in the data folder, when a write fails and when two clash.

What cannot be written is held for the next try. What another widget, kernel or tab has written is
merged or, if that cannot be done, set aside as another version. It is never written over.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from errno import EPERM
from functools import cache
from hashlib import blake2b
from pathlib import PurePosixPath
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct, convert, to_builtins

from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ..formats.envelope import Envelope
from .folder import Folder, SavedAs, Stamp

OTHERS, DISCARDED = "other-versions", "discarded-versions"

T = TypeVar("T")
S = TypeVar("S", bound=Struct)


class Kind(Struct, Generic[T], frozen=True, eq=False):
    """A kind of thing to keep. A blank or false value holds no work, and is never set aside."""

    envelope: Envelope  # its limit and version; the message `kept-KIND` names the thing
    blank: T  # what there is with no file
    read: Callable[[bytes], T]  # a damaged file is a ValueError
    write: Callable[[T], bytes]
    merge: Callable[[T, T], T] | None = None  # theirs and ours as one


def the_later(_theirs: T, ours: T) -> T:
    """How a setting is merged, since a choice is no work to be lost."""
    return ours


def kind_of(
    shape: type[S], envelope: Envelope, blank: S, merge: Callable[[S, S], S] | None = None
) -> Kind[S]:
    """A struct, kept as JSON."""
    return Kind(
        envelope,
        blank,
        lambda data: convert(envelope.read(data), shape),
        lambda value: envelope.write(to_builtins(value)),
        merge,
    )


class Kept(Generic[T]):
    """One file. Each widget needs a `Kept` of its own for a thing that cannot be merged."""

    def __init__(self, kind: Kind[T], folder: Folder, name: str) -> None:
        self.kind, self.folder, self.name = kind, folder, name
        self.error: OSError | None = None  # why something is held that has not been written
        self._saved = self._held = kind.blank
        self._data = self._known = b""  # what the file holds, and what its user goes on from
        self._stamp: Stamp | None = None
        self._fault: Literal["", "unreadable", "damaged", "newer"] = ""
        self._damaged = ""  # where a damaged file went
        _watch(kind, folder, name)

    def load(self) -> T:
        """The newest that is known. A file that cannot be read is told of by `trouble`."""
        self._look()
        if not self.error:
            self._known = self._data
        return self._value

    def save(self, value: T, *, afresh: bool = False) -> None:
        """Keep what came of the last load or save. What is made `afresh` came of neither."""
        if afresh:
            self._known = b""
        self.note(lambda _: value)

    def note(self, change: Callable[[T], T]) -> None:
        """An update that never interrupts the user: `trouble` tells if it is not saved."""
        with suppress(OSError):
            self.update(change)

    def update(self, change: Callable[[T], T]) -> None:
        """Read, change and write, with other kernels kept out. An OSError means not yet saved."""
        try:
            with self._locked():
                self._write(self._joined(self._value, change(self._value)))
        except OSError as error:
            self._look()
            self._held, self.error = self._joined(self._held, change(self._value)), error
            raise

    def reset(self) -> None:
        """Begin again. An OSError means that nothing was forgotten."""
        with self._locked():
            if self._stamp:
                self.folder.move(self.name, self._renamed("before-reset"))
            self._held, self.error = self.kind.blank, None
        for version in self.folder.saved_in(_others(self.name)):
            self.discard(version.name)

    @property
    def is_gone(self) -> bool:
        """Whether it was reset after it was last loaded or saved."""
        return bool(self._known) and not (self.error or self.folder.stamp(self.name))

    def trouble(self, lang: str = DEFAULT_LANGUAGE) -> str:
        """What the user should be told about the file, if anything."""
        self._look()
        faults = {
            "set-aside": self._damaged,
            self._fault: self._fault and self.name,
            "unwritable": self.name if self.error and self._fault != "newer" else "",
        }
        say, where = catalogue(lang).say, self.folder.where
        told = (
            say(f"keeping-{fault}", file=where(name), what=self.in_words(lang))
            for fault, name in faults.items()
            if name
        )
        return " ".join(told)

    def in_words(self, lang: str) -> str:
        return catalogue(lang).say(f"kept-{self.kind.envelope.kind}")

    # Other versions

    def others(self) -> list[SavedAs]:
        """The versions that have been set aside, newest first."""
        with suppress(OSError):
            if not self.kind.merge and (found := self.folder.saved_in(_others(self.name))):
                return [each for each in found if each.name != _aside(self.name, self._known)]
        return []

    def switch_to(self, version: str) -> None:
        """Go on from another version, and set this one aside. After an OSError none is lost."""
        with self._locked():
            data = self.folder.read(version, self.kind.envelope.max_bytes)
            _set_aside(self.kind, self.folder, self.name, self._data)
            if self.error:
                _set_aside(self.kind, self.folder, self.name, self.kind.write(self._held))
            self.folder.write(self.name, data)
            self.folder.remove(version)
            self._held, self.error = self.kind.blank, None

    def discard(self, version: str) -> None:
        self.folder.move(version, version.replace(OTHERS, DISCARDED, 1))

    # The file

    @property
    def _value(self) -> T:
        return self._joined(self._saved, self._held) if self.error else self._saved

    def _joined(self, theirs: T, ours: T) -> T:
        return self.kind.merge(theirs, ours) if self.kind.merge else ours

    def _renamed(self, why: str) -> str:
        path = PurePosixPath(self.name)
        return str(path.with_stem(f"{path.stem}-{why}"))

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """The file is freshly read, and may be replaced."""
        where = self.folder.where(self.name)
        try:
            with self.folder.locked(self.name):
                self._read()
                if self._fault == "newer":  # another program still wants it where it is
                    raise OSError(EPERM, catalogue().say("keeping-other-version"), where)
                if self._fault == "damaged":
                    aside = self._renamed(f"damaged-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
                    self.folder.move(self.name, aside)
                    self._damaged = aside
                    self._read()
                yield
        except TimeoutError as error:  # the lock's own error names neither cause nor file
            raise TimeoutError(error.errno, catalogue().say("keeping-busy"), where) from None

    def _look(self) -> None:
        try:
            if self._fault == "unreadable" or self.folder.stamp(self.name) != self._stamp:
                self._read()
        except OSError:
            self._fault = "unreadable"

    def _read(self) -> None:
        stamp, envelope = self.folder.stamp(self.name), self.kind.envelope
        data = self.folder.read(self.name, envelope.max_bytes) if stamp else b""
        if data and data == self._data and not self._fault:
            self._stamp = stamp
            return
        self._stamp, self._data, self._saved, self._fault = stamp, data, self.kind.blank, ""
        try:
            if stamp:
                self._saved = self.kind.read(data)
        except ValueError:
            self._fault = "newer" if envelope.has_other_version(data) else "damaged"

    def _write(self, value: T) -> None:
        folder, name, data = self.folder, self.name, self.kind.write(value)
        if not self.kind.merge and self._data not in (self._known, data):
            _set_aside(self.kind, folder, name, self._data)
        folder.write(name, data)
        overtaken = _aside(name, self._known)
        self._saved, self._held, self.error = value, self.kind.blank, None
        self._data = self._known = data
        self._stamp = folder.stamp(name)
        with suppress(OSError):  # so two tabs that take turns leave one other version, not many
            if not self.kind.merge and folder.stamp(overtaken):
                folder.remove(overtaken)


@cache
def shared(kind: Kind[Any], folder: Folder, name: str) -> Kept[Any]:
    """A thing that can be merged is one to all widgets, so that each sees what is only held."""
    return Kept(kind, folder, name)


def _others(name: str) -> str:
    return f"{OTHERS}/{name.removesuffix('.json')}"


def _aside(name: str, data: bytes) -> str:
    return f"{_others(name)}/{blake2b(data, digest_size=8).hexdigest()}.json"


def _set_aside(kind: Kind[T], folder: Folder, name: str, data: bytes) -> None:
    if data and (value := kind.read(data)) and value != kind.blank:
        folder.write(_aside(name, data), data)


@cache
def _watch(kind: Kind[Any], folder: Folder, name: str) -> None:
    """The site's tabs have no lock, so what one wrote in the same instant arrives afterwards."""

    def take_in(theirs: bytes) -> None:
        with suppress(OSError, ValueError):  # then it holds nothing that this program can keep
            if kind.merge:
                ours = Kept(kind, folder, name).load()
                folder.write(name, kind.write(kind.merge(kind.read(theirs), ours)))
            else:
                _set_aside(kind, folder, name, theirs)

    folder.on_clash(name, take_in)
