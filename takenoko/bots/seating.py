"""Who takes a computer's seat: a bot as a user names it, or as a save describes it."""

from ..formats.arguments import checked
from ..formats.save import Computer
from ..game import Chooser
from .asking import check_chooser
from .bot import LEVELS, Bot, RandomBot, read_level


class StandIn(Bot):
    """Takes the seat of a user's own bot, since nothing in a file is ever executed."""


@checked
def as_chooser(thing: Chooser | str, seed: int | None = None, lang: str | None = None) -> Chooser:
    """A bot as it is, or one of ours by its name. Only ours take the seed.

    >>> as_chooser("Lätt", seed=1)
    Bot('easy', seed=1)
    """
    if not isinstance(thing, str):
        check_chooser(thing, lang)
        return thing
    level = read_level(thing, (*LEVELS, RandomBot.name))
    return RandomBot(seed) if level == RandomBot.name else Bot(level, seed)


def described(chooser: Chooser) -> Computer:
    if type(chooser) is Bot:
        return Computer(chooser.level, chooser.seed)  # type: ignore[arg-type]
    return Computer("own")


def seated(computer: Computer) -> Bot:
    return StandIn(seed=0) if computer.level == "own" else Bot(computer.level, computer.seed)
