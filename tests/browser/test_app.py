"""App mode in a real browser."""

import time

import nbformat
import pytest
from playwright.sync_api import expect

from support.lab import serving
from takenoko.rules.hexes import Cell


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("app"), "--app", prefix="/user/x/") as server:
        yield server


def follow(lab, link, title):
    lab.page.get_by_role("link", name=link).first.click()
    expect(lab.page.locator("h1")).to_contain_text(title)
    lab.wait_for_board()


def kernels_left(server):
    """How many kernels run, once those of closed pages have had time to end."""
    for _ in range(100):
        if (count := len(server.api("kernels"))) <= 1:
            break
        time.sleep(0.1)
    return count


def test_links_lead_through_the_course_with_no_code_and_one_kernel(lab):
    lab.page.goto(f"{lab.server.url}?token={lab.server.token}")
    lab.table = lab.page.locator(".tk").first
    lab.wait_for_board()
    assert lab.page.url == f"{lab.server.url}voila/render/00_start.ipynb"  # without the token
    follow(lab, "Pandan och pandakorten", "3. Pandan")
    text = lab.page.locator("body").inner_text()
    assert "Pandan tillhör ingen" in text
    assert "import takenoko" not in text and "Skift+Enter" not in text

    expect(lab.page.get_by_role("main")).to_contain_text("Det går ingen rak linje")
    follow(lab, "4. Brickor", "4. Brickor")
    assert kernels_left(lab.server) == 1


def test_a_reload_offers_to_continue_the_game_on_a_phone(window):
    lab = window(viewport={"width": 390, "height": 800})
    lab.visit("spela.ipynb")
    lab.wait_for_board()
    expect(lab.link("Fortsätt")).to_be_hidden()
    lab.table.get_by_label("Namn").first.fill("Alva")
    lab.press("start")
    lab.press("roll")
    log = lab.text("news")
    assert "Du slår" in log
    assert lab.page.evaluate("document.documentElement.scrollWidth") == 390

    lab.page.reload()
    lab.wait_for_board()
    expect(lab.link("Fortsätt")).to_contain_text("Fortsätt")
    lab.follow("Fortsätt")
    lab.wait_for_move(1)
    assert lab.text("news") == log


def test_a_board_is_not_cut_off_on_a_phone(window):
    lab = window(viewport={"width": 390, "height": 800})
    lab.visit("english.ipynb")
    lab.table = lab.page.locator(".tk").first
    lab.wait_for_board()
    expect(lab.page.locator("html")).to_have_attribute("lang", "en")
    board = lab.page.locator(".tk").first.bounding_box()
    assert board == lab.page.locator(".jp-OutputArea").first.bounding_box()


def test_a_cell_for_jupyterlab_only_is_neither_shown_nor_run(lab):
    tagged = {"metadata": {"tags": ["lab-only"]}}
    cells = [
        nbformat.v4.new_markdown_cell("Ändra koden", **tagged),
        nbformat.v4.new_code_cell("word = 'bambu'"),
        nbformat.v4.new_code_cell("word = 'panda'", **tagged),
        nbformat.v4.new_code_cell("print(word)"),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), lab.server.folder / "own.ipynb")
    lab.visit("own.ipynb")
    expect(lab.page.get_by_role("main")).to_have_text("bambu", use_inner_text=True)


def test_a_page_about_code_leads_to_jupyterlab(lab):
    lab.visit("steg_for_steg.ipynb")
    lab.page.get_by_role("link", name="Öppna sidan i JupyterLab").click()
    expect(lab.page.locator(".jp-CodeCell").first).to_contain_text("from takenoko import")


def test_a_missing_page_asks_no_cdn(lab):
    lab.visit("missing.ipynb")
    expect(lab.page.locator("h1")).to_contain_text("404")
    assert "404" in lab.errors.pop()


def test_a_kernel_that_the_server_has_ended_is_said_and_the_game_goes_on(lab):
    lab.visit("spela.ipynb")
    lab.press("start")
    lab.press("roll")
    log = lab.text("news")
    for kernel in lab.server.api("kernels"):
        lab.server.api(f"kernels/{kernel['id']}", "DELETE")
    expect(lab.table.locator(".tk-banner")).to_contain_text("tappat kontakten")
    expect(lab.link("Ladda ner spelet")).to_be_visible()
    with lab.page.expect_navigation():
        lab.link("Ladda om och fortsätt").click()
    lab.follow("Fortsätt")
    assert lab.text("news") == log
    lab.errors.clear()  # the old page's attempts to reach its kernel


def test_what_is_built_in_the_sandbox_outlasts_a_reload_and_going_back(lab):
    lab.visit("sandlada.ipynb")
    lab.wait_for_board()
    lab.click(lab.table.locator("[data-key=tool-drawn-green]"))
    lab.click_board(Cell(1, 0))
    lab.page.reload()
    expect(lab.link("Bricka A: grön bricka")).to_be_attached()
    follow(lab, "Spela", "Spela Takenoko")
    lab.page.go_back()
    expect(lab.link("Bricka A: grön bricka")).to_be_attached()
    lab.click(lab.table.locator("[data-key=tool-drawn-green]"))
    lab.click_board(Cell(0, 1))
    expect(lab.link("Bricka B: grön bricka")).to_be_attached()
