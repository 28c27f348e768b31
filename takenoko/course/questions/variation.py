"""Variants of a question: it is shaken until only its point is left.

The garden is turned, recoloured and extended, the figures and the move are drawn anew, and the
result is kept if the engine still gives the same kinds of reason under the same rules.
"""

import json
import re
from random import Random

from msgspec.structs import replace

from ...formats.notation import read_move
from ...formats.position import read_position, write_position
from ...formats.soundness import check
from ...rules.channels import channel_moves
from ...rules.components import COLOURS, MAX_HEIGHT, PLOTS
from ...rules.garden import Garden, Land
from ...rules.hexes import Cell, edge, neighbours, turned
from ...rules.moves import Move
from ...rules.plots import DRAWN, sites
from ...rules.rulebook import Rule
from ...rules.state import State, without
from .question import Question

TRIES = 40


def vary(model: Question, rng: Random) -> Question:
    if model.ask == "fact":
        return model
    point = _point(model)
    for attempt in range(TRIES):
        try:
            variant = _shaken(model, rng, boldness=1 - attempt / TRIES)
        except ValueError:  # the box has fewer of a piece, or no such card in these colours
            continue
        alike = variant.is_sound and _stopped_by(variant) == _stopped_by(model)
        if alike and _point(variant) >= point:
            return variant
    return _turned(model, rng.randrange(1, 6))


def _stopped_by(question: Question) -> Rule | None:
    return question.stop.rule if question.stop else None


def _point(question: Question) -> set[tuple[str, Rule]]:
    told = (event for _, _, event in question.told)
    return {(event.kind, event.rule) for event in told if event.rule in question.rules}


def _shaken(model: Question, rng: Random, boldness: float) -> Question:
    question = _recoloured(model, rng) if rng.random() < boldness else model
    state = _extended(question.start, rng) if rng.random() < 0.3 + boldness else question.start
    garden, moves = state.garden, question.moves
    tiles = sorted(garden.land.tiles)
    if garden.land.channels and rng.random() < boldness and (free := channel_moves(garden.land)):
        garden = garden.with_channel(edge(*rng.choice(free).cells))
    for cell in garden.land.water if model.ask != "wet" else ():  # bamboo would betray the water
        if rng.random() < boldness or cell not in model.start.garden.land.plots:
            garden = garden.with_height(cell, rng.randint(0, MAX_HEIGHT))
    if rng.random() < boldness:
        garden = replace(garden, panda=rng.choice(tiles), gardener=rng.choice(tiles))
    # Only where the tiles are the point: elsewhere a new move could break a second rule.
    if moves and (not model.stop or model.stop.cells) and rng.random() < boldness:
        moves = (*moves[:-1], _aimed_anew(moves[-1], garden.land, rng))
    state = replace(state, garden=garden)
    check(state)
    return _turned(replace(question, start=state, moves=moves), rng.randrange(6))


def _recoloured(question: Question, rng: Random) -> Question:
    """The same question with the colours swapped around, on the cards too."""
    swap = dict(zip(COLOURS, rng.sample(COLOURS, len(COLOURS)), strict=True))

    def swapped(text: str) -> str:
        return re.sub("|".join(COLOURS), lambda found: swap[found[0]], text)  # type: ignore[index]

    position = write_position(question.start)
    # A long pile is just the rest of the box, and the box has more of some colours.
    position["decks"] = {k: pile for k, pile in position["decks"].items() if len(pile) <= DRAWN}
    if len(position["stack"]) > DRAWN:
        del position["stack"]
    state = read_position(json.loads(swapped(json.dumps(position))))
    moves = tuple(read_move(swapped(str(move)), state) for move in question.moves)
    return replace(question, start=state, moves=moves)


def _extended(state: State, rng: Random) -> State:
    """A few more plots from the stack, improved only if the garden already has improvements."""
    improved = any(plot.improvement for plot in state.garden.land.plots.values())
    for _ in range(rng.randint(1, 3)):
        spare = [name for name in state.stack if improved or not PLOTS[name].improvement]
        if len(state.stack) > 2 * DRAWN and spare:
            name, site = rng.choice(spare), rng.choice(sites(state.garden.land.tiles))
            garden = state.garden.with_plot(site, PLOTS[name])
            state = replace(state, garden=garden, stack=without(state.stack, name))
    return state


def _aimed_anew(move: Move, land: Land, rng: Random) -> Move:
    if not move.cells:
        return move
    cell = rng.choice(sorted(land.tiles))
    beside = rng.choice(sorted(neighbours(cell)))
    if move.verb == "lay":
        return replace(move, cells=edge(cell, beside))
    return replace(move, cells=(beside if move.verb == "place" else cell,))


def _turned(question: Question, sixths: int) -> Question:
    def turn(cell: Cell) -> Cell:
        for _ in range(sixths):
            cell = turned(cell)
        return cell

    old = question.start.garden
    laid = tuple((turn(cell), plot) for cell, plot in old.land.laid)
    channels = frozenset(edge(turn(a), turn(b)) for a, b in old.land.channels)
    garden = Garden(Land(laid, channels), old.heights, turn(old.panda), turn(old.gardener))
    moves = tuple(replace(m, cells=tuple(sorted(map(turn, m.cells)))) for m in question.moves)
    return replace(question, start=replace(question.start, garden=garden), moves=moves)
