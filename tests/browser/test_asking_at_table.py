"""Asking on a phone, in the middle of a game."""

from playwright.sync_api import expect

from support.lab import Lab
from support.tables import GARDEN


def test_a_question_is_typed_at_once_and_its_answer_and_picture_are_in_view(browser, server):
    with Lab(browser, server, viewport={"width": 390, "height": 664}, has_touch=True) as lab:
        lab.show(
            "import takenoko\n"
            f"takenoko.play(takenoko.Game.from_position({GARDEN!r}), computers=['beginner'])"
        )
        lab.press("panda")
        lab.button("ask").click()
        expect(lab.page.locator(".tk-search input")).to_be_focused()
        lab.page.keyboard.type("får pandan stå kvar i åska")
        answer = lab.page.locator('.tk-answer[data-rule="storm"]')
        expect(answer.locator(".tk-ruling")).to_be_in_viewport(ratio=1, timeout=20_000)
        expect(answer.locator("img")).to_be_in_viewport(ratio=1)
        lab.page.locator(".tk-way-back").click()
        expect(lab.button("panda")).to_have_attribute("data-state", "active")
