"""The panels that stand around a board."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup
from msgspec import Struct

from ...explain.journal import Line
from ...explain.sentences import Narrator, card_title
from ...rules.components import CARDS, IMPROVEMENTS
from ...rules.ending import cards_to_end, winners
from ...rules.hexes import Cell
from ...rules.shortfall import card_status
from ...rules.state import State
from .macros import Macros
from .tray import Choice
from .viewpoint import Viewpoint
from .voice import Notice

html = Macros("panels.html")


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


def hand(view: Viewpoint, *, may_act: bool = False) -> Markup:
    """The watcher's cards, or the result once the game is over."""
    state = view.state
    if view.over:
        best = winners(state)
        ranking = sorted(range(len(state.players)), key=lambda s: (s not in best, -state.scores[s]))
        return html(view.lang, "result", state, view.names, ranking, best)
    if view.watcher is None:
        return curtain(view.say("ui-hands-hidden"), view.lang)
    return html.cached(view.lang, "hand", held_cards(state, view.watcher, view.lang), may_act)


def curtain(text: str, lang: str) -> Markup:
    return html(lang, "curtain", text)


def sheets(view: Viewpoint, names: Sequence[str] = ()) -> Markup:
    state, goal = view.state, cards_to_end(view.state)
    in_turn = None if view.over else state.current
    seats = enumerate(zip(names or view.names, state.players, state.scores, strict=True))
    return Markup().join(
        html.cached(view.lang, "sheet", seat, *facts, goal, seat == in_turn, seat == state.emperor)
        for seat, facts in seats
    )


def supply(view: Viewpoint) -> Markup:
    state = view.state
    chips, decks = tuple(map(state.chips_left, IMPROVEMENTS)), tuple(map(len, state.decks))
    return html.cached(view.lang, "supply", len(state.stack), state.channels_left, chips, decks)


def prompt(text: str, lang: str, turn: Viewpoint | None) -> Markup:
    """What to do now. With `turn`, it also shows whose turn it is, the die and the actions."""
    return html(lang, "prompt", text, None if turn is None or turn.over else turn)


def tray(choices: Sequence[Choice], lang: str) -> Markup:
    return html(lang, "tray", choices) if choices else Markup()


def news(
    texts: Sequence[str], said: Sequence[Line], lines: Sequence[Line], rule: Line | None, lang: str
) -> Markup:
    """A few sentences, and one new rule in full. All of `lines` are behind "Mer"."""
    return html(lang, "news", texts, said, lines, rule) if texts or said else Markup()


def notices(lang: str, *notes: Notice | None) -> Markup:
    return Markup().join(html(lang, "notice", note) for note in notes if note)


def entry(heading: str, lines: Iterable[Line], lang: str) -> Markup:
    """Explanations under a heading; nothing if there are none."""
    told = tuple(lines)
    return html.cached(lang, "entry", heading, told) if told else Markup()
