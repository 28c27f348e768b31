"""The board as a real table shows it: with a proposed move, and nothing worked out in advance."""

from collections.abc import Collection

from msgspec.structs import replace

from ...course.questions.question import Question
from ...draw.figure import Figure
from ...draw.geometry import centre
from ...draw.overlay import Overlay
from ...draw.picture import picture_of
from ...explain.sentences import Narrator, plot_title
from ...rules.hexes import DIRECTIONS, POND, Cell, edge, neighbours
from ..board import presenter
from ..board.tiles import describe
from ..parts.scene import Board, Spot
from ..parts.viewpoint import Viewpoint


def blind_board(question: Question, marked: Collection[Cell], view: Viewpoint) -> Board:
    spots = []
    for cell in dict.fromkeys((POND, *view.state.garden.land.plots, *question.proposed_cells)):
        ticked = view.say("course-ticked") * (cell in marked)
        spots.append(Spot(centre(cell), tile_in_words(question, view.narrator, cell) + ticked))
    is_channel = any(move.verb == "lay" for move in question.moves[-1:])
    rings = [] if is_channel else presenter.points(question.proposed_cells)
    return Board(_figure(question, marked, answered=False), spots, rings)


def answered_board(
    question: Question, usual: Board, right: Collection[Cell] | str, wrong: Collection[Cell] = ()
) -> Board:
    """Tiles are ticked on the garden as it was asked about; growth shows on the usual one."""
    if isinstance(right, str) or question.ask == "grows":
        return usual
    return replace(usual, figure=_figure(question, right, wrong, answered=True))


def _figure(
    question: Question, ticks: Collection[Cell], wrong: Collection[Cell] = (), *, answered: bool
) -> Figure:
    """The garden before the move. Open sites have no numbers, since those say what is legal."""
    overlay = Overlay(
        proposed=tuple(move for _, move in question.proposed if move.verb in ("place", "lay")),
        all_dry=question.ask == "wet" and not answered,
    )
    state, also = replace(question.shown, phase="act"), question.proposed_cells
    return picture_of(state, overlay.marked(ticks, wrong), also=also).figure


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
