"""Playing by keyboard, by touch and with a screen reader, in both themes."""

import json
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.lab import Lab
from support.tables import GARDEN
from takenoko import Bot, Game
from takenoko.course.lessons.exercises import Puzzle
from takenoko.course.lessons.solver import solve
from takenoko.course.questions.question import questions
from takenoko.course.syllabus import syllabus
from takenoko.draw.geometry import middle
from takenoko.rules.hexes import Cell

RICH = GARDEN | {
    "players": [
        {"name": "Alva", "hand": ["triangle-green", "panda-green"], "eaten": {"green": 2}},
        {"name": "Bo"},
    ]
}
TABLE = (
    f"import takenoko\ngame = takenoko.Game.from_position({RICH!r})\n"
    "takenoko.play(game, computers={1: takenoko.Bot('easy')})"
)
FOCUS_SHOWS = """node => {
    const {outlineWidth, stroke} = getComputedStyle(node.querySelector(".tk-shape") ?? node);
    const marked = outlineWidth === "3px" || stroke === "rgb(11, 60, 201)";
    return node.matches(":focus-visible") && marked;
}"""
# Which key leads toward a node: Tab in the page's order, or an arrow from tile to tile.
KEY_TOWARD = """node => {
    const here = document.activeElement, where = here.compareDocumentPosition(node);
    if (!where) return null;
    if (!node.spot || !here.spot || node.spot.glows) return where & 4 ? "Tab" : "Shift+Tab";
    const [dx, dy] = [0, 1].map((axis) => node.spot.at[axis] - here.spot.at[axis]);
    if (Math.abs(dy) > 0.1) return dy > 0 ? "ArrowUp" : "ArrowDown";
    return dx > 0 ? "ArrowRight" : "ArrowLeft";
}"""


class KeyboardLab(Lab):
    """Reaches everything with Tab and the arrows, and presses Enter; the mouse is never used."""

    def click(self, locator):
        expect(locator).to_be_visible()
        node = locator.element_handle()
        for _ in range(120):
            if not (key := node.evaluate(KEY_TOWARD)):
                break
            self.page.keyboard.press(key)
        assert node.evaluate(FOCUS_SHOWS), locator
        with self.answered():
            self.page.keyboard.press("Enter")
        assert self.table.evaluate("table => table.contains(document.activeElement)")

    def click_board(self, *cells):
        x, y = middle(cells)
        self.click(self.table.locator(f'.tk-spot[data-key="{x + 0:g},{y + 0:g}"]'))


def serious_violations(lab):
    results = Axe().run(lab.page, context=".tk-host").response["violations"]
    return [
        (found["id"], node["html"][:150], node["failureSummary"])
        for found in results
        if found["impact"] in ("serious", "critical")
        for node in found["nodes"]
    ]


@pytest.mark.timeout(900)
def test_a_whole_game_by_keyboard(browser, server):
    with KeyboardLab(browser, server) as lab:
        lab.run(
            "import takenoko\ngame = takenoko.Game(['Alva', 'Bo'], seed=11)\n"
            "table = takenoko.play(game, computers={1: takenoko.Bot('hard', 1)})\n"
            "table.form.pace.value = 'fast'\ntable"
        )
        lab.table.locator(".tk-prompt").focus()
        lab.page.keyboard.press("a")
        twin, seats = Game(["Alva", "Bo"], seed=11), (Bot("medium", 0), Bot("hard", 1))
        while not twin.over:
            move = seats[twin.state.current].choose(twin.view())
            if twin.state.current == 0:
                lab.wait_for_move(len(twin.history))
                lab.make(move)
            twin.play(move)
        expect(lab.table.locator(".tk-prompt")).to_contain_text("vinner")
        expect(lab.page.locator(".jp-Cell")).to_have_count(1)  # "a" inserted no cell
        assert lab.errors == []


@pytest.mark.timeout(900)
def test_every_exercise_by_keyboard(browser, server):
    shutil.rmtree(server.home, ignore_errors=True)
    with KeyboardLab(browser, server) as lab:
        lab.write("import takenoko\ntakenoko.learn()")
        lab.run_all()
        lab.table.locator(".tk-chapter").first.focus()
        lab.page.keyboard.press("Shift")
        lab.click(lab.table.locator(".tk-chapter").first)
        for chapter in syllabus("svenska").chapters:
            lab.click(lab.table.locator(".tk-stop").nth(1))  # past the worked example
            for exercise in chapter.exercises:
                solve_by_clicks(lab, exercise)
            lab.press("course-next")
    stars = json.loads((server.home / "progress.json").read_bytes())["stars"]
    assert stars == {
        exercise.id: 3 for chapter in syllabus("svenska").chapters for exercise in chapter.exercises
    }


def solve_by_clicks(lab, exercise):
    if isinstance(exercise, Puzzle):
        for move in solve(exercise):
            lab.make(move)
        lab.press("course-next")
        return
    for question in questions(exercise):
        lab.answer(question, question.answer)
        lab.press("course-next")


def test_the_board_is_told_in_words_and_explanations_are_announced(lab):
    lab.run(TABLE)
    speech = lab.table.get_by_role("status").element_handle()
    lab.table.get_by_role("button", name="Startbrickan med dammen. Här står pandan").focus()
    lab.page.keyboard.press("ArrowRight")
    plot = lab.table.get_by_role("button", name="Bricka A: grön bricka, bevattnad, ett bambuskott")
    expect(plot).to_be_focused()
    lab.press("panda")
    lab.click_board(Cell(1, 0))
    assert speech.evaluate("node => node.isConnected")
    assert "Pandan äter ett grönt bambuskott på bricka A" in speech.text_content()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious(window, theme):
    lab = window(color_scheme=theme)
    lab.run(TABLE)
    expect(lab.page.locator("body")).to_have_attribute(
        "data-jp-theme-name", f"JupyterLab {theme.title()}"
    )
    found = []
    for name in ("end", "draw", "menu", "back", "menu", "leave"):
        lab.press(name)
        found += serious_violations(lab)
    lab.write(
        "import takenoko\n"
        "over = takenoko.Game.from_position({'phase': 'over'})\n"
        "display(takenoko.play(over), over, takenoko.sandbox(), takenoko.learn())",
        "display(takenoko.example(3), takenoko.exercises(6), takenoko.rulebook(), takenoko.exam())",
    )
    lab.run_all()
    expect(lab.page.locator(".tk-screen[data-scene]")).to_have_count(7)
    assert found + serious_violations(lab) == []
