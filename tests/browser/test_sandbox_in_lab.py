"""The sandbox in real JupyterLab."""

import ast

from playwright.sync_api import expect

from takenoko.rules.hexes import Cell

A, B, C = Cell(1, 0), Cell(1, -1), Cell(2, -1)


def key(lab, name):
    return lab.table.locator(f'[data-key="{name}"]')


def test_a_position_is_built_by_clicking_and_gets_its_ruling(lab):
    lab.run("import takenoko\nbox = takenoko.sandbox()\nbox")
    expect(lab.table).to_be_in_viewport(ratio=0.998)  # a page scrolls by whole pixels
    lab.click(key(lab, "tool-drawn-green"))
    for cell in (A, B, C):
        lab.click_board(cell)
    lab.click(key(lab, "tool-green-plain-2"))
    lab.click_board(C)
    assert "bricka C, eftersom den är torr" in lab.text("notice")
    lab.click_board(A)
    key(lab, "more-pink").dblclick()
    expect(key(lab, "more-pink")).to_have_accessible_name("Uppätna rosa skott: 2. Lägg till")

    lab.press("sandbox-cards")
    lab.click(key(lab, "check-triangle-green"))
    assert "saknas vatten till C" in lab.text("verdict")

    lab.press("sandbox-try")
    lab.press("panda")
    lab.click_board(C)
    assert "ingen rak linje från startbrickan till bricka C" in lab.text("notice")
    lab.click_board(A)
    assert "Det är tillåtet" in lab.text("notice")
    lab.click_board(A, C)
    assert "Vattnet når inte fram" in lab.text("notice")
    lab.click_board(A, B)
    assert "Du fick låna en kanal" in lab.text("notice")
    lab.press("sandbox-rewind")

    lab.press("sandbox-copy")
    built = {
        "plots": {"1,0": "green 2", "1,-1": "green 0", "2,-1": "green 0"},
        "players": [{"eaten": {"green": 0, "yellow": 0, "pink": 2}}, {}],
    }
    assert ast.literal_eval(key(lab, "source").input_value()) == built
    assert ast.literal_eval(lab.python("print(box.position())")) == built
    assert not (lab.server.home / "games").exists()


def test_the_keyboard_alone_builds_and_asks(lab):
    def enter_on(target, step="Tab"):
        for _ in range(80):
            if target.evaluate("node => node === document.activeElement"):
                break
            lab.page.keyboard.press(step)
        expect(target).to_be_focused()
        with lab.answered():
            lab.page.keyboard.press("Enter")

    lab.run("import takenoko\nbox = takenoko.sandbox()\nbox")
    lab.button("sandbox-build").focus()
    enter_on(key(lab, "tool-drawn-pink"))
    enter_on(lab.table.locator(".tk-glows").first)
    enter_on(lab.button("sandbox-try"), "Shift+Tab")
    enter_on(lab.button("gardener"))
    enter_on(lab.table.locator(".tk-glows"))
    assert "Ett rosa bambuskott växer på bricka A" in lab.text("notice")
