"""Reading and writing a user's files safely, and saying why when that fails."""

import errno
import os
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from ..explain.catalogue import complaint, error_text, stackless
from .shapes import quoted

_ANYONE_MAY_WRITE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
# Windows refuses a file while another program, such as a virus scanner, has it open.
PAUSES = (0.01, 0.04, 0.15, 0.3, 0.5, 1) if os.name == "nt" else ()

_T = TypeVar("_T")


def patiently(use_file: Callable[[], _T]) -> _T:
    for seconds in PAUSES:
        with suppress(PermissionError):
            return use_file()
        time.sleep(seconds)
    return use_file()


def read_path(given: str | os.PathLike[str]) -> Path:
    """The path that a user means, where "~" is the home folder."""
    if not isinstance(given, str | os.PathLike) or not given or "\0" in str(given):
        raise complaint("bad-path", value=quoted(given))
    return Path(os.path.expanduser(given))  # noqa: PTH111 - Path's own raises for "~$game.json"


def read_at_most(path: str | os.PathLike[str], limit: int) -> bytes:
    """One byte past the limit is enough to refuse a file of any size."""
    source = read_path(path)
    with _worded("read", source), patiently(lambda: source.open("rb")) as file:
        return file.read(limit + 1)


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Whenever the process or the machine dies, the file holds the old data or the new."""
    named = read_path(path)
    target = Path(os.path.realpath(named))  # a link stays a link
    draft = target.parent / f".takenoko-{os.urandom(8).hex()}.tmp"
    try:
        with _worded("write", named):
            _check_replaceable(target)
            with draft.open("xb") as file:
                with suppress(OSError):  # there may be no old file, or no modes on this disk
                    draft.chmod(target.stat().st_mode)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            patiently(lambda: draft.replace(target))
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(target.parent)


def _check_replaceable(target: Path) -> None:
    """A rename asks only the folder for permission, and root is allowed to write anything."""
    if target.is_dir():
        raise OSError(errno.EISDIR, "")
    writable = target.is_file() and target.stat().st_mode & _ANYONE_MAY_WRITE
    if target.exists() and not (writable and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, "")


def _sync_folder(folder: Path) -> None:
    """Make the rename last. Windows cannot open a folder, and some disks cannot sync one."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextmanager
def _worded(doing: str, path: Path) -> Iterator[None]:
    """An OSError keeps its class and number. It names `path`, and the cause in the user's words."""
    try:
        yield
    except OSError as error:
        code = errno.errorcode.get(error.errno or 0, type(error).__name__)
        cause = error_text("file-cause", {"code": code, "doing": doing})
        message = error_text("file", {"doing": doing, "path": str(path), "cause": cause})
        raise stackless(type(error)(error.errno, cause, str(path)), message) from None
