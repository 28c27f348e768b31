"""The game night: every way through it ends and meets everything, and it remembers its place."""

import json
import subprocess
import sys
from itertools import chain, pairwise

import pytest

import takenoko
from support.night_learner import (
    WORDS,
    careless,
    night_of,
    past_the_pages,
    play_through,
    played,
    playing,
    sensible,
    sentences,
)
from support.tables import (
    click_board,
    follow,
    make,
    press,
    press_labelled,
    send,
    shown,
    spots,
    text,
    way_back,
)
from takenoko.course.night import LEARNER, Night, deal
from takenoko.explain.catalogue import catalogue, languages
from takenoko.explain.labels import labels
from takenoko.formats.position import read_position, write_position
from takenoko.rules.components import DECK_OF, DECKS, DIE
from takenoko.rules.ending import winners
from takenoko.rules.engine import refusal
from takenoko.rules.rulebook import RULE_SETS, Rule
from takenoko.rules.state import ACTIONS
from takenoko.storage.folder import Folder
from takenoko.storage.settings import choose_rules, learners_rules
from takenoko.ui.night.pictured import Pictured

MOST_WORDS = 900
PROSE = "prompt", "news"
BOX, SHEET = "Reglerna i lådan (eller vet inte)", "Den korta regeltexten (ett blad vi har fått)"
# The rules that every learner is told in so many words, whatever they choose.
TOLD = (
    *("goal", "goal.tell", "pond", "pond.tell", "bamboo", "bamboo.tell", "symbols"),
    *("first", "first.actions", "aim-rain", "try-gardener", "try-panda", "aim-gardener"),
    *("storm.tell", "lines.tell", "channel.tell", "second.actions", "try-draw", "aim-place"),
    *("aim-lay", "try-card", "gardener", "gardener.tell", "water", "water.tell", "chip"),
    *("chip.tell", "third", "choose", "choose.clouds", "over"),
    *("learn.claimed", "learn.paid", "learn.returned-plots", "learn.emperor"),
)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_deal_is_a_sound_position_with_bo_ahead(rules):
    state = deal(rules)
    assert read_position(write_position(state)) == state
    assert state.scores[1] > state.scores[LEARNER]  # "Bo leder!"


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("choose", [sensible, careless])
def test_every_way_ends_and_meets_everything(rules, choose):
    ways = set()
    for seed in range(25):
        night, questions = played(rules, choose, seed)
        ways.add(tuple(night.deeds))
        own = [step for step in night.steps if step.before.current == LEARNER]
        events = [event for step in night.steps for event in step.events]
        assert not any(refusal(s.before, s.move) for s in night.steps)
        assert {action for step in own for action in step.after.actions} == set(ACTIONS)
        assert {e.facts["weather"] for e in events if e.kind == "rolled"} == set(DIE)
        assert {"enclosed", "fertilized", "watered", "too-tall", "laid-chip", "emperor"} <= {
            event.kind for event in events
        }
        assert [question.ask for question in questions].count("grows") == 2
        assert "wet" in [question.ask for question in questions]
        assert Rule.NO_GAPS in {told.event.rule for told in questions[0].told}
        assert Night(rules, night.deeds).state == night.state
        if choose is sensible:
            claimed = [step.move.piece for step in own if step.move.verb == "claim"]
            assert {DECK_OF[card] for card in claimed} == set(DECKS)
            assert winners(night.state) == [LEARNER]
            assert night.state.round <= deal(rules).round + 3
    assert len(ways) > 20


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("rules", RULE_SETS)
def test_all_that_is_shown_on_the_way_is_at_most_900_words(rules, lang):
    """Every panel, button and pinned reason, once each; and the prose, each time that it comes."""
    for seed in range(3):
        room = takenoko.game_night(lang=lang)
        if seed:
            send(room, "NightAgain")
        shown, prose = sentences(room), [set(), sentences(room, *PROSE)]
        press_labelled(room, catalogue(lang).say(f"night-question.{rules}"))
        for _ in chain([None], playing(room, sensible, seed)):
            if not night_of(room).finished:
                shown |= sentences(room)
                prose.append(sentences(room, *PROSE))
        told = [sentence for before, now in pairwise(prose) for sentence in now - before]
        for read in shown, told:
            assert 400 < len(WORDS.findall(" ".join(read))) <= MOST_WORDS


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("seed", range(2))
def test_a_careless_learner_is_told_every_rule_and_always_has_a_way_on(rules, seed):
    room = takenoko.game_night(rules)
    read = [text(room), *(text(room) for _ in playing(room, careless, seed, knows=False))]
    say, points = catalogue("sv").say, RULE_SETS[rules].points
    told = {key: "".join(Pictured(say(f"night-{key}", **points)).split()) for key in TOLD}
    everything = "".join(" ".join(read).split())  # a picture parts its word from the others
    assert [key for key in TOLD if told[key] not in everything] == []
    assert "Lathund för" in read[-1]


def test_a_wrong_try_is_explained_and_only_then_do_the_targets_glow():
    room = past_the_pages(takenoko.game_night("svenska"))
    press(room, "roll")
    click_board(room, (1, -1))
    assert "redan är fyra skott" in text(room, "news")
    click_board(room, (1, 0))
    press(room, "panda")
    assert not any(spot.get("glows") for spot in spots(room))
    click_board(room, (1, -1))
    assert "lucka" in text(room, "news")
    assert sum(spot.get("glows", False) for spot in spots(room)) == 3


def test_improvements_are_pointed_out_where_the_word_is_first_said():
    room = takenoko.game_night("svenska")
    next(_ for _ in playing(room, sensible, 0) if "förbättring" in text(room, "prompt"))
    state = night_of(room).state
    improved = [labels(state)[c] for c, plot in state.garden.land.plots.items() if plot.improvement]
    assert catalogue("sv").listing(sorted(improved)) in text(room, "prompt")
    assert len(room.scene().board.rings) == len(improved)


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize(("rained", "possible"), [((1, 0), True), ((-1, 1), False)])
def test_the_green_stalk_is_asked_for_only_if_it_can_be_grown(rules, rained, possible):
    room = past_the_pages(takenoko.game_night(rules))
    press(room, "roll")
    click_board(room, rained)
    assert ("en grön stjälk får fyra" in text(room, "prompt")) == possible
    press(room, "gardener")
    assert ("Odla var du vill" in text(room, "prompt")) != possible


@pytest.mark.parametrize(
    ("beat", "marked", "reasons", "crosses"),
    [
        ("channel", [(-2, 1), (-2, 0)], ["hörn"], 1),
        ("gardener", [(1, -1), (2, -1)], ["bricka B, eftersom stjälken redan är fyra"], 1),
        ("lines", [(-1, -1), (-1, 0), (1, 0)], ["lucka mellan", "inte svänga", "Pandan når"], 2),
        ("chip", [(-2, 0), (-1, -1), (1, -1)], ["Bricka B har redan inhägnad"], 1),
        ("water", [], ["intill startbrickan", "kanal", "vattenmagasin"], 0),
    ],
)
def test_each_kind_of_slip_gets_its_reason_and_each_wrong_mark_a_cross(
    beat, marked, reasons, crosses
):
    room = takenoko.game_night("original")
    next(_ for _ in playing(room, sensible, 0) if night_of(room).beat.id == beat)
    for cell in marked:
        click_board(room, cell)
    press(room, "course-submit")
    assert [reason for reason in reasons if reason not in text(room, "news")] == []
    assert "sköter om" not in text(room, "news")
    images = room.scene().board.figure["layout"]["images"]
    above = [image["source"] for image in images if image.get("layer") == "above"]
    assert above.count("cross") == crosses
    assert {"panda", "gardener"} == set(above[:2])  # under the marks, where they can move


@pytest.mark.parametrize(("label", "rules"), [(BOX, "original"), (SHEET, "svenska")])
def test_it_ends_in_the_aid_and_a_game_against_the_beginner(label, rules):
    room = takenoko.game_night()
    press_labelled(room, label)
    assert learners_rules() == rules
    play_through(room)
    assert ("9, 8 eller 7" in text(room)) == (rules == "original")
    follow(room, "Spela ett helt spel")
    table, back = shown(room), way_back(room)
    assert table.game.state.rules.name == rules and not table.game.history
    assert {seat: bot.level for seat, bot in table.game.computers.items()} == {1: "beginner"}
    assert [player.name for player in table.game.state.players] == ["Alva", "Datorn"]
    make(table, table.game.legal_moves()[0])
    back.click()
    assert len(room.children) == 1 and not table.comm
    again = takenoko.game_night()
    follow(again, "Fortsätt ett spel")
    assert "Välkommen tillbaka" in text(shown(again))


def test_a_reload_anywhere_is_where_the_learner_was():
    room, done = takenoko.game_night(), -1
    press_labelled(room, BOX)
    for _ in playing(room, sensible, 1):
        if len(deeds := night_of(room).deeds) > done:
            done, again = len(deeds), takenoko.game_night()
            assert night_of(again).deeds == deeds and night_of(again).state == night_of(room).state
            assert text(again, "heading", "hand", "page") == text(room, "heading", "hand", "page")
            again.close()


def test_a_move_can_be_taken_back_and_so_can_beginning_again():
    room = past_the_pages(takenoko.game_night("original"))
    press(room, "roll")
    before = text(room)
    click_board(room, (-1, 0))
    press(room, "course-back")
    assert text(room) == before == text(takenoko.game_night())
    press(room, "course-retry")
    assert "Vad ska ni spela med?" in text(room)
    press(room, "course-back")
    assert text(room) == before
    press(room, "course-retry")
    press_labelled(room, SHEET)
    assert (night_of(takenoko.game_night()).rules, night_of(room).deeds) == ("svenska", [])


def test_a_game_under_way_keeps_its_rules():
    room = takenoko.game_night()
    press_labelled(room, BOX)
    press(room, "course-next")
    choose_rules("svenska")
    assert night_of(takenoko.game_night("svenska")).deeds == []
    for each in room, takenoko.game_night():
        assert (night_of(each).rules, night_of(each).deeds) == ("original", ["read"])


def test_looking_saves_no_game(home):
    room = takenoko.game_night("original")
    click_board(room, (1, 0))
    takenoko.game_night()._repr_mimebundle_()
    assert not (home / "night.json").exists()


def test_the_first_screen_needs_no_table_and_no_search():
    code = "import sys, takenoko; takenoko.game_night(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "takenoko.ui.night.host" in loaded
    assert not {"takenoko.ui.table", "takenoko.reference.search"}.intersection(loaded)


def bookmark(**content):
    return json.dumps({"format": "takenoko-night", "version": 1, "rules": "svenska"} | content)


@pytest.mark.parametrize(
    ("content", "kept"),
    [
        *((damaged, None) for damaged in ("", "[]", bookmark(), bookmark(deeds=[1]))),
        (bookmark(deeds=[], rules="chess"), None),
        (bookmark(deeds=[], version=2), None),
        *(
            (bookmark(deeds=["roll", bad, "skip"]), ["roll"])
            for bad in ("", "next", "mark 1,0", "rain 9,9", "draw", "what")
        ),
    ],
)
def test_a_damaged_file_is_told_and_what_fits_is_kept(home, content, kept):
    home.mkdir()
    (home / "night.json").write_text(content)
    room = takenoko.game_night()
    assert ("vet inte exakt var du slutade" if kept else "Filen med din Spelkväll") in text(room)
    assert night_of(room).deeds == kept if kept else "Vad ska ni spela med?" in text(room)
    assert (home / "night.json").read_text() == content


def test_a_failed_write_is_told_and_the_game_goes_on(monkeypatch):
    def full(self, name, data):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Folder, "write", full)
    room = takenoko.game_night("svenska")
    press(room, "course-next")
    assert "går inte att spara din Spelkväll" in text(room)
    play_through(room)
    assert "Lathund för" in text(room)
