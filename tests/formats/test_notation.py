"""Moves as text."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.playing import every_table, game_at, problem, refused, states
from support.wording import assert_worded
from takenoko import Bot, Game, IllegalMove
from takenoko.explain.catalogue import languages, speaking
from takenoko.explain.labels import labels
from takenoko.explain.moves import move_phrase
from takenoko.explain.sentences import card_title
from takenoko.formats.notation import FORMS, read_move, written
from takenoko.rules import engine
from takenoko.rules.components import CARDS, PLOT_COPIES
from takenoko.rules.hexes import Cell
from takenoko.rules.moves import Move

PLOTS = "1,0 green 1; 1,-1 pink 1"
ROW = ";".join(f"{q},0 {plot} 0" for q, plot in enumerate(PLOT_COPIES.elements(), 1))


def read(text):
    return read_move(text, game_at(PLOTS).state)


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
        ("pnada 1,0", 'exempel "pandan A".'),
        ("panda", '"pandan [bokstav]"'),
        ("end now", 'exempel "avsluta".'),
        ("lay 1,0", '"lägg kanal [bokstav] [bokstav]"'),
        ("lay a channel on B", 'exempel "lägg kanal [bokstav] [bokstav]".'),
        ("vattna B", 'exempel "lägg kanal [bokstav] [bokstav]".'),
        ("odla på B", 'exempel "trädgårdsmästaren B".'),
        ("uppfyll kortet", 'exempel "uppfyll [kortets namn]".'),
        ("pandan B, pandan A", "egna citattecken"),
        ("pandan Bpandan A", "egna citattecken"),
        ("slå och ta en kanal och avsluta", "egna citattecken"),
        ("kanal, kanal", "egna citattecken"),
        ("card plott", 'exempel "dra brickkort".'),
        ("claim line-gren", 'exempel "uppfyll Tre gröna i rad".'),
        ("weather choice", '"väder sol"'),
        ("sla", 'exempel "slå".'),
        ("dra ett kort", '"dra brickkort", "dra trädgårdsmästarkort" eller "dra pandakort"'),
        ("flytta B", '"pandan B" eller "trädgårdsmästaren B"'),
        ("lägg grön 3", "när du har dragit brickor"),
        ("panda C", "Start, A, B"),
        ("panda " + "1" * 300, "200"),
    ],
)
def test_unreadable_text_is_a_plain_error_with_the_nearest_form(text, hint):
    assert hint in problem(game_at(PLOTS).play, text)


@pytest.mark.parametrize("text", ["xyzzy", "", "dance", "hello", "ångra", "test"])
def test_text_that_is_near_no_move_gets_the_kinds_that_can_be_made(text):
    assert problem(game_at(PLOTS, phase="roll").play, text).endswith('exempel "slå".')
    with speaking("en"):
        message = problem(read, text)
    assert '"panda [letter]"' in message and "roll" not in message


HAND = ["panda-green", "panda-pink", "line-yellow"]


@pytest.mark.parametrize(
    ("text", "hand", "eaten", "card"),
    [
        ("uppfyll kortet", HAND, {"pink": 2}, "panda-pink"),
        ("claim", ["line-yellow"], {}, "line-yellow"),
        ("uppfyll två gröna", HAND, {"pink": 2}, "panda-green"),
        ("uppfyll Två gula skott", HAND, {"pink": 2}, "panda-yellow"),
    ],
)
def test_a_claim_needs_only_enough_words_to_tell_the_cards_apart(text, hand, eaten, card):
    assert game_at(hand=hand, eaten=eaten).judge(text).move == Move("claim", card)


@pytest.mark.parametrize("text", ["uppfyll kortet", "upfyll", "uppfyll den blå"])
def test_only_the_players_own_cards_are_suggested(text):
    suggested = re.findall('"(.*?)"', problem(game_at(hand=HAND).play, text))
    assert {read(move).piece for move in suggested} == set(HAND)


def test_a_hand_that_the_writer_may_not_see_is_never_used():
    def blank(call, *moves):
        return problem(call, *moves, "uppfyll kortet").endswith('"uppfyll [kortets namn]".')

    game = Game.from_position({"players": [{}, {"hand": ["panda-pink"]}], "actions": ["plot"]})
    assert blank(game.judge, "dra pandakort") and blank(game.judge, "kanal", "avsluta")
    game.computers[1] = Bot("easy")
    game = game.after("kanal", "avsluta")
    assert blank(game.judge) and blank(game.play) and blank(game.after)


def test_a_ruling_names_a_channels_plots_in_one_order():
    plots = {"0,1": "pink 1", "1,1": "pink 0", "1,0": "green 1"}
    game = Game.from_position({"plots": plots, "players": [{"channels": 1}, {}]})
    assert repr(game.judge("lay C B")).count("bricka B och bricka C") == 2


SAID = {
    "roll": "slå; Slå tärningen; Roll the die",
    "weather wind": "väder vind; välj vind; choose wind",
    "skip": "avstå; avstå från regnet; Skip",
    "end": "avsluta; Avsluta turen; Avsluta ändå; End turn",
    "rain 1,0": "regn A; regn på bricka A; make it rain on A",
    "storm 0,0": "åska Start; åska till startbrickan; storm pond",
    "take fertilizer": "ta gödsel; take a fertilizer chip",
    "draw": "dra brickor; dra tre brickor; Draw plots",
    "channel": "kanal; Ta en kanal; Take channel; take a channel",
    "panda 1,-1": "pandan B; flytta pandan till bricka B; Move panda to B.; pandan (1, -1)",
    "gardener 1,0": "trädgårdsmästaren A; Flytta trädgårdsmästaren A; move the gardener to plot a",
    "card panda": "dra pandakort; Pandakort; dra ett pandakort; draw a panda card",
    "card plot": "dra brickkort; draw plot card",
    "card gardener": "dra trädgårdsmästarkort",
    "lay 1,-1 1,0": "lägg kanal A B; lägg en kanal mellan A och B; lägg kanal B-A; kanal A, B; "
    "lägg kanal AB; kanal ba; lägg ut en kanal mellan A och B; "
    "lay a channel between A and B; lay a channel between B and A",
    "chip watershed 1,0": "lägg vattenmagasin A; Lägg markör vattenmagasin på A; lay watershed A",
    "claim line-green": "uppfyll Tre gröna i rad; uppfyll kortet ”Tre gröna i rad”; "
    "claim Three green in a line; uppfyll line-green",
    "place green 0,1": "lägg grön 0,1; lägg en grön bricka på 0,1; lägg green 0,1",
    "place green+fertilizer 0,1": "place green+gödsel 0,1; lägg grön med markören gödsel 0,1",
}


@pytest.mark.parametrize("move", SAID)
def test_a_move_is_read_in_the_words_of_buttons_and_cards(move):
    said = SAID[move].split("; ")
    assert {text: str(read(text)) for text in said} == dict.fromkeys(said, move)


def test_the_weather_alone_is_a_move_only_when_it_is_chosen():
    assert str(game_at(phase="choose", weather="choice").play("Regn").move) == "weather rain"
    assert 'exempel "regn [bokstav]".' in problem(
        game_at(PLOTS, phase="weather", weather="rain").play, "Regn"
    )


@pytest.mark.parametrize(
    ("drawn", "chips", "piece"),
    [
        (["green/enclosure", "green"], [], "green/enclosure"),
        (["green/enclosure"], ["enclosure"], "green/enclosure"),
        (["green"], ["enclosure"], "green+enclosure"),
    ],
)
def test_an_improvement_is_printed_or_laid_by_what_is_at_hand(drawn, chips, piece):
    game = game_at(phase="place", drawn=drawn, chips=chips)
    assert refused(game, "lägg grön med inhägnad 5,5").rule == "plot-placement"
    move = read_move("lägg grön med inhägnad 3", game.state)
    assert str(move) == f"place {piece} -1,0"
    assert written(game.state, move, "sv") == "lägg grön med inhägnad 3"


def test_two_readings_are_refused_with_both():
    game = game_at(phase="place", drawn=["green/enclosure", "green"], chips=["enclosure"])
    both = re.findall('"(.*?)"', problem(game.play, "lägg grön med inhägnad 3"))
    moves = [str(read_move(text, game.state)) for text in both]
    assert moves == ["place green/enclosure -1,0", "place green+enclosure -1,0"]
    assert not game.history


@pytest.mark.parametrize(
    "text",
    ["pandan B", "lägg kanal A B", "uppfyll Tre gröna i rad", "dra pandakort", "åska Start"],
)
def test_a_move_is_written_with_labels_and_titles(text):
    assert written(game_at(PLOTS).state, read(text), "sv") == text


@every_table
@pytest.mark.parametrize("lang", languages())
def test_every_legal_move_is_written_so_that_it_reads_back(rules, players, lang):
    for state in states(rules, players, every=17):
        for move in engine.legal_moves(state):
            text = written(state, move, lang)
            assert read_move(text, state) == move, text
            assert not set(text) & set(",/+-"), text


@pytest.mark.parametrize("lang", languages())
def test_every_card_is_claimed_by_its_title(lang):
    assert [read(f"claim {card_title(card, lang)}").piece for card in CARDS] == list(CARDS)


@pytest.mark.parametrize("lang", languages())
def test_every_label_is_read_in_a_sentence(lang):
    state = game_at(ROW).state
    for cell in state.garden.land.tiles:
        for move in Move("panda", "", (cell,)), Move("lay", "", tuple(sorted([cell, Cell(1, 0)]))):
            assert read_move(written(state, move, lang), state) == move
            assert read_move(move_phrase(state, move, lang), state) == move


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
    assert str(game_at(ROW).play("panda A\N{COMBINING RING ABOVE}").move) == "panda 27,0"


WORDS = st.sampled_from(
    [*FORMS, "green", "plot", "watershed", "1,0", "0,0", "A", "+", ",", "(", "lägg", "grön", "i"]
)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.lists(WORDS | st.text("aÅ1²-,/{ \n", max_size=5), max_size=4).map(" ".join))
def test_any_text_is_played_or_answered(text):
    game = game_at(PLOTS)
    try:
        game.play(text)
    except ValueError as error:
        assert type(error) in (ValueError, IllegalMove)
        assert_worded(error)
        assert not game.history
    else:
        assert game.history[-1].move in engine.legal_moves(game.start)
