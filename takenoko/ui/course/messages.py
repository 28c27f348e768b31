"""The course's buttons, and its places. A link sends the place that it leads to."""

from ...rules.rulebook import Rule
from ..parts.messages import Button, Click, OpenRule


class PageButton(Button):
    BACK = "course-back"
    NEXT = "course-next"


class Help(Button):
    HINT = "course-hint"
    SOLUTION = "course-solution"
    RETRY = "course-retry"


class AnswerButton(Button):
    """All but the last are worded by the screen."""

    FIRST = "course-answer-1"
    SECOND = "course-answer-2"
    THIRD = "course-answer-3"
    FOURTH = "course-answer-4"
    FIFTH = "course-answer-5"
    SIXTH = "course-answer-6"
    SUBMIT = "course-submit"


class Map(Click, frozen=True):
    pass


class Continue(Click, frozen=True):
    """Where the learner should go on."""


class Reset(Click, frozen=True):
    sure: bool = False


class LastShown(Click, frozen=True):
    """What the whole course was left on."""


class Tonight(Click, frozen=True):
    """The game night, or where its widget was left today."""


class Example(Click, frozen=True):
    chapter: int | str
    page: int | None = 0  # counted from 0; None is where it was left


class Exercise(Click, frozen=True):
    chapter: int | str
    index: int | None = None  # by default where they were left; past the last, the summary
    again: bool = False


class OwnExercise(Click, frozen=True):
    pass


class Lesson(Click, frozen=True):
    """The exercise that teaches a rule."""

    rule: Rule


class Practice(Click, frozen=True):
    """Questions without end: on one rule, or on the weakest of a chapter or of the course."""

    rule: Rule | None = None
    chapter: int | str = ""
    right: int = 0
    asked: int = 0
    last: Rule | None = None
    pause: bool = False  # between two rounds


class Review(Click, frozen=True):
    """A round of the rules that are due."""

    right: int = 0
    asked: int = 0


class Exam(Click, frozen=True):
    begin: bool = False


class Night(Click, frozen=True):
    asks: bool = True  # which rules


class NightAgain(Click, frozen=True):
    pass


class Book(Click, frozen=True):
    pass


class Cards(Click, frozen=True):
    pass


class Aid(Click, frozen=True):
    pass


Place = (
    Map | Continue | Reset | Example | Exercise | OwnExercise | Lesson | Practice | Exam | Night
) | (LastShown | Tonight | Review | Book | Cards | Aid | OpenRule)


class Detour(Click, frozen=True):
    """Go somewhere, with a link back to this very screen."""

    to: Place


class Return(Click, frozen=True):
    pass


class Search(Click, frozen=True):
    query: str


class OpenTable(Click, frozen=True):
    """The set-up form or, with `rules`, a first game under them."""

    rules: str = ""
