"""What was last built in the sandbox, for each position that a sandbox has been opened on."""

import json
from collections.abc import Mapping
from hashlib import blake2b

from ..formats.save import GAME
from ..game import Game
from .folder import home


def _name(origin: Mapping[str, object] | None) -> str:
    digest = blake2b(json.dumps(origin).encode(), digest_size=8).hexdigest()
    return f"sandbox/{'latest' if origin is None else digest}.json"


def load_draft(origin: Mapping[str, object] | None) -> Game | None:
    folder, name = home(), _name(origin)
    return Game.from_bytes(folder.read(name, GAME.max_bytes)) if folder.stamp(name) else None


def save_draft(origin: Mapping[str, object] | None, game: Game) -> None:
    home().write(_name(origin), game.to_bytes())
