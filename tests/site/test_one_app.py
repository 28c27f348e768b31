"""One Python for the whole visit, and an address for every place."""

import re

from playwright.sync_api import expect

from support.hosting import PHONE, against_the_computer
from takenoko.course.links import PositionLink, write_link
from takenoko.explain.catalogue import catalogue
from takenoko.formats.snapshot import Snapshot
from takenoko.rules.hexes import Cell

say = catalogue("sv").say
FOLLOW = """href => {
    document.body.appendChild(Object.assign(document.createElement("a"), {href})).click();
}"""
GARDEN = {"plots": {"1,0": "green 1"}}


def count_pythons(visitor):
    workers = []
    visitor.page.on("worker", lambda worker: workers.append(worker))
    return workers


def test_a_half_made_move_and_the_teachers_work_survive_a_look_at_other_pages(visitor):
    page, pythons = visitor.page, count_pythons(visitor)
    visitor.open("teacher.html#77")
    link = visitor.table.locator(".tk-address").input_value()
    visitor.choose("Spela")
    visitor.expect_at("play.html")
    visitor.upload(against_the_computer(GARDEN).to_bytes())
    visitor.press("channel")
    visitor.press("panda")
    visitor.expect_at("play.html#.+")
    game = page.url

    visitor.choose("Regelboken")
    visitor.expect_at("rules.html")
    expect(page).to_have_title("Regelboken · Takenoko")
    expect(page.locator("#menu [aria-current]")).to_have_text("Regelboken")
    visitor.choose("Läs kapitlen")
    page.get_by_role("link", name="3. Pandan").click()
    page.get_by_role("link", name="Gör övningarna").click()
    visitor.expect_at("exercises.html#panda/.+")
    expect(page.locator("#notebook")).to_have_attribute("href", re.compile("=03_pandan.ipynb$"))

    page.go_back()
    expect(page.get_by_role("link", name="Gör övningarna")).to_be_in_viewport()
    for _ in range(3):
        page.go_back()
    expect(page).to_have_url(game)
    expect(visitor.button("panda")).to_have_attribute("data-state", "active")
    page.go_forward()
    expect(visitor.table.get_by_role("textbox")).to_be_visible()
    visitor.choose("För läraren")
    expect(visitor.table.locator(".tk-address")).to_have_value(link)
    visitor.choose("Spela")
    expect(page).to_have_url(game)
    visitor.click_board(Cell(1, 0))
    visitor.wait_for_move(2)
    assert len(pythons) == 1


def test_a_game_from_a_link_goes_on_after_a_reload_and_the_bare_address_offers_it(visitor):
    game = against_the_computer(GARDEN)
    link = write_link(PositionLink.at_table(Snapshot.whole(game.state), game))
    visitor.open(f"open.html#{link.rpartition('#')[2]}")
    visitor.press("channel")
    visitor.expect_at("play.html#.+")
    visitor.reload()
    visitor.wait_for_move(1)

    visitor.choose("Kursen")
    visitor.expect_at("course.html")
    visitor.choose("Spelkväll")
    visitor.expect_at("night.html")
    visitor.choose("Sandlådan")
    visitor.expect_at("sandbox.html")
    visitor.open("")
    visitor.expect_at("sandbox.html")
    visitor.follow(say("place-game-waits.link"))
    visitor.wait_for_move(1)


def test_every_address_of_version_0_2_leads_to_its_place(visitor):
    """A reader begins with no Python, and each link is followed as if it stood in a chapter."""
    page, pythons = visitor.page, count_pythons(visitor)
    visitor.visit("read/index.html")
    for old, new in {
        "rules.html#aid": "rules.html#aid",
        "example.html": "example.html#start.*",
        "example.html#3": "example.html#panda.*",
        "boxed.html#2": r"example.html#turn\?page=1&rules=original",
        "exercises.html#panda": "exercises.html#panda/.+",
        "practice.html#irrigation": "practice.html#irrigation.*",
        "exam.html": "exam.html",
        "pupil.html": "pupil.html.*",
        "open.html": "open.html",
        "en/rules.html#cards": "en/rules.html#cards",
        "en/course.html": "en/course.html",
        "index.html": "course.html",
    }.items():
        page.evaluate(FOLLOW, visitor.server.url + old)
        visitor.wait_until("live")
        visitor.expect_at(new)
        expect(page.locator("#bad-address")).to_be_hidden()
    assert len(pythons) == 1


def test_with_the_box_chosen_no_address_teaches_the_short_rules(visitor):
    visitor.open("play.html")
    with visitor.answered():
        visitor.table.get_by_role("radio").last.check()
    visitor.open("rules.html#seventh-card")
    expect(visitor.table).to_contain_text("9 om ni är två spelare")
    visitor.link("Dela").click()
    expect(visitor.table.locator(".tk-address")).to_be_visible()
    visitor.page.go_back()  # to the rule, though the address is the same
    visitor.link("Träna med nya frågor").click()
    visitor.expect_at("practice.html#last-card.*")
    visitor.page.evaluate(FOLLOW, "practice.html#seventh-card")
    visitor.expect_at("practice.html#last-card.*")


def test_an_english_browser_is_offered_english_at_once_and_the_choice_stays(window):
    visitor, held = window(locale="en-GB", **PHONE), []
    page = visitor.page
    visitor.context.route(re.compile("takenoko.bin"), lambda route: held.append(route))
    visitor.visit("rules.html#irrigation")
    page.get_by_role("link", name="Switch to English").tap()
    expect(page.locator("#stored h1")).to_have_text("Rule book")
    expect(page.locator("#offer")).to_be_hidden()
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    visitor.wait_until("live")
    visitor.expect_at("en/rules.html#irrigation")
    expect(visitor.table).to_have_attribute("lang", "en")

    visitor.page.goto(visitor.server.url + "read/rules.html#irrigation", wait_until="commit")
    visitor.expect_at("en/read/rules.html#irrigation")
    visitor.choose("På svenska")
    visitor.expect_at("read/rules.html")
    visitor.visit("read/cards.html")
    visitor.expect_at("read/cards.html")
    expect(page.locator("#offer")).to_be_hidden()
