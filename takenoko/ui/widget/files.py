"""Games and progress to and from the browser: downloads, uploads and the browser's own copy."""

import gzip
import zlib
from collections.abc import Sequence

from ...course import progress
from ...explain.catalogue import complaint
from ...formats.save import GAME
from ...game import Game
from ...school.hand_in import HAND_IN
from ...storage.folder import Folder, device
from ...storage.games import new_name
from ...storage.home import home
from ...storage.settings import identity
from ..parts.messages import Click
from ..parts.voice import Voice
from .view import SceneView


class Found(Click, frozen=True):
    """The browser has copies from the data folders with these names."""

    homes: list[str]


class Restore(Click, frozen=True):
    files: list[bytes]  # packed, and newest first


class Upload(Click, frozen=True):
    """Files that were picked or dropped. Many large ones come in several messages."""

    files: tuple[bytes, ...] = ()  # one that could not be read is empty
    names: tuple[str, ...] = ()
    continued: bool = False


class Files:
    """The browser keeps a copy for each data folder, so a fresh server never overwrites one."""

    def __init__(self, view: SceneView, voice: Voice) -> None:
        self._view, self._voice = view, voice
        self._progress = progress.store().load()

    def download(self, name: str, data: bytes) -> None:
        """The browser adds the date to the names "game" and "progress"."""
        self._view.send({"do": "download", "name": name}, [data])

    def copy_game(self, data: bytes | None, *, lasting: bool = False) -> None:
        """What to offer if the kernel is lost. A lasting copy also outlives the page."""
        self._view.game_copy = _copy(data, lasting=lasting) if data else {}

    def copy_progress(self) -> None:
        if (now := progress.store().load()) != self._progress:
            self._progress = now
            self._view.progress_copy = _copy(progress.export_progress(), lasting=True)

    def ask_for_copies(self) -> None:
        """For a pupil who has just sat down."""
        self._view.send({"do": "find"})

    def offer(self, homes: Sequence[str]) -> None:
        """Of the browser's copies of this person's work, offer those from another data folder."""
        if not (_needs_copies() and homes):
            return
        own, inside = _copy_name(), home().inside
        if foreign := [name for name in homes if name != own and name.partition("/")[2] == inside]:
            self._view.send({"do": "offer", "homes": foreign})

    def take_in(self, message: Upload | Restore) -> Game | None:
        """Keep each file and say how it went; returns the newest game, even if it was not kept."""
        voice, restoring = self._voice, isinstance(message, Restore)
        game, kept = None, []
        for index, data in reversed(list(enumerate(message.files))):
            try:
                data = _unpacked(data) if restoring else data
                if progress.PROGRESS.fits(data):
                    progress.import_progress(data)
                elif HAND_IN.fits(data):
                    raise complaint("hand-in-elsewhere")
                else:
                    game = Game.from_bytes(data)
                    home().write(new_name(), data)
                kept.append(index)
            except OSError as error:
                advice = voice.say("ui-copy-stays" if restoring else "ui-keep-the-file")
                voice.warn("ui-not-saved", advice, voice.cause(error))
            except ValueError as error:
                voice.warn("ui-bad-file", str(error))
        if restoring:  # the browser forgets these, so they must be on disk by now
            self._view.send({"do": "restored", "kept": kept})
        if len(kept) == len(message.files):
            voice.tell("ui-game-taken-in" if game else "ui-progress-taken-in")
        return game


def _needs_copies() -> bool:
    """On the site, the browser has the data folder itself. A scratch folder is to be lost."""
    return type(home()) is Folder


def _copy_name() -> str:
    return "/".join(filter(None, (identity(device()), home().inside)))


def _copy(data: bytes, *, lasting: bool) -> dict[str, object]:
    # Packed, so that no hand can be read by accident; it is unpacked only for a download.
    folder = _copy_name() if lasting and _needs_copies() else None
    return {"home": folder, "data": gzip.compress(data, 1, mtime=0)}


def _unpacked(copy: bytes) -> bytes:
    try:
        return zlib.decompressobj(wbits=31).decompress(copy, GAME.max_bytes + 1)
    except zlib.error:
        raise complaint("file-foreign", kind=GAME.kind) from None
