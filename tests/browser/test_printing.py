"""The printed pages, as the PDF that Chromium makes of them."""

import re
from datetime import UTC, datetime
from html import unescape

import pytest
from pypdfium2 import PdfDocument

import takenoko
from support.tables import html
from takenoko.course.progress import store
from takenoko.course.progress.record import ExamResult, Progress
from takenoko.course.syllabus import syllabus
from takenoko.explain.journal import rule_text
from takenoko.rules.rulebook import RULE_SETS, Rule

MARGIN = 9 / 25.4 * 72  # points; a printer cannot reach the paper's edge
SMALLEST_TYPE = 7  # points

pytestmark = [
    pytest.mark.parametrize("paper", ["A4", "Letter"]),
    pytest.mark.parametrize("lang", ["sv", "en"]),
    pytest.mark.parametrize("rules", RULE_SETS),
]


def letters(text):
    return "".join(filter(str.isalnum, text))


def printed(browser, widget, paper, path):
    """The letters on the one page that the print button gives, once nothing is found cut."""
    with browser.new_page() as page:
        page.set_content(unescape(re.search('srcdoc="(.*?)"', html(widget), re.S)[1]))
        paragraphs = page.locator("h2, h3, p, li").all_text_contents()
        page.pdf(format=paper, path=path)
        sizes = "all => all.map(node => parseFloat(getComputedStyle(node).fontSize) * 0.75)"
        assert min(page.locator("p, li").evaluate_all(sizes)) >= SMALLEST_TYPE
        assert page.locator("img").evaluate_all("all => all.every(image => image.naturalWidth)")
    with PdfDocument(path) as document:
        assert len(document) == 1
        text, (width, height) = document[0].get_textpage(), document[0].get_size()
        inside = letters(text.get_text_bounded(MARGIN, MARGIN, width - MARGIN, height - MARGIN))
    assert [words for words in paragraphs if letters(words) not in inside] == []
    return inside


def test_the_player_aid_is_one_whole_page(browser, tmp_path, rules, lang, paper):
    aid = takenoko.rulebook("aid", lang, rules=rules)
    assert len(printed(browser, aid, paper, tmp_path / "aid.pdf")) > 1500


@pytest.mark.parametrize("missed", [0, 16, len(Rule)])  # up to 16 are told in full
def test_the_exam_result_is_one_whole_page(browser, tmp_path, rules, lang, paper, missed):
    taught = syllabus(rules).taught_rules
    longest = sorted(taught, key=lambda rule: -len(rule_text(rule, lang).text))[:missed]
    result = ExamResult(datetime.now(UTC), 0 if longest else 40, 40, tuple(longest))
    store().note(lambda _: Progress(exam=result))
    page = printed(browser, takenoko.exam(lang, rules=rules), paper, tmp_path / "exam.pdf")
    assert [rule for rule in longest if letters(rule_text(rule, lang).title) not in page] == []
