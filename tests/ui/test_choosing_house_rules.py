"""House rules on the screens: where they are chosen, and where they follow."""

import pytest

import takenoko
from support.school import file_from, seated
from support.tables import follow, html, make, press, send, shown, text
from takenoko import Game, Rules
from takenoko.formats.house_rules import read_rules, spell_rules
from takenoko.rules.rulebook import SVENSKA
from takenoko.school.hand_in import read_hand_in
from takenoko.storage.settings import choose_rules
from takenoko.ui.routes import App

SHORT = Rules("original", cards_to_end=5, redraw_met=True)


def choose_short(host):
    assert "house-cards-5" not in html(host)
    for key in ("house-rules", "house-cards-5", "house-redraw_met"):
        follow(host, key)


def opened(address):
    app = App("sv")
    app.visit(address)
    return app.showing


@pytest.mark.parametrize("rules", [SVENSKA, SHORT, Rules(first_round_roll=False, last_turns=True)])
def test_an_address_spells_the_rules_whole(rules):
    assert read_rules(spell_rules(rules)) == rules


@pytest.mark.parametrize(
    ("spelt", "named"),
    [
        ("original.cards_to_end-12", "cards_to_end"),
        ("original.luck-true", "luck"),
        ("x.y-z", "x.y"),
    ],
)
@pytest.mark.parametrize("page", ["play", "sandbox", "companion", "rules"])
def test_a_house_rule_that_makes_no_sense_is_named(page, spelt, named):
    with pytest.raises(ValueError, match=named):
        opened(f"{page}?rules={spelt}")


def test_the_form_deals_by_the_folded_choice_also_after_a_reload():
    table = takenoko.play()
    choose_short(table)
    table.form.rules.value = "original"
    for each in (opened(table.router.address), table):
        assert "Husregler: 2 valda" in text(each, "house")
        press(each, "start")
        assert each.game.start.rules == SHORT


def test_an_address_with_other_rules_gets_a_form_of_its_own():
    app = App("sv")
    app.visit("play")
    app.visit(f"play?rules={spell_rules(SHORT)}")
    assert app.showing.form.rule_set == SHORT


def test_the_calls_take_house_rules():
    assert takenoko.play(2, rules=SHORT).game.start.rules == SHORT
    assert takenoko.play(rules=SHORT).form.rule_set == SHORT
    assert takenoko.sandbox(rules=SHORT).draft.game.start.rules == SHORT
    assert read_rules(takenoko.companion(rules=SHORT).rules) == SHORT
    with pytest.raises(ValueError, match="regler"):
        takenoko.play(Game(2, "original"), rules=SHORT)


def test_the_sandbox_keeps_its_house_rules_when_the_set_is_changed():
    choose_short(takenoko.sandbox())
    choose_rules("original")
    assert takenoko.sandbox().draft.game.state.rules == SHORT


def test_the_companion_keeps_its_house_rules_and_answers_by_them():
    host = takenoko.companion(rules="original")
    choose_short(host)
    follow(host, "players-2")
    again = opened("companion/aid")
    again.question.value = "hur många kort behövs för att spelet ska ta slut?"
    assert "5 kort" in shown(again).scene().speech
    assert "husregel" in shown(again).scene().speech


@pytest.mark.parametrize("way_in", ["ask", "rule"])
def test_the_rule_book_follows_the_game_from_page_to_page_but_the_course_does_not(way_in):
    table = takenoko.play(2, computers=["easy"], rules=SHORT)
    press(table, "ask") if way_in == "ask" else send(table, "OpenRule", rule="sun")
    follow(table, "Lathund" if way_in == "ask" else "Alla regler")
    if way_in == "rule":
        follow(table, "Lathund")
    assert "uppfyller 5 kort" in text(table)
    send(table, "OpenRule", rule="last-card")
    assert "uppfyllt 5 kort" in text(table, "heading")
    follow(table, "Träna")
    assert shown(table).rules == "original"


@pytest.mark.parametrize(("rules", "counts"), [(SVENSKA, True), (Rules(cards_to_end=3), False)])
def test_the_same_deal_with_house_rules_is_not_the_class_game(rules, counts):
    page = seated(takenoko.pupil(7), "Alva")
    make(takenoko.play(2, computers=["easy"], seed=7, rules=rules), "roll")
    handed_in = read_hand_in(file_from(page))
    assert bool(handed_in.game) == counts


def test_the_rule_book_tells_of_the_variant_in_the_box():
    for page in ("book", "met-when-drawn"):
        assert "variant för vana spelare" in text(takenoko.rulebook(page))
