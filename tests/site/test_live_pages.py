"""The live pages, from a plain file server. Python takes seconds to start, so a test does much."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from support.firefox import FIREFOX, firefox
from support.hosting import PHONE, STALLS
from takenoko import Bot, Game
from takenoko.course.lessons.exercises import Puzzle
from takenoko.course.lessons.solver import solve
from takenoko.course.syllabus import syllabus
from takenoko.explain.catalogue import catalogue

say = catalogue("sv").say


def test_the_start_page_is_a_picture_at_once_and_then_live_on_a_phone(window, site):
    visitor, held = window(color_scheme="dark", **PHONE), []
    page = visitor.page
    visitor.context.route(re.compile("takenoko.bin"), lambda route: held.append(route))
    visitor.visit("")
    expect(page.get_by_role("heading", name=say("course-night"))).to_be_in_viewport()
    assert page.locator("#stored img").evaluate("image => image.decode().then(() => true)")
    sizes = json.loads(page.text_content("#page"))["downloads"]["sizes"]
    share = 1 - sizes["takenoko"] / sum(sizes.values())
    expect(page.locator("#percent")).to_have_text(re.compile(rf"^{round(100 * share)}\s%"))
    assert visitor.table.count() == 0

    held[0].continue_()
    visitor.wait_until("live")
    visitor.wait_for_board()
    expect(page.locator("#stored")).to_be_hidden()
    expect(visitor.table).to_be_in_viewport(ratio=1)
    assert visitor.table.bounding_box()["height"] >= 630
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert visitor.table.evaluate("table => getComputedStyle(table).colorScheme") == "light dark"
    assert not [path for path in site.asked if path.startswith("/")]  # outside the prefix

    page.get_by_role("button", name=say("site-more"), exact=True).tap()
    page.get_by_role("link", name="In English").tap()
    expect(visitor.table).to_contain_text("Game night")


def test_a_game_from_an_installed_copy_is_finished_reviewed_and_taken_back(visitor):
    twin = Game(["Alva", "Bo"], seed=7)
    twin.computers = {1: Bot("hard", seed=1)}
    seats = Bot("medium", seed=0), twin.computers[1]
    while not twin.over:
        twin.play(seats[twin.state.current].choose(twin.view()))
    steps, last_round = list(twin.history), twin.history[-1].before.round
    while twin.over or twin.state.round >= last_round - 1:
        twin.undo()

    visitor.open("play.html")
    visitor.upload(twin.to_bytes())
    visitor.press("menu")
    visitor.table.get_by_label("Datorns takt").select_option(label="Snabb")
    visitor.press("menu")
    visitor.page.evaluate(STALLS)
    for number, step in list(enumerate(steps))[len(twin.history) :]:
        if step.before.current == 0:
            visitor.wait_for_move(number)
            visitor.make(step.move)
    visitor.wait_for_move(len(steps))
    assert "vinner" in visitor.text("prompt")

    # The review takes seconds. Meanwhile the page runs, and Python answers a click.
    visitor.press("review")
    visitor.press("menu")
    assert visitor.table.locator(".tk-news .tk-links").count() == 0
    saved = Game.from_bytes(visitor.download("download"))
    assert [step.move for step in saved.history] == [step.move for step in steps]
    expect(visitor.table.locator(".tk-news .tk-links").first).to_be_visible(timeout=120_000)
    assert visitor.page.evaluate("stall") < 2000


def test_an_exercise_is_solved_and_its_star_stays(visitor):
    first = syllabus("svenska").chapter(3).exercises[0]
    assert isinstance(first, Puzzle)
    visitor.open("exercises.html#3")
    stars = visitor.table.locator(".tk-heading .tk-lit")
    expect(stars).to_have_count(0)
    for move in solve(first):
        visitor.make(move)
    assert "Klart!" in visitor.text("news")
    visitor.reload()
    expect(stars).to_have_count(3)


def test_the_english_rule_book_answers_a_question(visitor):
    visitor.open("en/rules.html")
    visitor.table.get_by_role("textbox").press_sequentially("can the panda turn")
    first_button = visitor.table.locator(".tk-page").get_by_role("button").first
    expect(first_button).to_have_attribute("data-send", re.compile("straight-line"))


def test_a_teachers_link_opens_for_a_pupil_whose_file_comes_back(window, site):
    teacher, pupil = window(), window(**PHONE)
    teacher.open("teacher.html")
    link = teacher.table.locator(".tk-address").input_value()
    assert link.startswith(f"{site.url}open.html#")

    pupil.open(link.removeprefix(site.url))
    pupil.table.get_by_label("Ditt namn").fill("Åsa")
    pupil.follow("Börja")
    with pupil.page.expect_download() as download:
        pupil.follow("Lämna in")
    with teacher.page.expect_file_chooser() as chooser:
        teacher.link("Välj filer").click()
    chooser.value.set_files(download.value.path())
    expect(teacher.table.locator(".tk-board .legend")).to_be_visible()

    # Only the fragment changes, which a browser does not take for a new page.
    pupil.page.goto(link[:-9])
    expect(pupil.table).to_contain_text(say("share-unopened"), timeout=120_000)


def test_a_fragment_is_only_data(visitor):
    visitor.open("exercises.html#<img%20src=x%20onerror=alert(1)>")
    expect(visitor.page.locator("#bad-address")).to_be_visible()
    expect(visitor.page.locator("#refusal")).to_contain_text("<img src")
    visitor.expect_at("night.html")
    assert visitor.page.locator("#refusal *").count() == 0


@pytest.mark.parametrize(
    ("file", "answer", "doing"),
    [
        ("pyodide.asm.wasm", None, "fetching"),
        ("pyodide.asm.wasm", {"status": 404}, "host"),
        ("worker.js", {"status": 404}, "host"),
        ("takenoko.js", {"status": 403}, "host"),
        ("assets.bin", {"body": "<h1>Welcome</h1>", "content_type": "text/html"}, "host"),
        ("libraries.bin", {"body": "cut short"}, "host"),
    ],
)
def test_a_page_that_cannot_start_says_so(visitor, file, answer, doing):
    visitor.context.route(
        re.compile(file), lambda route: route.fulfill(**answer) if answer else route.abort()
    )
    visitor.visit("play.html")
    visitor.wait_until(f"failed-{doing}")
    expect(visitor.page.get_by_text(say(f"site-failed-{doing}"))).to_be_visible()
    expect(visitor.page.get_by_role("button", name=say("site-again"))).to_be_visible()
    expect(visitor.page.locator("#progress")).to_be_hidden()
    visitor.errors.clear()


def test_a_browser_with_no_room_for_python_is_named(visitor):
    visitor.in_worker_first(
        "WebAssembly.instantiateStreaming = async () => { throw RangeError(); };"
    )
    visitor.visit("play.html")
    visitor.wait_until("failed-starting")
    visitor.errors.clear()


@pytest.mark.parametrize("lack", ["delete window.WebAssembly", "CSS.supports = () => false"])
def test_a_browser_that_is_too_old_is_told_before_anything_is_fetched(visitor, site, lack):
    visitor.page.add_init_script(lack)
    site.asked.clear()
    visitor.visit("play.html")
    expect(visitor.page.get_by_text(say("site-failed-old"))).to_be_visible()
    visitor.page.locator("#stored").get_by_role("link", name=say("site-read")).click()
    expect(visitor.page.get_by_role("link", name="3. Pandan")).to_be_visible()
    assert not [path for path in site.asked if path.startswith(("live", "pyodide"))]


@pytest.mark.slow
def test_firefox_reaches_the_board_and_starts_a_game(site, tmp_path):
    if not FIREFOX:
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("This test needs firefox-esr or firefox on the path")
    with firefox(site, tmp_path / "profile") as window:
        window.go(f"{site.url}play.html")
        window.wait_for(".tk-board .main-svg")
        window.press("start")
        window.wait_for(".tk-do-menu")
        assert (window.errors, window.outside) == ([], [])
