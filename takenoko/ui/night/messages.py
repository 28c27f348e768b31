"""The game night's own clicks."""

from ..parts.messages import Click


class NightAgain(Click, frozen=True):
    pass


class PlayOn(Click, frozen=True):
    """A first whole game, under the same rules."""
