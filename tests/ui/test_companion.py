"""The companion at a real table, and the ready boards that it leads to."""

import pytest

import takenoko
from support.languages import swedish
from support.tables import (
    click_board,
    follow,
    go_back,
    html,
    links,
    press,
    send,
    shown,
    text,
    visit,
)
from takenoko import Rules
from takenoko.rules.components import CARDS
from takenoko.storage.home import home
from takenoko.storage.settings import learners_rules
from takenoko.ui.board.disputes import DISPUTES
from takenoko.ui.companion.aid import TOPICS

NEXT, BACK = "companion-next", "companion-back"
SHORT = Rules("original", cards_to_end=5, gardener_neighbours=False, redraw_met=True)


def company(players=3, rules="original", lang="sv", part=""):
    host = takenoko.companion(lang, rules=rules)
    visit(host, "companion/start")
    follow(host, f"players-{players}")
    if part:
        visit(host, f"companion/{part}")
    return host


def pages(host):
    """The words of each page, until the part is left."""
    part, said = host.evening.part, []
    while host.evening.part == part:
        said.append(host.scene().speech)
        press(host, NEXT)
    return said


def count(host, *hands):
    for hand in hands:
        for card in hand:
            follow(host, f'"count-{card}"')
        press(host, NEXT)


def dispute(name, rules="original", lang="sv"):
    host = company(rules=rules, lang=lang, part="aid")
    press(host, "companion-may-i")
    follow(host, f"dispute-{name}")
    return host


def test_two_answers_lead_to_setting_up():
    host = takenoko.companion()
    press(host, NEXT)
    assert "Svara på de två frågorna" in text(host, "news")
    follow(host, "players-4")
    follow(host, "rules-original")
    press(host, NEXT)
    assert host.router.address == "companion/setup"
    assert learners_rules() == "original"
    assert len(pages(host)) == 7
    assert host.router.address == "companion/explain"


@pytest.mark.parametrize("lang", ["sv", "en"])
def test_the_explanation_takes_at_most_three_minutes_at_130_words_a_minute(lang):
    said = pages(company(lang=lang, part="explain"))
    assert len(" ".join(said).split()) <= 3 * 130


@pytest.mark.parametrize(
    ("players", "rules", "end", "neighbours"),
    [
        (2, "original", 9, True),
        (4, "original", 7, True),
        (2, "svenska", 7, False),
        (2, SHORT, 5, False),
    ],
)
def test_the_guests_hear_the_rules_that_are_played(players, rules, end, neighbours):
    said = " ".join(pages(company(players, rules, part="explain")))
    assert f"uppfyllt {end} kort" in said
    assert ("grannbrickor" in said) == neighbours
    assert said.count("Husregel:") == (3 if rules is SHORT else 0)


def test_every_page_is_english_in_english():
    host, said = company(lang="en", rules=SHORT), []
    while host.evening.part != "aid":
        said.append(text(host))
        press(host, NEXT)
    for topic in TOPICS:
        follow(host, f'"{topic}"')
        said.append(text(host))
    said += [text(dispute(name, lang="en")) for name in DISPUTES]
    assert not swedish(*said)


def test_a_tap_on_the_aid_explains_by_the_house_rules():
    host = company(rules=SHORT, part="aid")
    follow(host, "weather.wind")
    assert "handlingarna får vara likadana" in text(host, "page")
    follow(host, "end.trigger")
    assert "uppfyller 5 kort" in text(host, "page")
    assert "Husregel: 5 kort avslutar spelet" in text(host, "page")


def test_the_rules_count_and_break_a_tie():
    host = company(2, part="score")
    assert {f'"count-{card}"' in html(host) for card in CARDS} == {True}
    count(host, ["line-pink", "emperor"], ["panda-green", "panda-green"])
    assert host.evening.state("sv").scores == [6, 6]
    assert "Spelare 2" in host.scene().speech
    assert "pandakort" in host.scene().speech
    assert "färre än 9 kort" in text(host)
    assert "Pandakort: 6 p" in text(host) and "Pandakort: 0 p" in text(host)


def test_the_emperor_is_not_taken_from_another_player_unsaid():
    host = company(2, part="score")
    count(host, ["emperor"])
    follow(host, '"count-emperor"')
    assert "flyttat hit från Spelare 1" in text(host)


def test_a_card_is_counted_only_as_often_as_the_box_has_it():
    host = company(2, part="score")
    count(host, ["line-pink"])
    follow(host, '"count-line-pink"')
    assert "räknat hos Spelare 1" in text(host)
    press(host, BACK)
    count(host, ["line-pink"], ["line-pink"])
    assert host.evening.claimed == ((), ("line-pink",))


def test_a_new_game_can_be_undone():
    host = company(2, part="score")
    count(host, ["line-pink"], [])
    follow(host, "Nytt spel")
    assert host.evening.claimed == ((), ())
    follow(host, "Ångra")
    assert host.evening.claimed == (("line-pink",), ())


def test_it_goes_on_where_it_was_left():
    host = company(4, SHORT, part="score")
    count(host, ["line-pink", "emperor"])
    again = takenoko.companion("en")
    assert again.evening == host.evening
    assert again.evening.page == 1


def test_a_second_tab_never_writes_over_counted_cards():
    one = company(2, part="score")
    other = takenoko.companion()
    count(one, ["line-pink"])
    count(other, ["bend-green"])
    send(other, **links(other, "kept")[0][1])
    assert other.evening.claimed == (("line-pink",), ())


@pytest.mark.parametrize(
    "content", ['"rules": "chess"', '"rules": "original", "claimed": [["ace"], []]', '"part": 3']
)
def test_a_damaged_file_is_told_of_and_the_questions_are_asked_again(content):
    data = f'{{"format": "takenoko-companion", "version": 1, {content}}}'
    home().write("companion.json", data.encode())
    host = takenoko.companion()
    assert "Hur många är ni?" in text(host, "page")
    assert "companion.json" in text(host, "kept")


@pytest.mark.parametrize(
    ("name", "cells", "verdict"),
    [
        ("panda", [(-1, 0)], "Det är tillåtet"),
        ("panda", [(0, -1)], "rak"),
        ("gardener", [(1, 0)], "Det är tillåtet"),
        ("plot", [(2, 0)], "Där får en bricka ligga"),
        ("plot", [(3, -1)], "två"),
        ("channel", [(1, 0), (2, -1)], "Det är tillåtet"),
        ("channel", [(1, 1), (2, 0)], "vattenmagasin"),
        ("chip", [(1, -1)], "Det är tillåtet"),
        ("chip", [(1, 0)], "bambu"),
        ("rain", [(2, -1)], "inte är bevattnad"),
        ("storm", [(0, -1)], "inhägnad"),
        ("stalk", [(1, -1)], "med gödsel, men kortet kräver en bricka utan"),
        ("stalk", [(1, 0)], "har 3 skott, men kortet kräver exakt 4"),
        ("stalk", [(-1, 1)], "Målet är nått med D"),
        ("pattern", [(0, -1)], "gul, och den färgen finns inte på kortet"),
    ],
)
def test_one_tap_on_a_ready_board_settles_its_dispute(name, cells, verdict):
    host = dispute(name)
    click_board(host, *cells)
    assert verdict.casefold() in text(host, "news").casefold()


@pytest.mark.parametrize("name", DISPUTES)
def test_a_ready_board_says_that_it_is_an_example_before_it_rules(name):
    news = text(dispute(name), "news")
    assert "exempelträdgård" in news and "Målet är" not in news


def test_a_stalk_that_misses_the_card_gets_a_plain_no():
    host = dispute("stalk")
    click_board(host, (1, -1))
    assert "Det räknas inte" in text(host, "news")


def test_what_did_not_grow_is_told_first():
    host = dispute("gardener")
    click_board(host, (1, 0))
    news = text(host, "news")
    assert news.index("inte är bevattnad") < news.index("Du flyttar")


def test_a_ready_board_needs_no_button_between_two_moves():
    host = dispute("panda")
    click_board(host, (-1, 0))
    click_board(host, (-1, 1))
    assert shown(host).position()["panda"] == "-1,1"


def test_no_plot_is_laid_until_it_has_been_chosen():
    host = dispute("plot")
    before = shown(host).position()
    click_board(host, (0, 1))
    press(host, "sandbox-build")
    click_board(host, (1, -1))
    assert shown(host).position() == before
    press(host, "sandbox-try")
    click_board(host, (0, 1))
    follow(host, "drawn-pink-fertilizer")
    assert shown(host).position()["plots"]["0,1"] == "pink/fertilizer 2"


def test_a_garden_stands_alone_until_a_question_needs_more():
    host = takenoko.sandbox(DISPUTES["panda"].position)
    press(host, "sandbox-try", "panda")
    click_board(host, (-1, 0))
    assert not html(host, "sheets", "hand", "supply")
    send(host, "Play", move="card panda")
    assert all(html(host, panel) for panel in ("sheets", "hand", "supply"))


def test_a_changed_board_is_kept_without_its_moves_and_can_be_put_back():
    host = dispute("panda", SHORT)
    ready = shown(host).position()
    assert ready["rules"]["cards_to_end"] == 5
    press(host, "sandbox-build")
    send(host, "PickTool", kind="bamboo", piece=4)
    click_board(host, (1, 0))
    changed = shown(host).position()
    press(host, "sandbox-try")
    click_board(host, (-1, 0))
    go_back(host)
    follow(host, "dispute-panda")
    assert shown(host).position() == changed != ready
    press(host, "sandbox-clear")
    assert shown(host).position() == ready
