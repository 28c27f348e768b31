"""The save format: a start position, the moves, and the rolls as they fell."""

import json
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.json import format as indented
from msgspec.structs import replace

from ..explain.catalogue import complaint
from ..explain.journal import explain
from ..explain.sentences import Narrator
from ..rules.engine import Step, refusal, step
from ..rules.state import State
from ..rules.weather import next_roll
from .notation import read_move
from .position import Rolls, read_position, write_position
from .shapes import shaped, unreadable

FORMAT = "takenoko-game"
VERSION = 1
MAX_BYTES = 5_000_000
MAX_MOVES = 20_000


class _Save(Struct):
    version: int
    start: dict[str, Any]
    plot_order: list[str]  # an editor that sorts keys must not relabel the plots
    moves: list[str]
    rolls: Rolls


def write_save(start: State, steps: Sequence[Step], **more: object) -> bytes:
    position = write_position(start)
    save = {
        "format": FORMAT,
        "version": VERSION,
        "start": position,
        "plot_order": list(position["plots"]),
        "moves": [str(played.move) for played in steps],
        "rolls": [played.after.weather for played in steps if played.move.verb == "roll"],
        **more,
    }
    # json's own indenting runs in pure Python, and a table saves after every move.
    return indented(json.dumps(save, ensure_ascii=False).encode(), indent=1) + b"\n"


def read_save(data: bytes) -> tuple[State, list[Step]]:
    """The start and the steps of a saved game, replayed through the rules."""
    save = _parse(data)
    plots = save.start.get("plots", {})
    if not isinstance(plots, dict) or sorted(plots) != sorted(save.plot_order):
        raise complaint("save-plot-order")
    start = read_position(save.start | {"plots": {cell: plots[cell] for cell in save.plot_order}})
    return _replay(start, save)


def _parse(data: bytes) -> _Save:
    if len(data) > MAX_BYTES:
        raise complaint("save-too-big", limit=MAX_BYTES // 1_000_000)
    try:
        content = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise complaint("save-not-json", why=str(unreadable(error))) from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise complaint("save-foreign")
    if isinstance(version := content.get("version"), int) and version != VERSION:
        raise complaint("save-version", found=f"{version!s:.20}", known=VERSION)
    save = shaped(content, _Save, "save-damaged", _Save.__struct_fields__)
    if len(save.moves) > MAX_MOVES:
        raise complaint("save-too-long", limit=MAX_MOVES)
    return save


def _replay(start: State, save: _Save) -> tuple[State, list[Step]]:
    state, steps, rolls = start, list[Step](), iter(save.rolls)
    for number, text in enumerate(save.moves, 1):
        try:
            move = read_move(text, state)
        except ValueError as error:
            raise complaint("save-bad-move", number=number, why=str(error)) from None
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
