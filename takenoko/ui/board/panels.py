"""The panels that stand around a board."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from ...explain.journal import Line
from ...results.cards import held
from ...rules.components import IMPROVEMENTS
from ...rules.ending import cards_to_end, panda_points, winners
from ...rules.moves import Move
from ..parts.macros import Macros
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Notice
from .tray import Choice

html = Macros("panels.html")


def hand(view: Viewpoint, *, may_act: bool = False, blind: bool = False) -> Markup:
    """The watcher's cards, or the result once the game is over."""
    state = view.state
    if view.over:
        best = winners(state)
        ranking = sorted(range(len(state.players)), key=lambda s: (s not in best, -state.scores[s]))
        tied = [seat for seat in ranking if state.scores[seat] == max(state.scores)]
        pandas = {seat: panda_points(state.players[seat]) for seat in tied if len(tied) > 1}
        return html(view.lang, "result", state, view.names, ranking, best, pandas)
    if view.watcher is None:
        return curtain(view.say("ui-hands-hidden"), view.lang)
    return html(view.lang, "hand", held(state, view.watcher, view.lang), may_act, blind)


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


def tray(choices: Sequence[Choice], lang: str, advised: Move | None = None) -> Markup:
    return html(lang, "tray", choices, str(advised or "")) if choices else Markup()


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
