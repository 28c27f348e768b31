"""A lesson's buttons."""

from ..parts.messages import Button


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
