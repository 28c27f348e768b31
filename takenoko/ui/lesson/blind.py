"""The board as a real table shows it: with a proposed move, and nothing worked out in advance."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from ...course.questions.question import Question
from ...draw.figure import Figure, garden_figure, picture, strokes
from ...draw.geometry import Point, centre, corners
from ...draw.picture import RED
from ...draw.sprites import drawn_sprite, plot_sprite
from ...explain.sentences import Narrator, plot_title
from ...rules.hexes import DIRECTIONS, POND, Cell, edge, neighbours
from ..parts import presenter
from ..parts.scene import Board, Spot
from ..parts.tiles import describe
from ..parts.viewpoint import Viewpoint

_TICK = ((-0.34, 0.0), (-0.1, -0.28), (0.38, 0.34))
_CROSS = ((-0.28, -0.28), (0.28, 0.28)), ((-0.28, 0.28), (0.28, -0.28))
_PENS = ("#20241d", 11), ("#fff", 6)
_RED_PENS = ("#fff", 11), (RED, 6)


def blind_board(question: Question, marked: Collection[Cell], view: Viewpoint) -> Board:
    spots = []
    for cell in dict.fromkeys((POND, *view.state.garden.land.plots, *question.proposed_cells)):
        ticked = view.say("course-ticked") * (cell in marked)
        spots.append(Spot(centre(cell), tile_in_words(question, view.narrator, cell) + ticked))
    is_channel = any(move.verb == "lay" for move in question.moves[-1:])
    rings = [] if is_channel else presenter.points(question.proposed_cells)
    return Board(question_figure(question, marked, answered=False), spots, rings)


def question_figure(question: Question, marked: Collection[Cell], *, answered: bool) -> Figure:
    """The garden before the move. Open sites have no numbers, since those say what is legal."""
    state = replace(question.shown, phase="act")
    figure, land = garden_figure(state, also=question.proposed_cells), state.garden.land
    images = figure["layout"]["images"]
    if question.ask == "wet" and not answered:
        looks = {
            plot_sprite(plot, wet=True, height=height): plot_sprite(plot, wet=False, height=0)
            for plot, height in zip(land.plots.values(), state.garden.heights, strict=True)
        }
        images[:] = [
            image | {"source": looks.get(image["source"], image["source"])} for image in images
        ]
    for _, move in question.proposed:
        if move.verb == "place":
            at = centre(move.cells[0])
            images.append(picture(drawn_sprite(move.piece), at, 1.6, layer="above"))
        elif move.verb == "lay" and move.cells[1] in neighbours(move.cells[0]):
            figure["layout"]["shapes"] += strokes([corners(edge(*move.cells))], *_PENS)
    return with_marks(figure, marked)


def with_marks(figure: Figure, ticked: Collection[Cell], crossed: Collection[Cell] = ()) -> Figure:
    if not (ticked or crossed):
        return figure
    layout = figure["layout"]
    ticks = strokes(_on_each(ticked, _TICK), *_PENS)
    crosses = strokes(_on_each(crossed, *_CROSS), *_RED_PENS)
    images = [image | {"layer": "below"} for image in layout["images"]]  # or figures hide marks
    shapes = [*layout["shapes"], *ticks, *crosses]
    return figure | {"layout": layout | {"images": images, "shapes": shapes}}


def _on_each(cells: Collection[Cell], *paths: Sequence[Point]) -> list[list[Point]]:
    centres = map(centre, cells)
    return [[(x + dx, y + dy) for dx, dy in path] for x, y in centres for path in paths]


def tile_in_words(question: Question, narrator: Narrator, cell: Cell) -> str:
    """What a screen reader needs to answer: the tile, what it touches, and its channels."""
    land, words = narrator.state.garden.land, narrator.words
    if cell not in land.tiles:
        what = words.say("course-marked-site")
    elif question.ask == "wet" and cell != POND:
        title = plot_title(land.plots[cell], narrator.lang)
        what = words.say("course-plain-plot", label=narrator.labels[cell], plot=title)
    else:
        what = describe(narrator, cell)
    around = []
    for other in sorted(neighbours(cell) & land.tiles):
        way = DIRECTIONS.index((other.q - cell.q, other.r - cell.r))
        channel = "yes" if edge(cell, other) in land.channels else "no"
        at = narrator.place(other)
        around.append(words.say("course-beside", at=at, way=way, channel=channel))
    return f"{what} {words.say('course-touches', tiles=words.listing(around))}" if around else what
