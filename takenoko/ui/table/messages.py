"""The table's own buttons and clicks."""

from typing import Literal

from ..parts.messages import Button, Click

Page = Literal["overview", "chart"] | int  # of the review; a turn goes by one of its moves


class Turns(Button):
    """Taking turns at one screen."""

    REVEAL = "reveal"
    HIDE = "hide"
    GO_ON = "go-on"


class History(Button):
    TOGGLE = "history"
    BACK = "back"
    FORWARD = "forward"
    LATEST = "latest"
    PLAY_FROM_HERE = "play-from-here"
    UNDO = "undo"
    REGRET = "regret"


class Coach(Button):
    TIP = "tip"
    REVIEW = "review"
    CLOSE_REVIEW = "close-review"


class Menu(Button):
    TOGGLE = "menu"
    BOOK = "book"
    DOWNLOAD = "download"
    DOWNLOAD_PROGRESS = "download-progress"
    UPLOAD = "upload"
    SHARE = "share"
    OPEN_LINK = "open-link"
    LEAVE = "leave"
    NEW_GAME = "new-game"
    START = "start"


class SetPace(Click, frozen=True):
    pace: str


class SetLanguage(Click, frozen=True):
    lang: str


class Hurry(Click, frozen=True):
    """Have the computers finish their turns at once."""


class LeaveAnyway(Click, frozen=True):
    pass


class ReviewSeat(Click, frozen=True):
    seat: int


class Retry(Click, frozen=True):
    number: int


class Resume(Click, frozen=True):
    file: str
    from_start: bool = False


class Unfold(Click, frozen=True):
    """Show more of a game's branches or, with no file, more games."""

    file: str = ""


class Delete(Click, frozen=True):
    file: str


class Undelete(Click, frozen=True):
    file: str


class ReviewPage(Click, frozen=True):
    page: Page
    luck: bool = False  # the turn as it went, even if it has a better plan


class ShowPlan(Click, frozen=True):
    index: int


class ShowBetter(Click, frozen=True):
    """Switch between a move that is looked back at and a better plan."""


class MeetLevel(Click, frozen=True):
    """Give the form's computers this level."""

    level: str


class Practise(Click, frozen=True):
    """Open the course's exercise against a habit."""

    exercise: str


class Solve(Click, frozen=True):
    """Open a missed turn as an exercise."""

    number: int
