"""The tray under the garden: what a turn has or changes besides the garden itself."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ..explain.catalogue import catalogue
from ..rules.components import CARDS, COLOURS, EMPEROR_POINTS
from ..rules.engine import Step
from ..rules.moves import Move
from ..rules.state import Player, State
from ..rules.turn import actions_left
from .figure import Figure, picture, texts
from .geometry import Point
from .sprites import aspect, badge_sprite, drawn_sprite

# In hex radii, when a radius is SCALE pixels. At any other scale the tray keeps its size on screen.
PIECE, COUNT, LETTER, GAP, ROW, ROOM = 0.72, 0.42, 0.17, 0.22, 1.14, 9
SCALE = 43

_ACTIONS = {"plot": "stack", "card": "decks"}  # the other three have sprites of their name


class Piece(NamedTuple):
    sprite: str
    copies: int = 1
    badge: str = ""


class Shelf(NamedTuple):
    name: str  # the message result-shelf-<name> is its caption
    pieces: Sequence[Piece]


def move_sprite(move: Move) -> str:
    """What a move takes or moves, or "" if there is nothing to see."""
    match move.verb:
        case "weather" | "take" | "chip":
            return str(move.piece)
        case "place":
            return drawn_sprite(move.piece)
        case "card":
            return f"back-{move.piece}"
        case "claim":
            return f"card-{move.piece}"
    own = {"roll": "die", "draw": "stack", "lay": "channel", "storm": "panda"}
    return "" if move.verb in ("skip", "end") else own.get(move.verb, move.verb)


def _kept(player: Player) -> Counter[str]:
    sections = {f"section-{colour}": getattr(player.eaten, colour) for colour in COLOURS}
    return Counter(sections | {"channel": player.channels} | Counter(sorted(player.chips)))


def _sheet(before: Player, now: Player) -> Iterator[Piece]:
    had, has = _kept(before), _kept(now)
    for sprite in has | had:
        gain = has[sprite] - had[sprite]
        yield Piece(sprite, has[sprite], badge_sprite("plus" if gain > 0 else "minus", abs(gain)))


def _gains(steps: Iterable[Step]) -> Iterator[Piece]:
    for step in steps:
        if step.move.verb in ("card", "claim"):
            gain = CARDS[step.move.piece].points if step.move.verb == "claim" else 1
            yield Piece(move_sprite(step.move), badge=badge_sprite("plus", gain))
        if step.after.emperor != step.before.emperor:
            yield Piece("emperor", badge=badge_sprite("plus", EMPEROR_POINTS))


def tray_of(state: State, reader: int | None, steps: Sequence[Step] = ()) -> list[Shelf]:
    """The turn as it stands, or as it ended, with what the steps that led here changed in it."""
    if steps and steps[-1].move.verb == "end":
        state = steps[-1].before
    if state.phase == "over":
        return []
    own = [step for step in steps if step.before.current == state.current]
    before = own[0].before.player if own else state.player
    weather = "die" if state.phase == "roll" else state.weather
    actions = [_ACTIONS.get(action, action) for action in state.actions]
    drawn = (drawn_sprite(plot) if reader == state.current else "stack" for plot in state.drawn)
    return [
        Shelf("weather", [Piece(weather)] if weather else []),
        Shelf("actions", list(map(Piece, actions + ["slot"] * actions_left(state)))),
        Shelf("sheet", list(_sheet(before, state.player))),
        Shelf("cards", list(_gains(own))),
        Shelf("drawn", list(map(Piece, drawn))),
    ]


def _off_the_board(moves: Iterable[tuple[Move, str]]) -> list[Piece]:
    pieces = (Piece(move_sprite(move), badge=badge) for move, badge in moves if not move.cells)
    return [piece for piece in pieces if piece.sprite]


def refused_shelf(move: Move) -> Shelf:
    return Shelf("refused", _off_the_board([(move, "cross")]))


def plan_shelf(moves: Iterable[Move]) -> Shelf:
    numbered = ((move, badge_sprite("mark", number)) for number, move in enumerate(moves, 1))
    return Shelf("plan", _off_the_board(numbered))


def options_shelf(moves: Iterable[Move]) -> Shelf:
    return Shelf("options", _off_the_board((move, "") for move in moves))


def _width(piece: Piece) -> float:
    return PIECE + COUNT * (piece.copies > 1)


def _images(piece: Piece, at: Point, scale: float) -> Iterator[dict[str, Any]]:
    (x, y), size = at, PIECE * scale * 0.92
    if piece.sprite != "slot" and not piece.sprite.startswith(("drawn-", "card-", "back-")):
        yield picture("plate", at, round(size, 2))
        size *= 0.76
    width = round(size * aspect(piece.sprite), 2)
    shape = {"x": round(x - width / 2, 2), "sizex": width}
    yield picture(piece.sprite, at, round(size, 2), **shape) | (
        {} if piece.copies else {"opacity": 0.35}
    )
    if piece.badge:
        yield picture(
            piece.badge, (x + 0.25 * scale, y - 0.2 * scale), round(0.44 * scale, 2), layer="above"
        )


def add_tray(figure: Figure, tray: Iterable[Shelf], pixels: float, lang: str) -> None:
    """Lay the shelves out in centred rows under a figure, where a hex's radius is `pixels`."""
    layout = figure["layout"]
    (left, right), (bottom, top) = layout["xaxis"]["range"], layout["yaxis"]["range"]
    scale = SCALE / pixels
    rows: list[list[tuple[str, Sequence[Piece], float]]] = []
    room, used = max((right - left) / scale, ROOM), 0.0
    for name, pieces in tray:
        if pieces:
            caption = catalogue(lang).say(f"result-shelf-{name}")
            width = max(sum(map(_width, pieces)), LETTER * len(caption)) + GAP
            if not rows or used + width > room:
                rows.append([])
                used = 0
            rows[-1].append((caption, pieces, width))
            used += width
    words: dict[Point, str] = {}
    middle, reach = (left + right) / 2, (right - left) / 2
    for row in rows:
        x = -sum(width for _, _, width in row) / 2
        reach, y = max(reach, (GAP / 2 - x) * scale), bottom - 0.62 * scale
        for caption, pieces, width in row:
            words[middle + (x + width / 2) * scale, bottom - 0.1 * scale] = caption
            step = x + (width - sum(map(_width, pieces)) + PIECE) / 2
            for piece in pieces:
                layout["images"] += _images(piece, (middle + step * scale, y), scale)
                if piece.copies > 1:
                    at = middle + (step + (PIECE + COUNT) / 2) * scale, y + 0.12 * scale
                    words[at] = f"\N{MULTIPLICATION SIGN}{piece.copies}"
                step += _width(piece)
            x += width
        bottom -= ROW * scale
    if rows:
        figure["data"].append(texts(list(words), words.values(), round(11 * scale, 1), "#fff"))
        layout["xaxis"]["range"] = [round(middle - reach, 2), round(middle + reach, 2)]
        layout["yaxis"]["range"] = [round(bottom, 2), top]
