"""The file that a pupil hands in: their name, their progress and their class game."""

import json
import re
import unicodedata
from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from ..course.progress import Progress, export_progress, import_progress
from ..course.progress.record import read_import, write_progress
from ..explain.catalogue import complaint
from ..formats.envelope import Envelope
from ..formats.house_rules import read_rules
from ..formats.shapes import shaped
from ..formats.soundness import MAX_NAME
from ..game import Game
from ..storage.games import new_name
from ..storage.home import home
from .class_game import carries_on, dealt_by, latest_game
from .seating import device_of

HAND_IN = Envelope("hand-in", version=1, max_bytes=2_000_000)


class _File(Struct):
    version: int
    name: str
    device: Annotated[str, Meta(max_length=100, pattern="^[ -~]*$")]
    time: Annotated[datetime, Meta(tz=True)]
    rules: str
    progress: dict[str, Any]
    game: dict[str, Any] | None = None


class HandIn(Struct, frozen=True, eq=False):
    name: str
    device: str  # tells namesakes apart
    time: datetime  # by the pupil's clock, in the reader's zone
    rules: str
    progress: Progress
    game: Game | None


def read_name(typed: str) -> str:
    """A pupil's name on one line, with each letter in its usual form.

    >>> read_name(" Åsa\\tLi ")
    'Åsa Li'
    """
    name = re.sub(r"[\s\x00-\x1f\ud800-\udfff]+", " ", unicodedata.normalize("NFC", typed)).strip()
    if not 0 < len(name) <= MAX_NAME:
        raise complaint("pupil-long-name" if name else "pupil-no-name", limit=MAX_NAME)
    return name


def write_hand_in(name: str, rules: str, game: Game | None) -> bytes:
    """With the progress in this data folder."""
    return HAND_IN.write(
        {
            "name": read_name(name),
            "device": device_of(name),
            "time": datetime.now().astimezone().isoformat(timespec="milliseconds"),
            "rules": rules,
            "progress": json.loads(export_progress()),
            "game": json.loads(game.to_bytes()) if game else None,
        }
    )


def read_hand_in(data: bytes) -> HandIn:
    """A bad file is a ValueError that names the defect. Nothing is kept."""
    file = shaped(HAND_IN.read(data), _File, "hand-in-damaged")
    progress = read_import(json.dumps(file.progress).encode())
    game = None if file.game is None else Game.from_bytes(json.dumps(file.game).encode())
    rules = read_rules(file.rules).name
    try:
        time = file.time.astimezone()
    except (OverflowError, OSError, ValueError):
        raise complaint("hand-in-time") from None
    return HandIn(read_name(file.name), file.device, time, rules, progress, game)


def go_on_from(file: HandIn) -> None:
    """Add a hand-in's progress and game to the folder in use, which loses nothing by it."""
    import_progress(write_progress(file.progress))
    if file.game:
        link = dealt_by(file.game)
        here = link and latest_game(link, None)
        if not (here and carries_on(here, file.game)):
            home().write(new_name(), file.game.to_bytes())
