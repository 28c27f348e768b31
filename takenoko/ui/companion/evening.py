"""All that the companion knows of the game on the table."""

from typing import Annotated

from msgspec import Meta, Struct, convert, to_builtins
from msgspec.structs import replace

from ...explain.catalogue import DEFAULT_LANGUAGE, speaking
from ...formats.envelope import Envelope
from ...formats.house_rules import read_rules
from ...formats.position import read_position
from ...rules.state import State
from ...storage.home import home
from ...storage.kept import Kept, Kind
from ..parts.places import Count, Part

EVENING = Envelope("companion", 1, max_bytes=100_000)


class Evening(Struct, frozen=True):
    rules: str = ""  # as an address spells them; "" until they have been chosen
    claimed: Annotated[tuple[tuple[str, ...], ...], Meta(max_length=4)] = ()  # by seat
    emperor: int | None = None
    part: Part = "start"
    pages: dict[Part, Count] = {}  # where each part was left

    def __bool__(self) -> bool:
        """Only counted cards are work that must not be lost to another tab."""
        return any(self.claimed)

    @property
    def is_ready(self) -> bool:
        return bool(self.rules and self.claimed)

    @property
    def page(self) -> int:
        return self.pages.get(self.part, 0)

    def at(self, page: int) -> "Evening":
        return replace(self, pages=self.pages | {self.part: page})

    def with_players(self, count: int) -> "Evening":
        """The counting begins again with the first seat."""
        claimed = (*self.claimed, *[()] * count)[:count]
        emperor = self.emperor if self.emperor in range(count) else None
        return replace(self, claimed=claimed, emperor=emperor, pages=self.pages | {"score": 0})

    def with_cards(self, seat: int, cards: tuple[str, ...]) -> "Evening":
        return replace(self, claimed=(*self.claimed[:seat], cards, *self.claimed[seat + 1 :]))

    def anew(self) -> "Evening":
        """The same company and rules, for another game."""
        return Evening(self.rules, part="setup").with_players(len(self.claimed))

    def state(self, lang: str) -> State:
        """A finished game with these cards, for the rules to judge."""
        players = [{"claimed": cards} for cards in self.claimed]
        ending = {"emperor": self.emperor, "phase": "over", "seed": 0}
        with speaking(lang):
            return read_position({"rules": self.rules, "players": players, **ending})


def _read(data: bytes) -> Evening:
    """One that the rules cannot judge is a ValueError."""
    evening = convert(EVENING.read(data), Evening)
    if evening.rules:
        read_rules(evening.rules)
    if evening.is_ready:
        evening.state(DEFAULT_LANGUAGE)
    return evening


_KIND = Kind(EVENING, Evening(), _read, lambda evening: EVENING.write(to_builtins(evening)))


def kept_evening() -> Kept[Evening]:
    return Kept(_KIND, home(), "companion.json")
