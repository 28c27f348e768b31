"""Moves as text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import every_table, game_at, problem, states

from takenoko import IllegalMove
from takenoko.explain.labels import labels
from takenoko.formats.notation import FORMS, read_move
from takenoko.rules import engine
from takenoko.rules.components import PLOT_COPIES

PLOTS = "1,0 green 1; 1,-1 pink 1"


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("  PANDA   1,0 ", "panda 1,0"),
        ("panda (1, 0)", "panda 1,0"),
        ("panda\N{NO-BREAK SPACE}1,\N{MINUS SIGN}1", "panda 1,-1"),
        ("panda 1,\N{EN DASH}1", "panda 1,-1"),
        ("lay 1,0 1,-1", "lay 1,-1 1,0"),
        ("lay (1, 0) (-1, 0)", "lay -1,0 1,0"),
        ("lay a B", "lay 1,-1 1,0"),
        ("gardener Start", "gardener 0,0"),
        ("Place Pink + Fertilizer 0,1", "place pink+fertilizer 0,1"),
        ("place green/enclosure 0,1", "place green/enclosure 0,1"),
    ],
)
def test_reading_is_lenient(text, move):
    assert str(read_move(text, game_at(PLOTS).state)) == move


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("pnada 1,0", "panda 1,0"),
        ("panda", "panda 1,0"),
        ("end now", "”end”"),
        ("lay 1,0", "lay 1,-1 1,0"),
        ("card plott", "”plot”"),
        ("claim line-gren", "”line-green”"),
        ("weather choice", "weather wind"),
        ("place green+gödsel 0,1", "place green 1,0"),
        ("panda C", "Start, A, B"),
        ("panda " + "1" * 300, "200"),
    ],
)
def test_unreadable_text_is_a_plain_error_with_the_nearest_form(text, hint):
    assert hint in problem(game_at(PLOTS).play, text)


def test_open_sites_have_labels_only_while_a_plot_is_placed():
    game = game_at(stack=["green"])
    assert "Start" in problem(game.play, "panda 1")
    game.play("draw")
    game.play("place green 1")
    assert game.position()["plots"] == {"0,-1": "green 1"}


@every_table
def test_every_legal_move_and_label_reads_back(rules, players):
    for state in states(rules, players, every=29):
        for move in engine.legal_moves(state):
            assert read_move(str(move), state) == move
        assert state.garden.land.tiles <= labels(state).keys()
        for cell, label in labels(state).items():
            assert read_move(f"panda {label}", state).cells == (cell,)


def test_the_last_of_27_plots_has_a_label():
    row = ";".join(f"{q},0 {plot} 0" for q, plot in enumerate(PLOT_COPIES.elements(), 1))
    assert str(game_at(row).play("panda A\N{COMBINING RING ABOVE}").move) == "panda 27,0"


WORDS = st.sampled_from([*FORMS, "green", "plot", "watershed", "1,0", "0,0", "A", "+", ",", "("])


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.lists(WORDS | st.text("aÅ1²-,/{ \n", max_size=5), max_size=4).map(" ".join))
def test_any_text_is_played_or_answered(text):
    game = game_at(PLOTS)
    try:
        game.play(text)
    except ValueError as error:
        assert type(error) in (ValueError, IllegalMove)
        assert str(error).endswith(".")
        assert not game.history
    else:
        assert game.history[-1].move in engine.legal_moves(game.start)
