"""What was last built in the sandbox, for each position that a sandbox has been opened on."""

import json
from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2b
from typing import NamedTuple

from ..formats.envelope import Envelope
from ..formats.save import GAME
from ..game import Game
from ..rules.state import State
from .home import home
from .kept import Kept, Kind

DRAFT = Envelope("draft", 1, GAME.max_bytes)

Origin = Mapping[str, object] | None


class Built(NamedTuple):
    game: Game  # with the moves that were tried
    before_loans: State | None  # a loan starts the game afresh, so this is kept beside it


def _read(data: bytes) -> Built:
    if GAME.fits(data):  # as 0.2.0 kept it
        return Built(Game.from_bytes(data), None)
    content = DRAFT.read(data)
    game = Game.from_bytes(json.dumps(content.get("game")).encode())
    return Built(game, Game.from_position(content.get("built", {})).state)


def _write(draft: Built | None) -> bytes:
    assert draft
    built = Game.from_state(draft.before_loans or draft.game.start)
    return DRAFT.write({"game": json.loads(draft.game.to_bytes()), "built": built.position()})


_KIND: Kind[Built | None] = Kind(DRAFT, None, _read, _write)


def _name(origin: Origin) -> str:
    digest = blake2b(json.dumps(origin).encode(), digest_size=8).hexdigest()
    return f"sandbox/{'latest' if origin is None else digest}.json"


class KeptDraft(Kept[Built | None]):
    def __init__(self, origin: Origin) -> None:
        super().__init__(_KIND, home(), _name(origin))
        self._beside = _name({"built": origin})

    def load(self) -> Built | None:
        """0.2.0 had a second file for the position before the loans."""
        draft = super().load()
        if draft and draft.game.history and not draft.before_loans:
            with suppress(OSError, ValueError):
                built = Game.from_bytes(self.folder.read(self._beside, GAME.max_bytes))
                return Built(draft.game, built.start)
        return draft
