"""A garden with an overlay drawn into its figure, so that a still and a live board agree."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import dist
from typing import Any

from msgspec import Struct

from ..explain.catalogue import DEFAULT_LANGUAGE
from ..rules.garden import Garden
from ..rules.hexes import edge
from ..rules.state import State
from .figure import Figure, garden_figure, picture, strokes
from .geometry import Point, centre, corners, middle
from .overlay import Overlay, Place, Walk
from .sprites import badge_sprite
from .tray import Shelf, add_tray, move_sprite

Image = dict[str, Any]

INK, PAPER, RED, GOLD = "#22242b", "#fff", "#d9261c", "#ffb938"
NOTHING = Overlay()


class Picture(Struct, frozen=True):
    """`figure` is for Plotly or `still`, and has the overlay in it."""

    figure: Figure
    overlay: Overlay = NOTHING


def _sign(sprite: str, place: Place, right: float, up: float, size: float, **more: Any) -> Image:
    x, y = middle(place)
    return picture(sprite, (x + right, y + up), size, layer="above", **more)


def _toward(start: Point, stop: Point, far: float, aside: float = 0) -> Point:
    """The point so far from `start` toward `stop`, and so far to the left of that line."""
    (x, y), length = start, dist(start, stop)
    dx, dy = (stop[0] - x) / length, (stop[1] - y) / length
    return round(x + far * dx - aside * dy, 2), round(y + far * dy + aside * dx, 2)


def _arrow(walk: Walk) -> list[Point]:
    """One path, whose head is a triangle so small that the pen fills it."""
    points = list(map(centre, walk.route))
    if walk.leaps:
        start, stop = points
        length = dist(start, stop)
        points[1:1] = (
            _toward(start, stop, length * t, length * t * (1 - t))
            for t in (0.3, 0.4, 0.5, 0.6, 0.7)
        )
        points = [
            start,
            *(p for p in points[1:-1] if min(dist(p, start), dist(p, stop)) > 0.85),
            stop,
        ]
    stop, last = points[-1], points[-2]
    base, left, tip, right = (
        _toward(stop, last, *offset) for offset in ((0.8, 0), (0.8, 0.12), (0.64, 0), (0.8, -0.12))
    )
    return [_toward(points[0], points[1], 0.1), *points[1:-1], base, left, tip, right, base]


def _traces(overlay: Overlay) -> tuple[list[Image], list[Image]]:
    """The lines that go under the channels, and those that go over them."""

    def drawn(paths: list[Sequence[Point]], *pens: tuple[str, float]) -> list[Image]:
        return strokes(paths, *pens) if paths else []

    def edges(places: Iterable[Place]) -> list[Sequence[Point]]:
        return [corners(edge(*place)) for place in places if len(place) == 2]

    def arrows(*, refused: bool) -> list[Sequence[Point]]:
        return [_arrow(walk) for walk in overlay.walks if walk.refused == refused]

    return drawn(edges(overlay.channels), (INK, 19), ("#f4ff52", 16)), [
        *drawn(edges(move.cells for move in overlay.targets), ("#5c3a00", 10), (GOLD, 6)),
        *drawn(edges(overlay.crosses), (PAPER, 10), (RED, 6)),
        *drawn(arrows(refused=False), (INK, 8.5), (PAPER, 5)),
        *drawn(arrows(refused=True), (PAPER, 8.5), (RED, 5)),
    ]


def _rings(overlay: Overlay) -> Iterator[Image]:
    targets = [move.cells[0] for move in overlay.targets if len(move.cells) == 1]
    rings = (
        dict.fromkeys(overlay.mentioned, "ring")
        | dict.fromkeys(targets, "ring-target")
        | dict.fromkeys(overlay.faults, "ring-fault")
    )
    return (picture(sprite, centre(cell)) for cell, sprite in rings.items())


def _bamboo(garden: Garden, overlay: Overlay) -> Iterator[Image]:
    """Frames round the new sections and outlines of the eaten ones, with their numbers."""
    for cell in {**overlay.grown, **overlay.eaten}:
        grown, eaten = overlay.grown.get(cell, 0), overlay.eaten.get(cell, 0)
        height = garden.height(cell)
        before = height - grown + eaten
        for level in range(min(before, height), max(before, height)):
            sprite = "sprouted" if grown > eaten else "bitten"
            yield _sign(sprite, (cell,), -0.42, 0.27 * level - 0.425, 0.42)
        badges = filter(None, (badge_sprite("plus", grown), badge_sprite("minus", eaten)))
        top = 0.27 * max(before, height) - 0.3
        for number, badge in enumerate(badges):
            yield _sign(badge, (cell,), -0.56 - 0.25 * number, top + 0.42 * number, 0.56)
    for cell in overlay.thirsty:
        yield _sign("no-water", (cell,), 0.47, 0.56, 0.52)


def _ghosts(garden: Garden, overlay: Overlay) -> Iterator[Image]:
    """A figure where it stood, and on a target whatever could come there."""
    starts = ((walk.figure, walk.route[0]) for walk in overlay.walks if not walk.refused)
    for figure, cell in dict.fromkeys(starts):
        if cell not in (garden.panda, garden.gardener):
            x, y = centre(cell)
            yield picture(figure, (x + 0.1, y - 0.1), 0.75, opacity=0.45)
    comers: dict[Place, dict[str, None]] = {}
    for move in overlay.targets:
        if move.verb not in ("lay", "place"):
            comers.setdefault(move.cells, {})[move_sprite(move)] = None
    for place, sprites in comers.items():
        for number, sprite in enumerate(sprites):
            right, up = 0.08 + 0.46 * (number % 2), 0.04 - 0.46 * (number // 2)
            yield _sign("plate", place, right, up, 0.54)
            yield _sign(sprite, place, right, up, 0.44)


def _marks(overlay: Overlay) -> Iterator[Image]:
    """A plan's numbers keep to a cell's foot, clear of its label."""
    earlier = Counter[Place]()
    for place, number in overlay.marks:
        right, up = (0, 0) if len(place) == 2 else (0.45 - 0.5 * earlier[place], -0.55)
        earlier[place] += 1
        if badge := badge_sprite("mark", number):
            yield _sign(badge, place, right, up, 0.56)
    for place in overlay.crosses:
        yield _sign("cross", place, 0, 0, 0.56)


def picture_of(
    state: State,
    overlay: Overlay = NOTHING,
    tray: Iterable[Shelf] = (),
    lang: str = DEFAULT_LANGUAGE,
) -> Picture:
    crossed = (cell for place in overlay.crosses for cell in place)
    figure = garden_figure(state, (*overlay.mentioned, *overlay.faults, *crossed), least=2.62)
    garden, (*channels, labels), (under, over) = state.garden, figure["data"], _traces(overlay)
    figure["data"] = [*under, *channels, *over, labels]
    figure["layout"]["images"] += (
        *_rings(overlay),
        *_ghosts(garden, overlay),
        *_bamboo(garden, overlay),
        *_marks(overlay),
    )
    add_tray(figure, tray, lang)
    return Picture(figure, overlay)
