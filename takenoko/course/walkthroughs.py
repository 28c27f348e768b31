"""A walkthrough as pages: the worked examples and the game night."""

from collections.abc import Collection, Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ..explain.journal import Line, Told, lines, told_by
from ..formats.notation import read_move
from ..formats.position import write_position
from ..game import Game
from ..rules.dealing import opening
from ..rules.engine import Step, refusal, step
from ..rules.hexes import Cell
from ..rules.moves import Move
from ..rules.rulebook import Rule
from ..rules.shortfall import card_status
from ..rules.state import State
from ..rules.turn import begin_turn
from .lessons import Chapter, Position, lesson_state
from .syllabus import DATA, load

GUIDED_ROUNDS = 3  # the game night is played move by move this far, and then jumps


class Beat(Struct, frozen=True, forbid_unknown_fields=True):
    """One page of a walkthrough: a few words, and the moves that they are about."""

    say: str = ""  # the attribute of the walkthrough's message
    moves: tuple[str, ...] = ()  # the last may be one that the rules refuse
    rules: tuple[Rule, ...] = ()  # told here although no move triggers them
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
    refused: bool = False  # the lines tell why a move was not made
    cells: tuple[Cell, ...] = ()  # what the text points at
    sets_up: bool = False  # it also shows the aim of the game, and how to lay out the box
    example: bool = False  # it is marked, so as not to be taken for a game in progress


def pages(
    walkthrough: Walkthrough, new: Collection[Rule] = (), lang: str = DEFAULT_LANGUAGE
) -> list[Page]:
    """A page for each beat. Each of the `new` rules is told in full when it first triggers.

    A beat's words go with what its moves did, except when the moves are the learner's: then they
    ask for the move, beside what the beat before did.
    """
    state, untold = lesson_state(walkthrough.position), set(new)
    seat, rules = state.current, state.rules.name
    found: list[Page] = []
    steps: list[Step] = []
    told: list[Told] = []

    def show(text: str, wanted: Move | None = None, refused: bool = False) -> None:
        said = lines(told, seat, untold, lang)
        cells: tuple[Cell, ...] = ()
        if wanted and wanted.verb == "claim":
            cells = card_status(wanted.piece, state.garden, state.player.eaten).cells
        found.append(Page(state, seat, text, said, [*steps], wanted, refused=refused, cells=cells))
        untold.difference_update(event.rule for _, _, event in told)
        steps.clear()
        told.clear()

    for beat in walkthrough.beats:
        if beat.only not in ("", rules):
            continue
        text = catalogue(lang).say(f"course-walk-{walkthrough.id}.{beat.say}", rules=rules)
        if beat.position is not None:
            state = lesson_state({"rules": rules} | beat.position)
            steps.clear()
            told.clear()
        fault = None
        for notation in beat.moves:
            move = read_move(notation, state)
            if beat.yours and state.current == seat:
                show(text, move)
            if fault := refusal(state, move):
                told.append(Told(state, seat, fault))
            else:
                steps.append(step(state, move))
                told += told_by(steps[-1:], seat)
                state = steps[-1].after
        told += [Told(state, seat, event) for event in opening(state) if event.rule in beat.rules]
        if not beat.yours:
            show(text, refused=bool(fault))
    return found


def example(lesson: Chapter, rules: str, lang: str = DEFAULT_LANGUAGE) -> list[Page]:
    """A chapter's worked example under a rule set."""
    (path,) = DATA.glob(f"stories/*-{lesson.id}.toml")
    story = load(f"stories/{path.name}", Walkthrough)
    return pages(replace(story, position={"rules": rules} | story.position), lesson.rules, lang)


@cache
def _game_night() -> Walkthrough:
    return load("game-night.toml", Walkthrough)


def game_night(rules: str, lang: str = DEFAULT_LANGUAGE) -> list[Page]:
    """A few guided turns under one rule set."""
    script = _game_night()
    position = script.position | {"rules": rules}
    position["phase"] = begin_turn(lesson_state(position), []).phase
    found = pages(Walkthrough(script.id, position, script.beats), (), lang)
    first, *rest = found
    return [replace(first, sets_up=True), *rest]


def game_night_garden(rules: str) -> Game:
    """The guided game as it stood before it was wound forward, to be played on with a full box."""
    state = [page.state for page in game_night(rules) if page.state.round <= GUIDED_ROUNDS][-1]
    position = write_position(state)
    face_down = ("stack", "decks", "dice", "seed")
    return Game.from_position({key: v for key, v in position.items() if key not in face_down})
