"""The course's own clicks."""

from ..parts.messages import Click


class ConfirmReset(Click, frozen=True):
    pass
