"""The progress file, which several kernels may share, and what to do when it cannot be kept."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from errno import EPERM
from typing import Literal

from ...explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ...storage.folder import Folder, Stamp
from ..syllabus import exercise_ids
from .record import PROGRESS, Progress, read_progress, write_progress

FILE = "progress.json"

Change = Callable[[Progress], Progress]  # from all that is known, to what is to be merged into it


class Store:
    """The progress in one folder. What cannot be written is kept for the next try."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._saved = self._unsaved = Progress()
        self._stamp: Stamp | None = None  # of the file that was last read
        self._fault: Literal["", "unreadable", "damaged", "newer"] = ""
        self._set_aside = ""  # where a damaged file went
        folder.on_clash(FILE, self._merge)

    def load(self) -> Progress:
        """All that is known. A file that cannot be read is told of by `trouble`."""
        try:
            if self._fault == "unreadable" or self._folder.stamp(FILE) != self._stamp:
                self._read()
        except OSError:
            self._fault = "unreadable"
        return self._saved | self._unsaved

    def update(self, change: Change) -> None:
        """Read, change and write, with other kernels kept out. An OSError means not yet saved."""
        try:
            with self._locked():
                known = self._saved | self._unsaved
                self._write(known | change(known))
        except OSError:
            self._unsaved |= change(self.load())
            raise

    def note(self, change: Change) -> None:
        """An update that never interrupts the learner: `trouble` tells if it is not saved."""
        with suppress(OSError):
            self.update(change)

    def reset(self) -> None:
        """Forget everything. An OSError means that nothing was forgotten."""
        with self._locked():
            self._write(Progress())

    def trouble(self, lang: str = DEFAULT_LANGUAGE) -> str:
        """What the learner should be told about the file, if anything."""
        self.load()
        faults = {
            "set-aside": self._set_aside,
            self._fault: self._fault and FILE,
            "unwritable": FILE if self._unsaved != Progress() and self._fault != "newer" else "",
        }
        say, where = catalogue(lang).say, self._folder.where
        return " ".join(say(f"course-progress-{k}", file=where(v)) for k, v in faults.items() if v)

    def _merge(self, data: bytes) -> None:
        with suppress(ValueError):  # then it holds nothing that this program can keep
            self.note(lambda _: read_progress(data))

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """The file is freshly read, and may be replaced."""
        where = self._folder.where(FILE)
        try:
            with self._folder.locked(FILE):
                self._read()
                if self._fault == "newer":  # another program still wants it where it is
                    raise OSError(EPERM, catalogue().say("course-progress-other-version"), where)
                if self._fault == "damaged":
                    aside = f"progress-damaged-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.json"
                    self._folder.move(FILE, aside)
                    self._set_aside = aside
                yield
        except TimeoutError as error:  # the lock's own error names neither cause nor file
            raise TimeoutError(
                error.errno, catalogue().say("course-progress-busy"), where
            ) from None

    def _read(self) -> None:
        stamp = self._folder.stamp(FILE)
        data = self._folder.read(FILE, PROGRESS.max_bytes) if stamp else b""
        self._stamp, self._saved, self._fault = stamp, Progress(), ""
        try:
            if stamp:
                self._saved = read_progress(data)
        except ValueError:
            self._fault = "newer" if PROGRESS.has_other_version(data) else "damaged"

    def _write(self, progress: Progress) -> None:
        # A newer program's names stay in the file, unless they would make it unreadable.
        try:
            read_progress(write_progress(progress))
        except ValueError:
            progress = progress.known_part(exercise_ids())
        self._folder.write(FILE, write_progress(progress))
        self._saved, self._unsaved, self._fault = progress, Progress(), ""
        self._stamp = self._folder.stamp(FILE)
