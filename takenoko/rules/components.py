"""What the box holds: 27 plots, 45 cards, the die and the supplies."""

from collections import Counter
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from .hexes import Cell

Colour = Literal["green", "yellow", "pink"]
Improvement = Literal["watershed", "enclosure", "fertilizer"]
Deck = Literal["plot", "gardener", "panda"]
Weather = Literal["sun", "rain", "wind", "storm", "clouds"]
Face = Literal[Weather, "choice"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
IMPROVEMENTS: tuple[Improvement, ...] = get_args(Improvement)
DECKS: tuple[Deck, ...] = get_args(Deck)
WEATHERS: tuple[Weather, ...] = get_args(Weather)
DIE: tuple[Face, ...] = get_args(Face)

CHANNELS = 20
CHIPS_OF_A_KIND = 3
MARKERS = 2  # to a sheet
EMPEROR_POINTS = 2
HAND_LIMIT = 5
MAX_HEIGHT = 4
PLAYER_COUNTS = (2, 3, 4)
FROM_AGE, MINUTES = 8, 45  # as the lid says


class Plot(Struct, frozen=True, gc=False):
    colour: Colour
    improvement: Improvement | None = None
    chip: bool = False  # the improvement was laid, not printed

    @property
    def edible(self) -> bool:
        """Whether the panda may eat here."""
        return self.improvement != "enclosure"

    @property
    def growth(self) -> int:
        """The sections that grow at a time."""
        return 2 if self.improvement == "fertilizer" else 1

    def with_chip(self, chip: Improvement) -> "Plot":
        return Plot(self.colour, chip, chip=True)

    def __str__(self) -> str:
        mark = "+" if self.chip else "/"
        return f"{self.colour}{mark}{self.improvement}" if self.improvement else self.colour


class Sections(NamedTuple):
    """A heap of bamboo sections."""

    green: int = 0
    yellow: int = 0
    pink: int = 0

    def plus(self, colour: Colour, count: int) -> "Sections":
        return self._replace(**{colour: getattr(self, colour) + count})

    def minus(self, other: "Sections") -> "Sections":
        """What is left of each colour, or nothing."""
        return Sections(*(max(mine - theirs, 0) for mine, theirs in zip(self, other, strict=True)))


SECTIONS = Sections(36, 30, 24)  # in the box; no rule limits a game to them

Pattern = frozenset[tuple[Cell, Colour]]


class PlotCard(Struct, frozen=True):
    points: int
    shape: str
    pattern: Pattern


class GardenerCard(Struct, frozen=True, cache_hash=True):
    points: int
    colour: Colour
    stalks: int
    height: int
    improvement: Improvement | Literal["any"] | None


class PandaCard(Struct, frozen=True):
    points: int
    sections: Sections
    copies: int


Card = PlotCard | GardenerCard | PandaCard

PLOTS = {str(p): p for c in COLOURS for p in (Plot(c), *(Plot(c, i) for i in IMPROVEMENTS))}
PLOT_COPIES = Counter(
    dict.fromkeys(PLOTS, 1)
    | {"green": 6, "yellow": 6, "pink": 4, "green/watershed": 2, "green/enclosure": 2}
)
# Sources disagree, so a box may have a second green plot with fertilizer, and one plain one less.
OTHER_PLOT_COPIES = PLOT_COPIES + Counter(["green/fertilizer"]) - Counter(["green"])

_SHAPES = {
    "triangle": ((0, 0), (0, 1), (-1, 1)),
    "line": ((0, 0), (0, 1), (0, 2)),
    "bend": ((0, 0), (-1, 1), (-1, 2)),
    "rhombus": ((0, 0), (0, 1), (-1, 1), (-1, 2)),
}


def _plot_card(points: int, shape: str, right: Colour, left: Colour) -> PlotCard:
    pattern = frozenset((Cell(q, r), left if q else right) for q, r in _SHAPES[shape])
    return PlotCard(points, shape, pattern)


def _cards() -> dict[str, Card]:
    cards: dict[str, Card] = {}
    # The rarer the colour, the more a card is worth and the fewer stalks a grove needs.
    for rarity, colour in enumerate(COLOURS):
        for shape, cells in _SHAPES.items():
            cards[f"{shape}-{colour}"] = _plot_card(len(cells) - 1 + rarity, shape, colour, colour)
        stalks: dict[Improvement | None, int]
        stalks = {"fertilizer": 3, "watershed": 4, "enclosure": 4, None: 5}
        for improvement, points in stalks.items():
            stalk = GardenerCard(points + rarity, colour, 1, MAX_HEIGHT, improvement)
            cards[f"stalk-{colour}-{improvement or 'plain'}"] = stalk
        cards[f"grove-{colour}"] = GardenerCard(8 - rarity, colour, 4 - rarity, 3, "any")
        cards[f"panda-{colour}"] = PandaCard(3 + rarity, Sections().plus(colour, 2), 5 - rarity)
    return cards | {
        "rhombus-green-yellow": _plot_card(3, "rhombus", "green", "yellow"),
        "rhombus-green-pink": _plot_card(4, "rhombus", "green", "pink"),
        "rhombus-pink-yellow": _plot_card(5, "rhombus", "pink", "yellow"),
        "panda-mixed": PandaCard(6, Sections(1, 1, 1), 3),
    }


CARDS = _cards()
CARD_COPIES = Counter({n: c.copies if isinstance(c, PandaCard) else 1 for n, c in CARDS.items()})
DECK_OF = {
    name: DECKS[(PlotCard, GardenerCard, PandaCard).index(type(card))]
    for name, card in CARDS.items()
}
