"""The pupils' gardens side by side."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup
from msgspec import Struct

from ...course.links import ClassLink
from ...draw.picture import picture_of
from ...draw.sprites import data_url
from ...draw.still import still
from ...game import Game
from ...rules.state import State
from ...school.class_game import dealt_by
from ...school.roster import Row
from .parts import html


class Garden(Struct, frozen=True):
    name: str
    state: State
    picture: str


@lru_cache(maxsize=64)
def _picture(state: State) -> str:
    return data_url(still(picture_of(state)))


def _after(game: Game, last_round: int | None) -> State:
    """The garden when that round was over, or as far as the game has come."""
    later = (step.before for step in game.history if last_round and step.before.round > last_round)
    return next(later, game.state)


def gardens(rows: Sequence[Row], last_round: int | None, lang: str) -> Markup:
    """Those from one deal stand together, with the most common deal first."""
    games = {row.name: row.file.game for row in rows if row.file.game}
    deals: dict[ClassLink | None, list[Garden]] = {}
    for name, game in games.items():
        state = _after(game, last_round)
        deals.setdefault(dealt_by(game), []).append(Garden(name, state, _picture(state)))
    groups = sorted(deals.items(), key=lambda group: -len(group[1]))
    rounds = max((game.state.round for game in games.values()), default=0)
    without = [row.name for row in rows if row.name not in games]
    return html(lang, "gardens", groups, without, last_round, rounds)
