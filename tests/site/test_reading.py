"""The pages that are read with no Python."""

import re
from urllib.parse import urljoin, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from support.hosting import PHONE
from support.lite import wait_until_live
from takenoko.course.syllabus import syllabus
from takenoko.rules.rulebook import Rule
from web import reading


@pytest.fixture(scope="module")
def pages(site_folder):
    found = sorted(site_folder.glob("**/read/*.html"))
    return {
        path.relative_to(site_folder).as_posix(): BeautifulSoup(path.read_bytes(), "html.parser")
        for path in found
    }


def test_every_link_leads_to_a_file_of_the_site(site_folder, pages):
    links = {urljoin(f"/{name}", tag["href"]) for name, page in pages.items() for tag in page("a")}
    assert "/example.html#2?rules=original" in links
    for link in (urlsplit(each) for each in links if each.startswith("/")):
        assert (site_folder / link.path[1:]).is_file(), link
        if notebook := link.query.removeprefix("path="):
            assert (site_folder / "jupyter/files" / notebook).is_file()


@pytest.mark.parametrize("folder", ["", "en/"])
def test_each_chapter_has_pictures_and_its_exercises_but_no_code(pages, folder):
    listed = [a["href"] for a in pages[f"{folder}read/index.html"].select("main ul a")]
    for number in range(1, len(syllabus("svenska").chapters) + 1):
        page = pages[urljoin(f"/{folder}read/", listed[number - 1])[1:]]
        assert page.h1.text.startswith(f"{number}. ")
        assert page.select(".tk-result img")
        assert page.select(f"a.board[href$='/{folder}exercises.html#{number}']")
        assert not re.search(r"import |takenoko\.|S[kh]ift\+Enter|\bcell", page.main.text)


def test_each_page_and_its_translation_lead_to_each_other(pages):
    other = {name: urljoin(name, page.find(hreflang=True)["href"]) for name, page in pages.items()}
    assert other["read/11_slutprov.html"] == "en/read/11_exam.html"
    assert all(other[other[name]] == name for name in pages)


def test_a_picture_says_its_rule_set_where_they_are_compared(pages):
    page = pages["read/10_reglerna_i_ladan.html"]
    captions = [each.text for each in page.select(".caption")]
    assert len(captions) == len(page.select(".tk-result"))
    assert {*captions} == {"Den korta regeltexten", "Reglerna i lådan"}


@pytest.mark.parametrize("folder", ["", "en/"])
def test_the_rules_of_both_rule_sets_are_there(pages, folder):
    slugs = [heading["id"] for heading in pages[f"{folder}read/rules.html"]("h3")]
    assert sorted(slugs) == sorted(Rule)


def test_the_contents_link_to_the_repository_that_published_them(tmp_path, monkeypatch):
    monkeypatch.setenv("TAKENOKO_REPOSITORY", "https://github.com/alva/panda")
    monkeypatch.setattr(reading, "_rules", lambda lang: {})  # slow, and beside the point
    reading.build(tmp_path)
    text = (tmp_path / "en/read/index.html").read_text("utf-8")
    assert 'href="https://github.com/alva/panda"' in text
    assert "/v2/gh/alva/panda/HEAD?urlpath=lab/tree/notebooks/english.ipynb" in text


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_phone_reads_them_with_no_python(window, site, scheme):
    visitor = window(color_scheme=scheme, **PHONE)
    page = visitor.page
    site.asked.clear()
    for name in ("index", "cards", "03_pandan"):
        visitor.visit(f"read/{name}.html")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert [each["id"] for each in Axe().run(page).response["violations"]] == []
    assert [path for path in site.asked if "pyodide" in path] == []
    answer = page.get_by_text("pandan G", exact=True)
    expect(answer).to_be_hidden()
    page.get_by_text("Visa ett svar").first.tap()
    expect(answer).to_be_visible()


def test_a_chapter_leads_to_its_story_and_on_to_its_exercises_by_the_boxed_rules(visitor):
    visitor.visit("read/02_turen.html")
    visitor.page.get_by_role("link", name="Klicka dig igenom").click()
    wait_until_live(visitor)
    expect(visitor.table).to_contain_text("Turen")
    expect(visitor.link("Reglerna i lådan")).to_have_attribute("aria-pressed", "true")
    with visitor.answered():
        visitor.page.evaluate("location.hash = 'turn?page=99&rules=original'")  # its last page
    visitor.button("course-next").click()
    visitor.expect_at(r"exercises.html#turn/.+\?rules=original")


@pytest.mark.parametrize("folder", ["", "en/"])
def test_the_menu_is_whole_at_any_width(visitor, folder):
    visitor.visit(f"{folder}read/index.html")
    visitor.page.evaluate("document.body.dataset.unkept = ''")  # its dot takes room too
    fit = """items => items.map((item) =>
        item.scrollWidth <= item.clientWidth && item.getBoundingClientRect().right <= innerWidth)"""
    for width in (320, 360, 390, 679, 680, 810, 1100):
        visitor.page.set_viewport_size({"width": width, "height": 700})
        assert visitor.page.locator("#menu > :is(a, button)").evaluate_all(fit) == [True] * 6, width
