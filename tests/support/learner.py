"""A simulated learner in the course."""

from support.tables import click_board, make, press, press_labelled, shown
from takenoko.course.lessons.solver import solve
from takenoko.course.questions.phrasing import options
from takenoko.ui.course.quiz import QuizScreen
from takenoko.ui.lesson.slides import Slides


def screen(room):
    """Only to learn the right answer, which is then given by clicking."""
    return shown(room).visit.screen


def question_on(room):
    return screen(room).quiz.question


def answer(room, *, right=True):
    question = question_on(room)
    if question.is_marked:
        for cell in question.answer ^ (set() if right else {question.tiles[0]}):
            click_board(room, cell)
        press(room, "course-submit")
    else:
        offered = options(question, room.voice.lang)
        press_labelled(room, next(v for k, v in offered.items() if (k == question.answer) == right))


def carry_on(room):
    """Do what the screen asks for, correctly."""
    now = screen(room)
    if "course-next" in shown(room).view.controls:
        press(room, "course-next")
    elif isinstance(now, QuizScreen):
        answer(room)
    elif isinstance(now, Slides):
        make(room, now.shown.wanted)
    else:
        make(room, solve(now.puzzle, now.attempt.state)[0])
