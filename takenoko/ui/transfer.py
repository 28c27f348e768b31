"""Games and progress to and from the browser: downloads, uploads and the browser's own copy."""

import gzip
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress

from ..course import progress
from ..explain.catalogue import complaint
from ..formats.save import GAME
from ..game import Game
from ..storage.games import archive
from ..storage.settings import identity
from .screen import Screen


class Transfer:
    """The browser keeps a copy for each data folder, so a fresh server never overwrites one."""

    def __init__(self, screen: Screen) -> None:
        self._send: Callable[..., None] = screen.send
        self._progress = progress.store().load()

    def download(self, kind: str, data: bytes) -> None:
        self._send({"do": "download", "kind": kind}, [data])

    def mirror(self, kind: str, data: bytes) -> None:
        # Packed, so that no hand can be read by accident; it is unpacked only for a download.
        self._send({"do": "mirror", "kind": kind, "home": identity()}, [gzip.compress(data, 1)])

    def mirror_progress(self) -> None:
        if (now := progress.store().load()) != self._progress:
            self._progress = now
            self.mirror("progress", progress.export_progress())

    def offer(self, homes: Sequence[str]) -> None:
        """Of the copies that the browser has, offer those that came from another data folder."""
        if foreign := [home for home in homes if home != identity()]:
            self._send({"do": "offer", "homes": foreign})

    def restore(self, copies: Sequence[bytes]) -> list[Game]:
        """Take in the browser's copies, which it then forgets."""
        games = [take(_inflated(copy)) for copy in copies]
        self._send({"do": "restored"})
        return [game for game in games if game]


def take(data: bytes) -> Game | None:
    """Merge a progress file, or keep a game among the saved ones and return it."""
    try:
        progress.import_progress(data)
    except progress.BadProgress as error:
        if error.problem in ("version", "damaged"):  # only a progress file gets that far
            raise
    else:
        return None
    game = Game.from_bytes(data)
    with suppress(OSError):  # the table says so at the next move
        archive(data)
    return game


def _inflated(copy: bytes) -> bytes:
    try:
        return zlib.decompressobj(wbits=31).decompress(copy, GAME.max_bytes + 1)
    except zlib.error:
        raise complaint("file-foreign", kind="game") from None
