"""Bots as a save describes them, and back."""

from ..formats.save import Computer
from ..game import Chooser
from .bot import Bot


class StandIn(Bot):
    """Takes the seat of a user's own bot, since nothing in a file is ever executed."""


def described(chooser: Chooser) -> Computer:
    if type(chooser) is Bot:
        return Computer(chooser.level, chooser.seed)  # type: ignore[arg-type]
    return Computer("own")


def seated(computer: Computer) -> Bot:
    return StandIn(seed=0) if computer.level == "own" else Bot(computer.level, computer.seed)
