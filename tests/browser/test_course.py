"""The course in real JupyterLab."""

import json
import re

from playwright.sync_api import expect

from takenoko.course.lessons.exercises import Puzzle
from takenoko.course.lessons.solver import solve
from takenoko.course.questions.phrasing import options
from takenoko.course.questions.question import questions
from takenoko.course.syllabus import syllabus
from takenoko.rules.hexes import Cell


def wrong_answer(question):
    if question.is_marked:
        return question.answer ^ {question.tiles[0]}
    return next(key for key in options(question) if key != question.answer)


def tab_to(lab, locator):
    for _ in range(40):
        if locator.evaluate("node => node === document.activeElement"):
            return
        lab.page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {locator}")


def key(lab, name="Enter"):
    with lab.answered():
        lab.page.keyboard.press(name)


def test_a_chapter_is_solved_by_clicking_with_mistakes_on_the_way(lab):
    lesson, saved = syllabus("svenska").chapter("panda"), lab.server.home / "progress.json"
    lab.open(lesson.notebook)
    lab.run_all()
    lab.wait_for_board()
    assert not saved.exists()  # Run All is not progress
    assert lab.table.bounding_box()["height"] <= 640
    lab.press("panda")
    lab.click_board(Cell(-1, 1))
    assert "Det går ingen rak linje från bricka A till bricka C" in lab.text("news")
    lab.click_board(Cell(0, 1))
    assert "Återvändsgränd" in lab.text("news")
    lab.press("course-retry")
    lab.press("course-hint")
    assert lesson.exercises[0].text("hint") in lab.text("news")

    for exercise in lesson.exercises:
        if isinstance(exercise, Puzzle):
            for move in solve(exercise):
                lab.make(move)
            assert "Klart!" in lab.text("news")
            lab.press("course-next")
            continue
        for question in questions(exercise):
            slip = exercise.id in ("panda-reach", "panda-bill")
            lab.answer(question, wrong_answer(question) if slip else question.answer)
            assert ("Inte riktigt" if slip else "Rätt!") in lab.text("news")
            lab.press("course-next")

    assert "35 av 42 stjärnor" in lab.text("page")
    stars = json.loads(saved.read_text())["stars"]
    earning = {exercise.id for exercise in lesson.exercises} - {"panda-reach", "panda-bill"}
    assert stars == dict.fromkeys(earning, 3) | {"first-bite": 2}


def test_a_narrow_dark_screen_by_keyboard_and_then_the_rule_book(window):
    # One window for both, since opening JupyterLab is most of a test's time.
    lab = window(viewport={"width": 390, "height": 800}, color_scheme="dark")
    lab.write("import takenoko\ntakenoko.exercises('panda')")
    lab.close_side_bar()
    lab.run_all()
    lab.wait_for_board()
    play_by_keyboard(lab)
    search_and_print(lab)


def play_by_keyboard(lab):
    lab.button("panda").focus()
    key(lab)
    tab_to(lab, lab.table.get_by_role("button", name=re.compile("^Bricka D")))
    key(lab)
    assert "Tre stjärnor" in lab.text("news")

    lab.table.locator(".tk-fold summary").press("Enter")
    lab.table.locator(".tk-stop", has_text="Hur långt når pandan?").focus()
    key(lab)
    tab_to(lab, lab.table.get_by_role("button", name=re.compile("^Startbrickan")))
    for arrow in (None, "ArrowLeft"):
        if arrow:
            lab.page.keyboard.press(arrow)
        key(lab)
    tab_to(lab, lab.button("course-submit"))
    key(lab)
    assert "Pandan når bricka E" in lab.text("news")  # the one tile that was not marked
    frame = lab.table.bounding_box()
    assert 200 < frame["width"] < 390
    for part in lab.table.locator("button:visible, p:visible").all():
        box = part.bounding_box()
        assert box["x"] + box["width"] <= frame["x"] + frame["width"]


def search_and_print(lab):
    lab.click(lab.table.get_by_role("button", name="Kartan"))
    lab.click(lab.table.get_by_role("button", name="Alla regler"))
    lab.table.get_by_label("Fråga").fill("hörn räcker")
    expect(lab.table.locator(".tk-answer")).to_contain_text("ur originalspelet")
    lab.follow("Prova själv")
    lab.page.locator(".tk-way-back").last.click()
    lab.click(lab.table.get_by_role("button", name="Lathund"))

    lab.table.locator("iframe").evaluate("f => { f.contentWindow.print = () => (f.title = 'ok') }")
    lab.table.get_by_role("button", name="Skriv ut").click()
    expect(lab.table.locator("iframe")).to_have_attribute("title", "ok")
    with lab.page.expect_download() as download:
        lab.table.get_by_role("link", name="Spara som fil").click()
    sheet = lab.context.new_page()
    sheet.set_content(download.value.path().read_text(encoding="utf-8"))
    assert len(re.findall(rb"/Type\s*/Page\b", sheet.pdf(format="A4"))) == 1


def test_the_course_is_where_it_was_left_when_the_cell_is_run_again(lab):
    lab.write("import takenoko\ntakenoko.learn()")
    lab.run_all()
    lab.click(lab.table.locator(".tk-chapter").nth(5))
    lab.click(lab.table.locator(".tk-stop").nth(3))
    left = lab.table.locator(".tk-where").inner_text()
    lab.rerun()
    expect(lab.table.locator(".tk-where")).to_have_text(left, use_inner_text=True)
    lab.follow("Kartan")
    expect(lab.table.locator(".tk-standing summary")).to_be_in_viewport()
    lab.follow("Fortsätt: kapitel 6, övning 3")
    assert lab.table.locator(".tk-where").inner_text() == left
