"""Where the learner is in the game night."""

from msgspec import Struct, convert, to_builtins

from ..formats.envelope import Envelope
from ..formats.house_rules import read_rules
from .home import home
from .kept import Kept, Kind

NIGHT = Envelope("night", 1, max_bytes=100_000)


class SavedNight(Struct, frozen=True):
    rules: str
    deeds: list[str]

    def __bool__(self) -> bool:
        return bool(self.deeds)


def _read(data: bytes) -> SavedNight:
    found = convert(NIGHT.read(data), SavedNight)
    return SavedNight(read_rules(found.rules).name, found.deeds)


_KIND: Kind[SavedNight | None] = Kind(
    NIGHT, None, _read, lambda night: NIGHT.write(to_builtins(night))
)


def kept_night() -> Kept[SavedNight | None]:
    return Kept(_KIND, home(), "night.json")
