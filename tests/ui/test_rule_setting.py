"""The learner's rule set is one setting, which every widget follows unless it is given another."""

import re

import pytest
from msgspec.structs import replace

import takenoko
from support.learner import carry_on, question_on
from support.tables import (
    GARDEN,
    click_board,
    follow,
    html,
    press,
    press_labelled,
    send,
    shown,
    text,
)
from takenoko import Game
from takenoko.course.syllabus import syllabus
from takenoko.explain.catalogue import catalogue
from takenoko.rules.rulebook import ORIGINAL, RULE_SETS, SVENSKA
from takenoko.storage.settings import learners_rules
from takenoko.ui.lesson.texts import aid

BOX, SHORT = "Reglerna i lådan", "Den korta regeltexten"


def pressed(host):
    """The rule set that a widget shows as chosen."""
    return re.search(r'ChooseRules[^>]*aria-pressed="true"[^>]*>(?:<small>)?([^<]*)', html(host))[1]


def choose_the_box():
    press_labelled(takenoko.game_night(), "Reglerna i lådan (eller vet inte)")


COURSE = [
    takenoko.learn,
    takenoko.practice,
    takenoko.exam,
    takenoko.rulebook,
    lambda **given: takenoko.example(5, **given),
    lambda **given: takenoko.exercises(5, **given),
]


@pytest.mark.parametrize("widget", [*COURSE, takenoko.sandbox])
def test_every_widget_follows_the_choice_whether_it_was_open_or_not(widget):
    early, pinned = widget(), widget(rules="svenska")
    assert pressed(early) == SHORT
    choose_the_box()
    assert (pressed(early), pressed(widget()), pressed(pinned)) == (BOX, BOX, SHORT)


@pytest.mark.parametrize("given", [{"game": 2}, {"game": ["Alva", "Bo"]}, {"computers": "easy"}])
def test_a_game_that_play_deals_follows_the_choice(given):
    assert takenoko.play(**given).game.state.rules == SVENSKA
    choose_the_box()
    assert takenoko.play(**given).game.state.rules == ORIGINAL


@pytest.mark.parametrize("widget", [*COURSE, takenoko.sandbox])
def test_every_widget_can_change_it(widget):
    table = takenoko.play()
    follow(widget(), BOX)
    assert learners_rules() == table.form.rules.value == "original"


def test_the_form_changes_it_but_a_class_seed_neither_follows_nor_changes_it():
    takenoko.play().form.rules.value = "original"
    press(table := takenoko.play(seed=1), "start")
    assert (table.game.state.rules, learners_rules()) == (SVENSKA, "original")


def test_a_position_and_a_game_keep_their_own_rules_also_in_their_rule_book():
    choose_the_box()
    assert pressed(takenoko.sandbox(GARDEN)) == SHORT
    assert pressed(takenoko.exercise(GARDEN, moves="panda A")) == SHORT
    press(table := takenoko.play(Game(["Alva", "Bo"])), "menu", "book")
    assert pressed(shown(table)) == SHORT and learners_rules() == "original"


def test_a_choice_in_another_kernel_is_taken_up_at_the_next_click(home):
    room = takenoko.practice("gardener-grows")
    home.mkdir(exist_ok=True)
    (home / "rules").write_text("original")
    click_board(room, (1, 0))
    assert pressed(room) == BOX and "bytt regler" in text(room, "news")
    assert question_on(room).start.rules == ORIGINAL


def test_a_choice_that_cannot_be_saved_is_said_and_lasts_for_now(home):
    home.write_text("a file where the folder should be")
    follow(room := takenoko.learn(), BOX)
    follow(room, "Jag förstår")  # that progress cannot be saved either
    assert "går inte att spara ditt val" in text(room) and pressed(takenoko.exam()) == BOX


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_rule_book_has_each_title_once_and_only_the_chosen_rules(rules):
    titles = re.findall(r"tk-rule-name[^>]*>([^<]*)", html(takenoko.rulebook(rules=rules)))
    assert len(set(titles)) == len(titles) == 78
    assert ("Det sjunde kortet" in titles) == (rules == "svenska")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_exam_asks_only_under_the_chosen_rules(rules):
    follow(room := takenoko.exam(rules=rules), "Börja provet")
    while "Gör provet igen" not in text(room):
        if "Fortsätt provet" in text(room):
            follow(room, "Fortsätt provet")
        assert question_on(room).start.rules.name == rules
        carry_on(room)
    assert f"av kursens {len(syllabus(rules).taught_rules)} regler" in text(room)


def test_a_rules_page_turns_to_its_twin():
    room = takenoko.rulebook("seventh-card")
    send(room, "ChooseRules", name="original")
    assert "Sista kortet" in text(room, "heading") and "sjunde" not in text(room, "heading")


def test_a_third_rule_set_gets_a_true_aid(monkeypatch):
    mixed = replace(SVENSKA, name="mixed", gardener=ORIGINAL.gardener, trigger=ORIGINAL.trigger)
    monkeypatch.setitem(RULE_SETS, "mixed", mixed)
    say = catalogue("sv").say
    named = lambda key, **facts: "Blandat" if key == "rules-mixed" else say(key, **facts)  # noqa: E731
    monkeypatch.setattr(catalogue("sv"), "say", named)
    page = str(aid("mixed", "sv"))
    for part in ("även i första", "bevattnade grannar", "9, 8 eller 7", "Spelrundan spelas klart"):
        assert part in page


def test_a_file_is_opened_although_another_kernel_has_just_changed_the_rules(home):
    table = takenoko.play()
    home.mkdir(exist_ok=True)
    (home / "rules").write_text("original")
    send(table, "Upload", buffers=[Game(["Ylva", "Bo"]).to_bytes()])
    assert "Ylva" in text(table, "sheets")
