"""Reading and writing a user's files safely."""

import os
from contextlib import suppress
from pathlib import Path


def read_at_most(path: Path, limit: int) -> bytes:
    """One byte past the limit is enough to refuse a file of any size."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the process or the machine dies, the file holds the old data or the new."""
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.parent / f".takenoko-{os.urandom(8).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # there may be no old file, or no modes on this disk
                draft.chmod(target.stat().st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # not the draft's name
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(target.parent)


def _sync_folder(folder: Path) -> None:
    """Make the rename last. Windows cannot open a folder, and some disks cannot sync one."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
