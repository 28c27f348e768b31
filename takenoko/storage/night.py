"""Where the learner is in the game night."""

from msgspec import Struct, convert, to_builtins

from ..formats.envelope import Envelope
from ..formats.position import read_rules
from .folder import home

NAME = "night.json"
NIGHT = Envelope("night", 1, max_bytes=100_000)


class Bookmark(Struct, frozen=True):
    rules: str
    deeds: list[str]


def has_bookmark() -> bool:
    return bool(home().stamp(NAME))


def load_bookmark() -> Bookmark | None:
    """A damaged file is a ValueError."""
    folder = home()
    if not folder.stamp(NAME):
        return None
    found = convert(NIGHT.read(folder.read(NAME, NIGHT.max_bytes)), Bookmark)
    return Bookmark(read_rules(found.rules).name, found.deeds)


def save_bookmark(bookmark: Bookmark) -> None:
    home().write(NAME, NIGHT.write(to_builtins(bookmark)))


def forget_bookmark() -> None:
    if has_bookmark():
        home().move(NAME, "night-before-reset.json")
