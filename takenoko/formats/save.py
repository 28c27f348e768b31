"""The save format: a start position, the moves, and the rolls as they fell."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from ..explain.catalogue import complaint
from ..explain.journal import explain
from ..explain.sentences import Narrator
from ..rules.engine import Step, refusal, step
from ..rules.state import State
from ..rules.weather import next_roll
from .envelope import Envelope
from .notation import read_move
from .position import Rolls, read_position, write_position
from .shapes import shaped

GAME = Envelope("game", version=3, max_bytes=5_000_000)
MAX_MOVES = 20_000
MAX_TYPED = 1_000  # moves in a person's own words, which take far longer to read


class Computer(Struct):
    level: Literal["beginner", "easy", "medium", "hard", "own"]
    seed: int = 0


class Save(Struct):
    """A save that has the right shape, but has not been through the rules."""

    version: int
    start: dict[str, Any]
    plot_order: list[str]  # an editor that sorts keys must not relabel the plots
    moves: list[str]
    rolls: Rolls
    computers: list[Computer | None] = []


def write_save(start: State, steps: Sequence[Step], computers: Mapping[int, Computer]) -> bytes:
    position = write_position(start)
    seats = [computers.get(seat) for seat in range(len(start.players))]
    save = {
        "start": position,
        "plot_order": list(position["plots"]),
        "moves": [str(played.move) for played in steps],
        "rolls": [played.after.weather for played in steps if played.move.verb == "roll"],
    }
    return GAME.write(save | ({"computers": to_builtins(seats)} if computers else {}))


def parse_save(data: bytes) -> Save:
    save = shaped(GAME.read(data), Save, "save-damaged")
    if len(save.moves) > MAX_MOVES:
        raise complaint("save-too-long", limit=MAX_MOVES)
    return save


def read_save(data: bytes) -> tuple[State, list[Step], dict[int, Computer]]:
    """The start, the steps as the rules replay them, and the computers by seat."""
    save = parse_save(data)
    plots = save.start.get("plots", {})
    if not isinstance(plots, dict) or sorted(plots) != sorted(save.plot_order):
        raise complaint("save-plot-order")
    start = read_position(save.start | {"plots": {cell: plots[cell] for cell in save.plot_order}})
    if len(save.computers) not in (0, len(start.players)):
        raise complaint("save-computers")
    return *_replay(start, save), {seat: each for seat, each in enumerate(save.computers) if each}


def _replay(start: State, save: Save) -> tuple[State, list[Step]]:
    state, steps, rolls = start, list[Step](), iter(save.rolls)
    typed = 0
    for number, text in enumerate(save.moves, 1):
        try:
            move = read_move(text, state)
        except ValueError as error:
            raise complaint("save-bad-move", number=number, why=str(error)) from None
        typed += text != str(move)
        if typed > MAX_TYPED:
            raise complaint("save-too-wordy", limit=MAX_TYPED)
        if fault := refusal(state, move):
            line = explain(Narrator(state), fault)
            why, rule = line.sentence, {"rule": fault.rule.value, "title": line.about.title}
            raise complaint("save-illegal-move", number=number, text=text, why=why, **rule)
        if move.verb == "roll":
            if not (face := next(rolls, None)):
                raise complaint("save-rolls")
            if face != next_roll(state):  # the rolls as they fell outrank the seed
                dice = save.rolls + start.dice[len(save.rolls) :]
                return _replay(replace(start, dice=dice), save)
        steps.append(step(state, move))
        state = steps[-1].after
    if next(rolls, None):
        raise complaint("save-rolls")
    return start, steps
