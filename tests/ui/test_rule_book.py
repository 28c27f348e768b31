"""A question in the rule book, at the table and in the sandbox."""

import pytest

import takenoko
from support.tables import GARDEN, follow, go_back, html, make, press, shown, table_on, text
from takenoko import Game
from takenoko.explain.catalogue import catalogue, languages
from takenoko.explain.journal import rule_text
from takenoko.reference.examples import rule_page
from takenoko.rules.rulebook import RULE_SETS, Rule
from takenoko.ui.parts.places import read_address
from takenoko.ui.routes import widget

ENDING = {"sv": "när tar spelet slut", "en": "when is the game over"}


def in_book(position, lang):
    return takenoko.rulebook(lang=lang, rules=position["rules"])


def at_table(position, lang):
    return opened(takenoko.play(Game.from_position(position), computers=["easy"], lang=lang))


def in_sandbox(position, lang):
    return opened(takenoko.sandbox(position, lang=lang))


def opened(host):
    press(host, "ask")
    return shown(host)


def asked(question, book=None):
    book = book or takenoko.rulebook()
    book.search.value = question
    return book


@pytest.mark.parametrize("place", [in_book, at_table, in_sandbox])
@pytest.mark.parametrize(
    ("lang", "rules", "rule"), [("sv", "original", "last-card"), ("en", "svenska", "seventh-card")]
)
def test_an_answer_follows_the_rule_set_and_can_be_tried(place, lang, rules, rule):
    book, say = asked(ENDING[lang], place(GARDEN | {"rules": rules}, lang)), catalogue(lang).say
    about = rule_text(Rule(rule), lang)
    assert about.text in text(book, "page") and "<img" in html(book, "page")
    follow(book, say("ask-try"))
    assert about.title in text(book, "heading") and "course-answer-1" in shown(book).view.controls
    go_back(book)
    assert about.text in text(book, "page") and book.search.value == ENDING[lang]
    assert text(asked("pizza", book), "page") == say("ask-nothing")


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@pytest.mark.parametrize("lang", languages())
def test_every_rule_has_a_picture(rules, lang):
    assert [
        r for r in Rule if rules.follows(r) and not rule_page(r, rules, lang).example().picture
    ] == []


@pytest.mark.parametrize(
    "question", ["åska", "spegelvänt mönster", "kort med flera stjälkar", "tryckt förbättring"]
)
def test_a_disputed_rule_says_so_in_its_answer_and_on_its_page(question):
    assert "oense" in text(asked(question), "page")
    assert "oense" in text(takenoko.rulebook(takenoko.ask(question)[0].rule), "heading")
    assert "oense" not in text(asked("får pandan svänga"), "page")


def test_a_near_question_can_be_asked_instead():
    book = asked("pandan staket kanal kejsare tärning")
    assert catalogue().say("ask-unsure") in text(book, "page") and "<img" not in html(book, "page")
    near = takenoko.ask(book.search.value).near[0]
    follow(book, near)
    assert book.search.value == near and takenoko.ask(near).text in text(book, "page")
    assert 'data-rule="enclosure"' in html(asked("staket " * 10**5, book))


def test_the_address_keeps_the_question():
    again = widget(read_address(asked("vem börjar?").place.address), "sv")
    assert again.search.value == "vem börjar?" and "längsta" in text(again, "page")


@pytest.mark.parametrize("place", [at_table, in_sandbox])
def test_a_question_at_a_game_is_about_that_game(place):
    rules = {"base": "original", "cards_to_end": 5}
    players = [{"hand": ["panda-pink"]}, {}]
    book = place({"plots": {"1,0": "green 4"}, "players": players, "rules": rules}, "sv")
    assert "Du får flytta pandan till bricka A" in text(asked("får pandan gå till A", book), "page")
    assert "Två rosa skott" in text(asked("vad fattas till mitt kort", book), "page")
    follow(book, catalogue().say("course-link-cards"))
    follow(book, catalogue().say("course-link-book"))
    assert "uppfyllt 5 kort" in text(asked("när tar spelet slut", book), "page")
    assert "husregel" in text(book, "page")


def test_a_hand_that_is_covered_is_not_spoken_of():
    table = takenoko.play(Game.from_position({"players": [{"hand": ["panda-pink"]}, {}]}))
    page = text(asked("vad fattas till mitt kort", opened(table)), "page")
    assert "hemliga" in page and "rosa" not in page


def test_asking_leaves_a_begun_move_as_it_was():
    table, box = table_on(), takenoko.sandbox(GARDEN)
    press(box, "sandbox-try")
    for host in table, box:
        make(host, "channel")
        press(host, "panda")
        before = html(host, "prompt", "sheets"), host.view.controls, host.view.spots
        follow(asked("får pandan svänga", opened(host)), "Prova själv")
        go_back(host)
        go_back(host)
        assert not host.children[1:]
        assert (html(host, "prompt", "sheets"), host.view.controls, host.view.spots) == before
