"""A garden with an overlay drawn into its figure, so that a still and a live board agree."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import cos, dist, radians, sin

from msgspec import Struct

from ..explain.catalogue import DEFAULT_LANGUAGE
from ..rules.garden import Garden
from ..rules.hexes import Cell, edge, neighbours
from ..rules.moves import Move
from ..rules.state import State
from .figure import Figure, Image, Shape, garden_figure, picture, spans, strokes
from .geometry import Point, centre, corners, middle
from .overlay import Overlay, Place, Walk
from .room import Room
from .sprites import badge_sprite, drawn_sprite
from .tray import Shelf, add_tray, move_sprite

INK, PAPER, RED, GOLD, NEW = "#22242b", "#fff", "#d9261c", "#ffb938", "#f4ff52"
NOTHING = Overlay()

# An arrow's fill and outline, by who walks.
_ARROWS = {"panda": (PAPER, INK), "gardener": ("#31589c", PAPER), "refused": (RED, PAPER)}
# Pixels: a garden fills a small frame, and takes a larger one rather than get hard to read.
_SMALL, _LARGE, _READABLE, _LEAST = (420, 236), (480, 380), 33, 23


class Picture(Struct, frozen=True):
    """`figure` is for Plotly or `still`, and has the overlay in it."""

    figure: Figure
    overlay: Overlay
    scale: float  # the pixels to a hex's radius that it is laid out for


def _sign(sprite: str, place: Place, right: float, up: float, size: float) -> Image:
    x, y = middle(place)
    return picture(sprite, (x + right, y + up), size, layer="above")


def _toward(start: Point, stop: Point, far: float, aside: float = 0) -> Point:
    """The point so far from `start` toward `stop`, and so far to the left of that line."""
    (x, y), length = start, dist(start, stop)
    dx, dy = (stop[0] - x) / length, (stop[1] - y) / length
    return round(x + far * dx - aside * dy, 2), round(y + far * dy + aside * dx, 2)


def _shaft(walk: Walk) -> list[Point]:
    """From the start to the point of the arrow, which stops short of the figure."""
    start, *turns, stop = map(centre, walk.route)
    if walk.leaps:
        far = dist(start, stop)
        arc = (_toward(start, stop, far * n / 10, far * n * (10 - n) / 100) for n in range(2, 9))
        turns = [point for point in arc if dist(point, stop) > 1.05]
    points = [start, *turns, stop]
    return [_toward(start, points[1], 0.15), *turns, _toward(stop, points[-2], 0.52)]


def _arrow(walk: Walk) -> list[Point]:
    """The outline, along the left side to the point and back along the right."""
    *points, tip = _shaft(walk)
    points.append(_toward(tip, points[-1], 0.4))

    def side(sign: int) -> list[Point]:
        ahead = zip(points, (*points[1:], tip), (points[0], *points), strict=False)
        flank = [
            _toward(at, (at[0] + to[0] - last[0], at[1] + to[1] - last[1]), 0, 0.085 * sign)
            for at, to, last in ahead
        ]
        return [*flank, _toward(points[-1], tip, 0, 0.26 * sign)]

    return [*side(1), tip, *reversed(side(-1)), side(1)[0]]


def _arrows(overlay: Overlay) -> Iterator[Shape]:
    for walk in overlay.walks:
        fill, outline = _ARROWS["refused" if walk.refused else walk.figure]
        (shape,) = strokes([_arrow(walk)], (outline, 1.8))
        yield shape | {"fillcolor": fill}


def _dashed(path: Iterable[Point]) -> Iterator[tuple[Point, Point]]:
    for start, stop in pairwise(path):
        length = dist(start, stop)
        count = max(round(length / 0.26), 1)
        for dash in range(count):
            near, far = ((dash + part) * length / count for part in (0.18, 0.82))
            yield _toward(start, stop, near), _toward(start, stop, far)


def _played(garden: Garden, move: Move | None) -> list[Shape]:
    """Dashed, so that it differs from a plan in more than colour."""
    if not (move and move.cells):
        return []
    (x, y), figure = centre(move.cells[0]), move_sprite(move)
    rim = (
        (x + 0.82 * cos(turn), y + 0.82 * sin(turn)) for turn in map(radians, range(30, 391, 60))
    )
    dashes = [*_dashed(corners(edge(*move.cells)) if len(move.cells) == 2 else rim)]
    if figure in ("panda", "gardener") and (start := getattr(garden, figure)) != move.cells[0]:
        shaft = _shaft(Walk(figure, (start, *move.cells), leaps=move.verb == "storm"))
        *_, last, tip = shaft
        barbs = [(tip, _toward(tip, last, 0.3, aside)) for aside in (-0.22, 0.22)]
        dashes = [*_dashed(shaft), *barbs]
    return strokes(dashes, (PAPER, 7), (INK, 3.5))


def _edges(places: Iterable[Place], *pens: tuple[str, float]) -> list[Shape]:
    sides = (place for place in places if len(place) == 2 and place[1] in neighbours(place[0]))
    return strokes((corners(edge(*side)) for side in sides), *pens)


def _rings(overlay: Overlay) -> Iterator[Image]:
    targets = [move.cells[0] for move in overlay.targets if len(move.cells) == 1]
    rings = (
        dict.fromkeys(overlay.mentioned, "ring")
        | {place[0]: "ring-new" for place in overlay.laid if len(place) == 1}
        | dict.fromkeys(targets, "ring-target")
        | dict.fromkeys(overlay.faults, "ring-fault")
    )
    # Not quite a tile's size: Plotly draws only one of the images that have the same box.
    return (picture(sprite, centre(cell), 1.98) for cell, sprite in rings.items())


def _sections(garden: Garden, overlay: Overlay) -> Iterator[Image]:
    """Frames round the new sections, and outlines of the eaten ones."""
    for cell in {**overlay.grown, **overlay.eaten}:
        change, height = (
            overlay.grown.get(cell, 0) - overlay.eaten.get(cell, 0),
            garden.height(cell),
        )
        for level in range(*sorted((height - change, height))):
            sprite = "sprouted" if change > 0 else "bitten"
            yield _sign(sprite, (cell,), -0.42, 0.27 * level - 0.425, 0.42)


def _counts(garden: Garden, overlay: Overlay, room: Room) -> Iterator[Image]:
    """How many grew or were eaten: above the stalk, or else beside it."""
    for cell in {**overlay.grown, **overlay.eaten}:
        grown, eaten = overlay.grown.get(cell, 0), overlay.eaten.get(cell, 0)
        top = 0.27 * (garden.height(cell) + max(eaten - grown, 0)) - 0.56
        spots = (-0.52, top + 0.3), (-0.84, top - 0.14), (-0.52, 0.66), (-0.8, -0.55)
        for badge in filter(None, (badge_sprite("plus", grown), badge_sprite("minus", eaten))):
            yield room.sign(badge, (cell,), 0.54, *spots)


def _corner_signs(overlay: Overlay, room: Room) -> Iterator[Image]:
    for cell, sign in {**overlay.in_vain, **dict.fromkeys(overlay.thirsty, "no-water")}.items():
        yield room.sign(sign, (cell,), 0.52, (0.47, 0.56))
    for cell in overlay.rained:
        yield room.sign("rain", (cell,), 0.72, (0.55, 0.62))


def _ghosts(garden: Garden, overlay: Overlay) -> Iterator[Image]:
    """A figure where it stood, and on a target whatever could come there."""
    starts = ((walk.figure, walk.route[0]) for walk in overlay.walks if not walk.refused)
    for figure, cell in dict.fromkeys(starts):
        if cell != getattr(garden, figure):
            (x, y), aside = centre(cell), 0.5 if cell in (garden.panda, garden.gardener) else 0.25
            at = x + (aside if figure == "gardener" else -aside), y - 0.12
            yield picture(figure, at, 0.7, opacity=0.55)
    comers: dict[Place, dict[str, None]] = {}
    walked = {(walk.figure, walk.route[-1:]) for walk in overlay.walks}
    for move in overlay.targets:
        sprite = move_sprite(move)
        if garden.land.tiles.issuperset(move.cells) and (sprite, move.cells) not in walked:
            comers.setdefault(move.cells, {})[sprite] = None
    for place, sprites in comers.items():
        for number, sprite in enumerate(sprites):
            right, up = 0.42 * (number % 2), 0.04 - 0.42 * (number // 2)
            yield _sign("plate", place, right, up, 0.46)
            yield _sign(sprite, place, right, up, 0.38)


def _verdicts(overlay: Overlay, room: Room) -> Iterator[Image]:
    for place in overlay.crosses:
        yield room.fixed("cross", place, 0.56)
    for cell in overlay.ticks:
        yield room.fixed("tick", (cell,), 0.7)


def _marks(overlay: Overlay, room: Room) -> Iterator[Image]:
    """A plan's numbers stand at the foot of a cell, or on an edge."""
    for place, number in overlay.marks:
        if badge := badge_sprite("mark", number):
            yield room.sign(badge, place, 0.56, (0.48, -0.56) if len(place) == 1 else (0, 0))
    if overlay.played and (place := overlay.played.cells):
        yield room.sign("played", place, 0.52, (0.47, 0.56) if len(place) == 1 else (0.3, 0.3))


def fitting_scale(figure: Figure) -> float:
    width, height = spans(figure)
    small, large = (min(across / width, down / height) for across, down in (_SMALL, _LARGE))
    return max(small, min(large, _READABLE), _LEAST)


def picture_of(
    state: State,
    overlay: Overlay = NOTHING,
    tray: Iterable[Shelf] = (),
    lang: str = DEFAULT_LANGUAGE,
    also: Iterable[Cell] = (),
) -> Picture:
    places = *overlay.crosses, *(move.cells for move in overlay.proposed)
    pointed = *overlay.mentioned, *overlay.faults, *(cell for place in places for cell in place)
    figure = garden_figure(
        state, (*pointed, *overlay.lacking, *also), least=2.62, all_dry=overlay.all_dry
    )
    garden, layout, scale = state.garden, figure["layout"], fitting_scale(figure)
    layout["shapes"] = [
        *_edges(overlay.laid, (INK, 19), (NEW, 16)),
        *layout["shapes"],
        *_edges((move.cells for move in overlay.targets), ("#5c3a00", 10), (GOLD, 6)),
        *_edges(overlay.crosses, (PAPER, 10), (RED, 6)),
        *_edges((move.cells for move in overlay.proposed), (INK, 11), (PAPER, 6)),
        *_arrows(overlay),
        *_played(garden, overlay.played),
    ]
    heads = (_toward(tip, last, 0.2) for *_, last, tip in map(_shaft, overlay.walks))
    room = Room(garden, (image for image in layout["images"] if "name" in image), heads)
    plots = (move for move in overlay.proposed if move.verb == "place")
    layout["images"] += (
        *_rings(overlay),
        *(_sign(drawn_sprite(move.piece), move.cells, 0, 0, 1.6) for move in plots),
        *(
            _sign(drawn_sprite(colour), (cell,), 0, 0, 1.4) | {"opacity": 0.6}
            for cell, colour in overlay.lacking.items()
        ),
        *_ghosts(garden, overlay),
        *_sections(garden, overlay),
        *_verdicts(overlay, room),
        *_corner_signs(overlay, room),
        *_counts(garden, overlay, room),
        *_marks(overlay, room),
    )
    add_tray(figure, tray, scale, lang)
    return Picture(figure, overlay, scale)
