"""The files that a teacher is given: loose, in folders, or in a school platform's zip."""

import io
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from msgspec import Struct

from ..explain.catalogue import complaint
from ..formats.files import read_at_most
from .hand_in import HAND_IN

MAX_FILES = 300  # at a time; static/uploads.js knows this limit and the next
MAX_ZIP = 8_000_000
MAX_UNPACKED = 30_000_000

Reader = Callable[[int], bytes]  # gives one byte more than the limit, if there are that many
Source = tuple[str, Reader]

_LITTER = {"__macosx", "thumbs.db", "desktop.ini"}  # what file managers leave behind
_BAD_ZIP = BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error


class Delivered(Struct, frozen=True):
    name: str  # with the folders and the zip that it was in
    data: bytes = b""
    fault: str = ""  # why it could not be opened


def in_memory(names: Iterable[str], files: Iterable[bytes]) -> Iterator[Source]:
    return ((name, partial(_first, data)) for name, data in zip(names, files, strict=True))


def on_disk(paths: Iterable[Path], inside: str = "") -> Iterator[Source]:
    """A folder is read with its subfolders. A link among those is not followed."""
    for path in paths:
        name = inside + path.name
        if path.is_dir() and not (inside and path.is_symlink()):
            try:
                entries = sorted(each for each in path.iterdir() if not _is_litter(each.name))
            except OSError:
                yield name, partial(read_at_most, path)  # which says why
            else:
                yield from on_disk(entries, f"{name or '.'}/")
        else:
            yield name, partial(read_at_most, path)


def unpack(sources: Iterable[Source]) -> list[Delivered]:
    """Every file, with zips opened. Past a limit it is a ValueError, and none is read."""
    found, size = [], 0
    for count, file in enumerate(_opened(sources, depth=2), 1):
        size += len(file.data)
        if count > MAX_FILES:
            raise complaint("delivery-many", limit=MAX_FILES)
        if size > MAX_UNPACKED:
            raise complaint("delivery-big", limit=MAX_UNPACKED // 1_000_000)
        found.append(file)
    return found


def _opened(sources: Iterable[Source], depth: int) -> Iterator[Delivered]:
    """A pupil may have zipped their own file, so a zip inside the platform's is opened too."""
    for name, read in sources:
        try:
            if depth and name.lower().endswith(".zip"):
                yield from _opened(_members(name, read(MAX_ZIP)), depth - 1)
            else:
                yield Delivered(name, read(HAND_IN.max_bytes))
        except OSError as error:
            yield Delivered(name, fault=f"{error.strerror}.")
        except ValueError as error:
            yield Delivered(name, fault=str(error))


def _members(name: str, data: bytes) -> list[Source]:
    if len(data) > MAX_ZIP:
        raise complaint("zip-big", limit=MAX_ZIP // 1_000_000)
    try:
        archive = ZipFile(io.BytesIO(data))
    except _BAD_ZIP:
        raise complaint("zip-damaged") from None
    paths = ((each, each.filename.replace("\\", "/")) for each in archive.infolist())
    members: list[Source] = [
        (f"{name}/{path}", partial(_member, archive, each))
        for each, path in paths
        if not (path.endswith("/") or any(map(_is_litter, path.split("/"))))
    ]
    if not members:
        raise complaint("zip-empty")
    return members


def _member(archive: ZipFile, member: ZipInfo, limit: int) -> bytes:
    """Other methods than these two unpack without regard to the limit."""
    if member.flag_bits & 1 or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise complaint("zip-closed")
    try:
        with archive.open(member) as file:
            return file.read(limit + 1)
    except _BAD_ZIP:
        raise complaint("zip-damaged") from None


def _first(data: bytes, limit: int) -> bytes:
    return data[: limit + 1]


def _is_litter(name: str) -> bool:
    return name.lower() in _LITTER or (name.startswith(".") and name not in (".", ".."))
