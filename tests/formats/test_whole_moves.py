"""A typed move is read whole or not at all, and the product's own words are such moves."""

from contextlib import suppress
from functools import cache
from itertools import product

import pytest

from support import tables
from support.playing import game_at, problem, refused, states
from support.wording import worded
from takenoko.explain.catalogue import languages
from takenoko.explain.moves import move_done, move_order, move_phrase
from takenoko.explain.sentences import Narrator
from takenoko.formats.notation import read_move, written
from takenoko.formats.phrases import runs_on
from takenoko.rules import engine
from takenoko.rules.components import IMPROVEMENTS

PLOTS = "1,0 green 1; 1,-1 pink 1; 0,1 pink 0"
MOVES = [
    *("roll", "weather rain", "rain A", "storm A", "storm B", "take fertilizer", "skip", "draw"),
    *("place green 2,-1", "place green+fertilizer 2,-1", "channel", "panda A", "panda B"),
    *("gardener A", "card plot", "card panda", "lay A B", "chip fertilizer A", "end"),
    *("claim line-green", "claim panda-mixed"),
]


@pytest.mark.parametrize("form", ["notation", *languages()])
@pytest.mark.parametrize("joint", [" ", " och ", ", "])
def test_any_two_moves_joined_are_refused(form, joint, monkeypatch):
    # Finding what a text comes near takes most of the time, and decides nothing.
    monkeypatch.setattr("takenoko.formats.notation.runs_on", only_if_readable)
    monkeypatch.setattr("takenoko.formats.notation._unreadable", lambda *_: ValueError())
    state = game_at(PLOTS, hand=["line-green", "panda-mixed"]).state
    said = [written(state, read_move(m, state), form) if form != "notation" else m for m in MOVES]
    played = []
    for text in map(joint.join, product(said, repeat=2)):
        with suppress(ValueError):
            played.append((text, read_move(text, state, own_hand=True)))
    assert played == []


def only_if_readable(text, phase, *, readable):
    return readable and runs_on(text, phase, readable=True)


@pytest.mark.parametrize(
    "text",
    [
        *("pandan A pandan B", "regn A avstå", "dra brickor och dra kort", "dra brickor och kort"),
        *("dra brickor, kort", "flytta pandan från A", "move the panda from A", "A pandan B"),
        *("pandan A bricka B", "regn från A", "kanal från A", "pandan från Start från B till A"),
        *("uppfyll och uppfyll", "lägg grön utan inhägnad 2,-1", "slå och slå", "ta kanal kanal"),
    ],
)
def test_no_word_that_could_change_the_move_is_dropped(text):
    assert f"”{text}”" in problem(game_at(PLOTS, hand=["line-green"]).judge, text)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("flytta pandan från A till B", "panda 1,-1"),
        ("flytta pandan till bricka B från bricka A", "panda 1,-1"),
        ("move the panda from A to B", "panda 1,-1"),
        ("mästaren från startbrickan till A", "gardener 1,0"),
        ("åska från A till Start", "storm 0,0"),
        ("lägg kanal från A till B", "lay 1,-1 1,0"),
        ("lägg magasin på C", "chip watershed 0,1"),
        ("välj vädret vind", "weather wind"),
    ],
)
def test_a_move_may_say_where_it_starts_and_use_short_names(text, move):
    assert str(game_at(PLOTS, panda="A").judge(text).move) == move


def test_a_figure_is_not_moved_from_where_it_is_not():
    message = problem(game_at(PLOTS, panda="A").play, "flytta pandan från C till B")
    assert message == "Pandan står på bricka A, inte på bricka C."


@cache
def legal_moves_of_every_kind():
    drawn = ["green", "green/enclosure", "pink/watershed"]
    placing = game_at(phase="place", drawn=drawn, chips=IMPROVEMENTS).state
    found = {}
    for state in placing, *states("svenska", 2), *states("original", 4):
        for move in engine.legal_moves(state):
            found.setdefault((move.verb, move.piece, move.chip, state.weather), (state, move))
            found.setdefault((move.verb, move.cells[:1]), (state, move))
    assert {move.verb for _, move in found.values()} == set(engine.VERBS)
    return list(found.values())


@pytest.mark.parametrize("lang", languages())
def test_what_the_product_says_of_a_move_reads_as_that_move(lang):
    wrong = {}
    for state, move in legal_moves_of_every_kind():
        said = [move_order(state, move, lang), move_done(state, move, lang)]
        if move.verb != "place":  # its site is "the circled one"
            said.append(move_phrase(state, move, lang))
        if move.verb in ("panda", "gardener"):
            said.append(Narrator(state, lang=lang).sentence(engine.step(state, move).events[0]))
        for text in said:
            try:
                assert read_move(text, state) == move, text
            except ValueError:
                wrong.setdefault((move.verb, bool(move.chip)), text)
    assert wrong == {}


def test_in_a_storm_a_panda_move_says_how_the_storm_makes_it():
    game = game_at(PLOTS, panda="B", phase="weather", weather="storm")
    error = refused(game, "pandan C")
    assert error.rule == "weather-first" and '"åska C"' in str(error)
    assert game.judge("åska C").allowed
    assert "åska B" not in str(refused(game, "pandan B"))
    assert "åska" not in str(refused(game_at(PLOTS, phase="weather", weather="rain"), "pandan C"))


def test_in_a_storm_the_pandas_button_says_where_to_click():
    table = tables.table_on(game_at(PLOTS, phase="weather", weather="storm").position())
    tables.press(table, "panda")
    assert "klicka direkt på en bricka" in tables.text(table, "news")
    tables.click_board(table, (1, 0))
    assert tables.moves(table.game) == ["storm 1,0"]


def test_a_slip_in_using_a_game_is_worded():
    game = game_at()
    assert "judge?" in worded(lambda: game.jugde("kanal"), kind=AttributeError)
    assert "legal_moves" in worded(lambda: game.xyzzy, kind=AttributeError)
    assert "utan parenteser" in worded(game.hand, kind=TypeError)
