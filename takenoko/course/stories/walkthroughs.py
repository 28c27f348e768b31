"""Pages to click through: a chapter's story."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from ...bots.coach import Analysis
from ...draw.overlay import Attempt, Overlay, plan_overlay
from ...explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ...explain.journal import Line, Told, lines, told_by
from ...rules.engine import Step, step
from ...rules.hexes import Cell
from ...rules.moves import Move
from ...rules.rulebook import Event, Rule
from ...rules.shortfall import card_status
from ...rules.state import State
from ..lessons.exercises import Chapter
from . import Moment, Story


class Page(Struct, frozen=True):
    """A board and what is said about it."""

    state: State
    seat: int | None  # the learner's, if there is one
    text: str
    lines: Sequence[Line] = ()
    steps: Sequence[Step] = ()  # what led here from the page before
    wanted: Move | None = None  # the move that the learner makes to go on
    refused: Attempt | None = None  # the lines tell why it was not made
    cells: tuple[Cell, ...] = ()  # what the text points at
    plan: Overlay | None = None  # moves that are only thought of
    example: bool = False  # it is marked, so as not to be taken for a game in progress


class _Pages:
    """Follows the moves, and tells on each page what they have done since the one before.

    Each of the `new` rules is told in full when it first triggers.
    """

    def __init__(self, state: State, seat: int, new: Collection[Rule], lang: str) -> None:
        self.seat, self.untold, self.lang = seat, set(new), lang
        self.found: list[Page] = []
        self.jump(state)

    def jump(self, state: State) -> None:
        self.state, self.steps, self.told = state, list[Step](), list[Told]()

    def play(self, move: Move) -> None:
        self.steps.append(step(self.state, move))
        self.told += told_by(self.steps[-1:], self.seat)
        self.state = self.steps[-1].after

    def tell(self, event: Event) -> None:
        self.told.append(Told(self.state, self.seat, event))

    def show(self, text: str, wanted: Move | None = None, refused: Attempt | None = None) -> None:
        state, said = self.state, lines(self.told, self.seat, self.untold, self.lang)
        cells: tuple[Cell, ...] = ()
        if wanted and wanted.verb == "claim":
            cells = card_status(wanted.piece, state.garden, state.player.eaten).cells
        self.found.append(Page(state, self.seat, text, said, self.steps, wanted, refused, cells))
        self.untold.difference_update(event.rule for _, _, event in self.told)
        self.jump(state)


def _add_moment(book: _Pages, moment: Moment) -> None:
    """A task asks for each move of its answer, and a question gets a page of its own."""
    words = moment.words
    book.jump(moment.before.state)
    if moment.beat.goal:
        for played in moment.steps:
            book.show(words.say, played.move)
            book.play(played.move)
        book.show(words.tell)
        return
    if analysis := moment.analysis:
        book.show(words.say)
        book.found += _plans(analysis, book.state, book.seat)
        book.show(words.tell)
        return
    for played in moment.steps:
        book.play(played.move)
    if moment.refused:
        book.tell(moment.refused.refusal)
    for rule in moment.beat.rules:
        book.untold.discard(rule)  # it is quoted in full already
        book.tell(Event(f"rule-{rule}.text", rule))
    book.show(f"{words.say} {words.tell}".strip(), refused=moment.refused)
    if words.ask:
        book.show(words.ask)


def _plans(analysis: Analysis, state: State, seat: int) -> Iterator[Page]:
    for plan in analysis.plans:
        verdict = analysis.summary if plan is analysis.plans[0] else plan.verdict
        text = f"{plan.title}. {plan.purpose}. {verdict}"
        yield Page(state, seat, text, plan=plan_overlay(plan.steps))


def example(lesson: Chapter, rules: str, lang: str = DEFAULT_LANGUAGE) -> list[Page]:
    """A chapter's story under a rule set."""
    story = Story(lesson, rules, lang)
    book = _Pages(story.scene(1).state, story.seat, lesson.rules, lang)
    book.show(story.intro)
    for moment in story.moments:
        _add_moment(book, moment)
    book.show(f"{catalogue(lang).say('chapter-remember')}: {' '.join(story.summary)}")
    return book.found
