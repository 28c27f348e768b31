"""Where the user's games and progress are kept."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from .formats.files import write_atomically
from .rules.rulebook import RULE_SETS, SVENSKA

_UNSAVED = os.urandom(8).hex()  # a folder that keeps nothing is new to every kernel


def home() -> Path:
    """The user's data folder, which may not exist yet. TAKENOKO_HOME overrides it."""
    return Path(os.environ.get("TAKENOKO_HOME") or user_data_path("takenoko", appauthor=False))


def identity() -> str:
    """A name for the data folder, by which a browser tells a fresh server from one it knows."""
    path = home() / "id"
    with suppress(OSError):
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, os.urandom(8).hex().encode())
        return path.read_text(encoding="ascii", errors="ignore")
    return _UNSAVED


def prefer_rules(name: str) -> None:
    """Remember the rule set that the player chose, so that forms offer it first."""
    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
        write_atomically(home() / "rules", name.encode())


def preferred_rules() -> str:
    with suppress(OSError, ValueError):
        if (name := (home() / "rules").read_text(encoding="ascii")) in RULE_SETS:
            return name
    return SVENSKA.name
