"""The lesson in the teacher's notebook, from the link to the chart."""

import re
from random import Random

import nbformat
import pytest

import takenoko
from support import ROOT
from support.night_learner import clicks, night_of, sensible
from support.school import bars, drop, file_from, seated, table_of
from support.sharing import address
from support.tables import click_board, follow, go_back, press, shown, text
from takenoko import Bot
from takenoko.course.progress import store
from takenoko.course.questions.phrasing import options
from takenoko.explain.journal import rule_text
from takenoko.rules.rulebook import Rule
from takenoko.ui.lesson.messages import AnswerButton

MISSED = {"lines": Rule.STRAIGHT_LINE, "water": Rule.IRRIGATION}  # by the game night's question


def game_night(page):
    """Leaves out a tile in each of two questions."""
    follow(page, "Spelkväll")
    while not (night := night_of(page)).finished:
        if night.may_act:
            [*clicks(shown(page), sensible(night, Random(0)))]
        elif night.is_asking:
            asked, rule = night.question, MISSED.get(night.beat.id)
            slip = [c for c in sorted(asked.answer) if asked.reasons(c)[0].event.rule == rule][:1]
            for cell in asked.answer.difference(slip):
                click_board(page, cell)
            press(page, "course-submit")
        else:
            press(page, "course-next")
    go_back(page)


def class_game(page):
    follow(page, "Starta spelet")
    while (game := shown(page).game).state.round < 3:
        game.play(Bot("easy", 1).choose(game.view()))
    go_back(page)


def answer(page, *, right):
    question = shown(page).visit.screen.quiz.question
    if question.is_marked:
        for cell in question.answer ^ {*question.tiles[: not right]}:
            click_board(page, cell)
        return press(page, "course-submit")
    buttons = zip(AnswerButton, options(question), strict=False)
    return press(page, next(b for b, given in buttons if (given == question.answer) == right))


def check(page, wrong):
    follow(page, "Snabbkoll")
    for number in range(1, 6):
        assert f"Snabbkoll ({number}/5)" in text(page)
        answer(page, right=number != wrong)
        press(page, "course-next")
    assert "Du fick 4 av 5 rätt" in text(page)
    go_back(page)


def to_go_over(teacher):
    return re.search(r"Repetera!.*?: (.*) Felgissningar", text(teacher, "page"))[1]


@pytest.mark.parametrize(("rules", "names"), [("svenska", "Alva Bo Cim"), ("original", "Dan")])
def test_the_teacher_sees_the_guesses_and_then_the_check(rules, names):
    teacher, pages, count = takenoko.teacher(rules=rules), [], len(names.split())
    lines, water = (f"{rule_text(r, 'sv').title} ({count} av {count})" for r in MISSED.values())
    for name in names.split():
        pages.append(page := seated(takenoko.open_link(address(teacher)), name))
        game_night(page)
        class_game(page)
        assert not any(marks.missed or marks.right for marks in store().load().rules.values())
    drop(teacher, *map(file_from, pages))
    assert to_go_over(teacher) == f"{lines} {water}"
    assert bars(teacher, "irrigation") == [0, 0, 0, count, 0, 0]
    assert bars(teacher, "chip-placement") == [0, 0, 0, 0, count, 0]  # guessed right

    for page in pages:
        check(page, wrong=4)  # the question on water
    drop(teacher, *map(file_from, pages))
    assert water in to_go_over(teacher) and lines not in to_go_over(teacher)
    assert f"förklarad: {lines}, {water}." in text(teacher) or f"{water}, {lines}." in text(teacher)
    assert bars(teacher, "irrigation") == [0, 0, count, 0, 0, 0]
    assert bars(teacher, "straight-line") == [0, count, 0, 0, 0, 0]
    assert {(row["Rätt i snabbkollen"], row["Spelrunda"]) for row in table_of(teacher)} == {
        ("4", "3")
    }


def test_the_check_goes_on_after_a_reload_and_asks_nothing_twice():
    follow(page := seated(takenoko.pupil()), "Snabbkoll")
    answer(page, right=False)
    follow(again := seated(takenoko.pupil()), "Snabbkoll")
    assert "Snabbkoll (2/5)" in text(again)


@pytest.mark.parametrize(("name", "lang"), [("larare.ipynb", "sv"), ("en/teacher.ipynb", "en")])
def test_the_plan_names_the_buttons_that_the_pupils_have(name, lang):
    plan = nbformat.read(ROOT / "notebooks" / name, 4).cells[0].source
    for_pupils = " ".join(row.split("|")[2] for row in plan.splitlines() if row.startswith("|"))
    buttons = re.findall(r"\*\*(.*?)\*\*", for_pupils)
    page = text(seated(takenoko.pupil(lang=lang)))
    assert len(buttons) == 3 and all(button in page for button in buttons)
