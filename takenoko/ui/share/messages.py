"""The buttons and clicks of the pages for links."""

from ..parts.messages import Button, Click


class Pasted(Button):
    OPEN = "share-open"


class ToggleSecrets(Click, frozen=True):
    pass
