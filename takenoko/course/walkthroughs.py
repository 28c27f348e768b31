"""A walkthrough as pages: worked examples, a rule's example, a solution and the game night."""

from collections.abc import Collection, Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ..explain.journal import Line, explain
from ..explain.sentences import Narrator
from ..formats.notation import read_move
from ..formats.position import write_position
from ..game import Game
from ..rules.dealing import opening
from ..rules.engine import Step, refusal, step
from ..rules.hexes import Cell
from ..rules.moves import Move
from ..rules.rulebook import Event, Rule
from ..rules.shortfall import card_status
from ..rules.state import State
from ..rules.turn import begin_turn
from .asking import background
from .lessons import Puzzle, Walkthrough, lesson_state
from .practice import models
from .solver import solve
from .syllabus import load
from .telling import Told, lines, move_phrase, told_by

GUIDED_ROUNDS = 3  # the game night is played move by move this far, and then jumps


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


@cache
def _game_night() -> Walkthrough:
    return load("game-night.toml", Walkthrough)


def game_night(rules: str, lang: str = DEFAULT_LANGUAGE) -> list[Page]:
    """A few guided turns under one rule set."""
    script = _game_night()
    position = script.position | {"rules": rules}
    position["phase"] = begin_turn(lesson_state(position), []).phase
    found = pages(Walkthrough(script.id, position, script.beats), (), lang)
    if rules == "original":  # whoever has the box may never have seen the short text
        found = [replace(p, lines=[replace(line, contrast="") for line in p.lines]) for p in found]
    first, *rest = found
    return [replace(first, sets_up=True), *rest]


def game_night_garden(rules: str) -> Game:
    """The guided game as it stood before it was wound forward, to be played on with a full box."""
    state = [page.state for page in game_night(rules) if page.state.round <= GUIDED_ROUNDS][-1]
    position = write_position(state)
    face_down = ("stack", "decks", "dice", "seed")
    return Game.from_position({key: v for key, v in position.items() if key not in face_down})


def solution(puzzle: Puzzle, lang: str = DEFAULT_LANGUAGE) -> list[Page]:
    say, state = catalogue(lang).say, puzzle.start
    seat = state.current
    found = [Page(state, seat, say("course-solution-start", count=puzzle.par))]
    for number, move in enumerate(solve(puzzle) or (), 1):
        text = say("course-solution-move", number=number, move=move_phrase(state, move, lang))
        played = step(state, move)
        state = played.after
        found.append(
            Page(state, seat, text, lines(told_by([played], seat), seat, (), lang), [played])
        )
    return found


def rule_example(rule: Rule, lang: str = DEFAULT_LANGUAGE) -> list[Page]:
    """The rule at work: before and after the course's first questions about it."""
    words, found = catalogue(lang), []
    for model in models(rule)[:2]:
        text, seat = background(model, lang), model.seat
        if model.ask == "fact":
            right = Event(f"course-fact-{model.about}.right", rule)
            line = explain(Narrator(model.start, lang=lang), right)
            found.append(Page(model.start, seat, words.say(f"course-fact-{model.about}"), [line]))
            continue
        if moves := model.proposed:
            plan = words.listing(move_phrase(state, move, lang) for state, move in moves)
            key = "course-example-next-player" if model.passes_turn else "course-example-plan"
            text = f"{text} {words.say(key, moves=plan)}".strip()
            found.append(Page(model.shown, seat, text, cells=model.proposed_cells))
        key = "refused" if model.stop else "played" if moves else "look"
        told = model.told if moves else [t for t in model.told if t.event.rule == rule][:4]
        outcome = words.say(f"course-example-{key}")
        said = lines(told, seat, (), lang)
        found.append(Page(model.after, seat, outcome, said, model.steps, refused=bool(model.stop)))
    return [replace(page, example=True) for page in found]
