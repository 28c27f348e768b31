"""Pages to click through: a chapter's story, and the game night."""

from collections.abc import Collection, Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from ..draw.overlay import Attempt
from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ..explain.journal import Line, Told, lines, told_by
from ..formats.notation import read_move
from ..formats.position import write_position
from ..game import Game
from ..rules.engine import Step, step
from ..rules.hexes import Cell
from ..rules.moves import Move
from ..rules.rulebook import Event, Rule
from ..rules.shortfall import card_status
from ..rules.state import State
from ..rules.turn import begin_turn
from .lessons import Chapter, Position, lesson_state
from .stories import Moment, Story
from .syllabus import load

GUIDED_ROUNDS = 3  # the game night is played move by move this far, and then jumps


class Beat(Struct, frozen=True, forbid_unknown_fields=True):
    """One step of the game night: a few words, and the moves that they are about."""

    say: str = ""  # the attribute of its message
    moves: tuple[str, ...] = ()
    position: Position | None = None  # a jump to another position
    yours: bool = False  # the learner makes those of the moves that fall in their turn
    only: str = ""  # the one rule set that has this beat


class Walkthrough(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    position: Position
    beats: tuple[Beat, ...]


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
    sets_up: bool = False  # it also shows the aim of the game, and how to lay out the box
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


def example(lesson: Chapter, rules: str, lang: str = DEFAULT_LANGUAGE) -> list[Page]:
    """A chapter's story under a rule set."""
    story = Story(lesson, rules, lang)
    book = _Pages(story.scene(1).state, story.seat, lesson.rules, lang)
    book.show(story.intro)
    for moment in story.moments:
        _add_moment(book, moment)
    book.show(f"{catalogue(lang).say('chapter-remember')}: {' '.join(story.summary)}")
    return book.found


@cache
def _game_night() -> Walkthrough:
    return load("game-night.toml", Walkthrough)


def game_night(rules: str, lang: str = DEFAULT_LANGUAGE) -> list[Page]:
    """A few guided turns under one rule set.

    A beat's words go with what its moves did, except when the moves are the learner's: then they
    ask for the move, beside what the beat before did.
    """
    script = _game_night()
    state = begin_turn(lesson_state(script.position | {"rules": rules}), [])
    book = _Pages(state, state.current, (), lang)
    for beat in script.beats:
        if beat.only not in ("", rules):
            continue
        text = catalogue(lang).say(f"course-walk-{script.id}.{beat.say}", rules=rules)
        if beat.position is not None:
            book.jump(lesson_state({"rules": rules} | beat.position))
        for notation in beat.moves:
            move = read_move(notation, book.state)
            if beat.yours and book.state.current == book.seat:
                book.show(text, move)
            book.play(move)
        if not beat.yours:
            book.show(text)
    first, *rest = book.found
    return [replace(first, sets_up=True), *rest]


def game_night_garden(rules: str) -> Game:
    """The guided game as it stood before it was wound forward, to be played on with a full box."""
    state = [page.state for page in game_night(rules) if page.state.round <= GUIDED_ROUNDS][-1]
    position = write_position(state)
    face_down = ("stack", "decks", "dice", "seed")
    return Game.from_position({key: v for key, v in position.items() if key not in face_down})
