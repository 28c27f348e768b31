"""What a bot or the coach may look at, whatever it is handed."""

from ..explain.catalogue import catalogue, complaint, speaking
from ..formats.players import read_seat
from ..game import Game, View
from ..rules.components import CARDS, PLOTS
from ..rules.dealing import conceal
from ..rules.state import State


def language_for(shown: object, lang: str | None) -> str:
    """The language that was asked for, else a game's own."""
    return catalogue(lang or (shown.lang if isinstance(shown, Game) else None)).lang


def as_view(shown: View | Game) -> View:
    """A view with nothing in it that its seat may not know. A game gives the seat in turn's.

    >>> game = Game(["Alva", "Bo"])
    >>> as_view(game) == as_view(View(0, game.state)) == game.view(0)
    True
    """
    match shown:
        case Game():
            view = shown.view()
        case View(seat, State() as state):
            seat = seat if seat == state.current else read_seat(seat, state)
            view = View(seat, conceal(state, seat))
        case _:
            raise complaint("not-a-view", kind=type(shown).__name__)
    hand = view.state.players[view.seat].hand
    drawn = view.state.drawn if view.seat == view.state.current else ()
    if not (CARDS.keys() >= {*hand} and PLOTS.keys() >= {*drawn}):
        raise complaint("view-face-down")
    return view


def view_in_turn(shown: View | Game, lang: str | None = None) -> View:
    """A view that has a move to choose."""
    view = as_view(shown)
    if view.seat != view.state.current or view.state.phase == "over":
        with speaking(language_for(shown, lang)):
            raise complaint("no-move-to-choose")
    return view


def check_game(given: object) -> None:
    """Looking back takes a history, which a view does not have."""
    if not isinstance(given, Game):
        raise complaint("not-a-game", kind=type(given).__name__)
