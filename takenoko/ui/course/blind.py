"""The board as a real table shows it: with a proposed move, and nothing worked out in advance."""

from collections.abc import Collection

from msgspec.structs import replace

from ...course.questions import Question
from ...draw.figure import Figure, garden_figure, picture, strokes
from ...draw.geometry import centre, corners
from ...draw.sprites import drawn_sprite, plot_sprite
from ...explain.sentences import Narrator, plot_title
from ...rules.hexes import DIRECTIONS, POND, Cell, edge, neighbours
from ..play import presenter
from ..play.scene import Board, Spot
from ..play.tiles import describe
from ..play.viewpoint import Viewpoint

_TICK = ((-0.34, 0.0), (-0.1, -0.28), (0.38, 0.34))
_PENS = ("#20241d", 11), ("#fff", 6)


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
    points = (centre(cell) for cell in marked)
    ticks = [[(x + dx, y + dy) for dx, dy in _TICK] for x, y in points]
    figure["layout"]["shapes"] += strokes(ticks, *_PENS)
    for image in images if marked else ():  # a tick must not hide behind a figure
        image["layer"] = "below"
    return figure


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
