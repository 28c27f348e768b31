"""The panels as HTML. All text passes through escaping templates, so a name stays text."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Literal

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup
from msgspec import Struct

from ..draw.geometry import centre
from ..explain.catalogue import catalogue
from ..explain.journal import Line
from ..explain.sentences import Narrator, card_title
from ..rules.components import CARDS, COLOURS, DECK_OF, DECKS, IMPROVEMENTS
from ..rules.ending import cards_to_end
from ..rules.hexes import Cell
from ..rules.shortfall import card_status
from ..rules.state import State
from ..rules.turn import actions_allowed

TEMPLATES = sorted(Path(__file__).parent.rglob("templates"))
ACTION_ART = {
    "plot": "stack",
    "channel": "channel",
    "panda": "panda",
    "gardener": "gardener",
    "card": "back-plot",
}


class Notice(Struct, frozen=True):
    """An answer to a click, shown above the log until the next one."""

    tone: Literal["refused", "info", "praise"]
    title: str
    texts: tuple[str, ...] = ()
    lines: tuple[Line, ...] = ()
    cards: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((f"{self.title}.", *self.texts, *map(str, self.lines)))


class HeldCard(Struct, frozen=True):
    name: str
    title: str
    points: int
    met: bool
    status: str
    cells: tuple[Cell, ...]


def held_cards(state: State, seat: int, lang: str) -> tuple[HeldCard, ...]:
    """A seat's cards, each with what it lacks and where it is closest."""
    narrator, player, cards = Narrator(state, actor=seat, lang=lang), state.players[seat], []
    for name in player.hand:
        standing = card_status(name, state.garden, player.eaten)
        met, status = standing.kind == "goal-met", narrator.sentence(standing)
        title, points = card_title(name, lang), CARDS[name].points
        cards.append(HeldCard(name, title, points, met, status, standing.cells))
    return tuple(cards)


@lru_cache(maxsize=1024)
def _send(do: str, **details: object) -> Markup:
    message = htmlsafe_json_dumps({"do": do, **details}, separators=(",", ":"))
    return Markup("data-send='{}'").format(message)


def _rings(cells: Iterable[Cell]) -> Markup:
    points = json.dumps(list(map(centre, cells)), separators=(",", ":"))
    return Markup('data-rings="{}"').format(points)


@cache
def templates(lang: str) -> Environment:
    """The escaping template environment that speaks one language."""
    loader = FileSystemLoader(TEMPLATES)
    env = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
    )
    env.globals.update(
        say=catalogue(lang).say,
        send=_send,
        rings=_rings,
        card_title=partial(card_title, lang=lang),
        actions_allowed=actions_allowed,
        ACTION_ART=ACTION_ART,
        COLOURS=COLOURS,
        DECKS=DECKS,
        DECK_OF=DECK_OF,
        IMPROVEMENTS=IMPROVEMENTS,
    )
    return env


def panel(lang: str, macro: str, *arguments: object, file: str = "panels.html") -> str:
    """One macro of a template file, rendered."""
    return str(getattr(templates(lang).get_template(file).module, macro)(*arguments))


# For the panels that most clicks leave as they were.
kept_panel = lru_cache(maxsize=256)(panel)


def sheets(state: State, lang: str) -> str:
    in_turn = None if state.phase == "over" else state.current
    goal = cards_to_end(state)
    return "".join(
        kept_panel(lang, "sheet", seat, player, score, goal, seat == in_turn, seat == state.emperor)
        for seat, (player, score) in enumerate(zip(state.players, state.scores, strict=True))
    )


def supply(state: State, lang: str) -> str:
    chips, decks = tuple(map(state.chips_left, IMPROVEMENTS)), tuple(map(len, state.decks))
    return kept_panel(lang, "supply", len(state.stack), state.channels_left, chips, decks)
