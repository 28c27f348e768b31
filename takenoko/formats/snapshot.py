"""A position to pass on, of whose secrets only the backs need to follow."""

from collections import Counter
from random import Random
from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..explain.catalogue import complaint
from ..rules.components import DECKS, Deck
from ..rules.dealing import FACE_DOWN, conceal, deal_hidden, face_down, spare_cards
from ..rules.state import State
from .position import read_position, write_position
from .soundness import check

_SECRET_KEYS = ("stack", "decks", "dice", "seed")
_Size = Annotated[int, Meta(ge=0, le=100)]


class FaceDown(Struct, frozen=True):
    """What anyone at the table can see of the hidden pieces."""

    hands: list[list[Deck]]  # the backs of the cards, by seat
    drawn: Annotated[int, Meta(ge=0, le=3)]
    stack: _Size
    decks: Annotated[list[_Size], Meta(min_length=len(DECKS), max_length=len(DECKS))]


class Snapshot(Struct, frozen=True, omit_defaults=True):
    position: dict[str, Any]
    face_down: FaceDown | None = None  # None if the position is whole

    @classmethod
    def whole(cls, state: State) -> Self:
        return cls(write_position(state))

    @classmethod
    def seen_by(cls, state: State, seat: int | None) -> Self:
        """Only what a seat may know. None is an onlooker."""
        seen = conceal(state, seat)
        position = {k: v for k, v in write_position(seen).items() if k not in _SECRET_KEYS}
        if under := {deck: list(seen.seen_under(deck)) for deck in DECKS if seen.seen_under(deck)}:
            position["decks"] = under
        backs: list[list[Deck]] = []
        for sheet in position["players"]:
            backs.append([card for card in sheet["hand"] if card in DECKS])
            sheet["hand"] = [card for card in sheet["hand"] if card not in DECKS]
        if drawn := seen.drawn.count(FACE_DOWN):
            position["drawn"] = []
        return cls(position, FaceDown(backs, drawn, len(seen.stack), list(map(len, seen.decks))))

    def state(self) -> State:
        """What lay face down is dealt anew, and alike for all who are given this setting."""
        if not (down := self.face_down):
            return read_position(self.position)
        # The format has no phase "place" without the drawn plots.
        known = read_position(self.position | ({"phase": "act"} if down.drawn else {}))
        sizes = zip(DECKS, down.decks, strict=True)
        decks = tuple(face_down(deck, size, known.seen_under(deck)) for deck, size in sizes)
        known = replace(known, decks=decks)
        wanted = Counter(back for backs in (*down.hands, *decks) for back in backs)
        if (
            len(down.hands) != len(known.players)
            or down.drawn + down.stack > len(known.stack)
            or any(wanted[deck] > len(spare_cards(known, deck, Random(0))) for deck in DECKS)
        ):
            raise complaint("link-face-down")
        hands = zip(known.players, down.hands, strict=True)
        concealed = replace(
            known,
            players=tuple(replace(player, hand=(*player.hand, *backs)) for player, backs in hands),
            phase="place" if down.drawn else known.phase,
            drawn=known.drawn + (FACE_DOWN,) * down.drawn,
            stack=(FACE_DOWN,) * down.stack,
        )
        check(state := deal_hidden(concealed, Random(ascii(self))))
        return state
