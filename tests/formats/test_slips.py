"""Ordinary slips: the natural ones work, and the rest are named in the user's language."""

import pickle
from pathlib import Path

import pytest

from support.wording import assert_worded, worded
from takenoko import Game
from takenoko.course.lessons.own import make_exercise
from takenoko.explain.catalogue import complaint, speaking, stackless
from takenoko.formats.files import read_at_most, write_atomically
from takenoko.rules.hexes import Cell
from takenoko.rules.moves import Move

PLOTS = {"1,0": "green 2", "1,-1": "pink 1", "2,-1": "pink 0"}
SHEET = {"hand": ["panda-green"], "eaten": {"green": 1}, "channels": 1, "chips": ["watershed"]}
GARDEN = {"plots": PLOTS, "players": [SHEET, {}], "seed": 1}


def mine(**sheet):
    return {"players": [sheet, {}]}


def one(plot):
    return {"plots": {"1,0": plot}}


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        (one("grön 2"), one("green 2")),
        (one("Gul 2"), one("yellow 2")),
        (one("2 gröna"), one("green 2")),
        (one(("rosa", 2)), one("pink 2")),
        (one("green, 2"), one("green 2")),
        (one("grön bricka med inhägnad 2"), one("green/enclosure 2")),
        (one("green enclosure 2"), one("green/enclosure 2")),
        (one("rosa/gödsel 2"), one("pink/fertilizer 2")),
        (one("rosa+gödsel 2"), one("pink+fertilizer 2")),
        (one("rosa med markören gödsel 2"), one("pink+fertilizer 2")),
        ({"plots": {(1, -1): "green 2"}}, {"plots": {"1,-1": "green 2"}}),
        ({"panda": "A"}, {"panda": "1,0"}),
        ({"panda": "bricka b"}, {"panda": "1,-1"}),
        ({"panda": (1, -1)}, {"panda": "1,-1"}),
        ({"gardener": [1, 0]}, {"gardener": "1,0"}),
        ({"gardener": "startbrickan"}, {"gardener": "0,0"}),
        ({"channels": ["A B"]}, {"channels": ["1,-1 1,0"]}),
        ({"channels": "A-B"}, {"channels": ["1,-1 1,0"]}),
        ({"channels": ["mellan A och B"]}, {"channels": ["1,-1 1,0"]}),
        ({"channels": [("A", "B")]}, {"channels": ["1,-1 1,0"]}),
        ({"channels": [((1, 0), (1, -1))]}, {"channels": ["1,-1 1,0"]}),
        ({"players": ("Alva", "Bo")}, {"players": [{"name": "Alva"}, {"name": "Bo"}]}),
        (mine(hand="Tre gröna i rad"), mine(hand=["line-green"])),
        (mine(hand=("Two pink sections",)), mine(hand=["panda-pink"])),
        (mine(claimed=["green line"]), mine(claimed=["line-green"])),
        (mine(eaten={"rosa": 1, "Gröna": 2}), mine(eaten={"pink": 1, "green": 2})),
        (mine(chips="gödsel"), mine(chips=["fertilizer"])),
        (mine(chips={"fertiliser"}), mine(chips=["fertilizer"])),
        ({"rules": "Reglerna i lådan"}, {"rules": "original"}),
        ({"weather": "Åska"}, {"weather": "storm"}),
        ({"phase": "slå"}, {"phase": "roll"}),
        ({"dice": "regn"}, {"dice": ["rain"]}),
        ({"dice": ("sol", "valfritt väder")}, {"dice": ["sun", "choice"]}),
        ({"actions": ["pandan", "kanal"]}, {"actions": ["panda", "channel"]}),
        ({"actions": "dra brickor"}, {"actions": ["plot"]}),
        ({"stack": ["gul", "grön med gödsel"]}, {"stack": ["yellow", "green/fertilizer"]}),
        ({"phase": "place", "drawn": "rosa"}, {"phase": "place", "drawn": ["pink"]}),
        ({"decks": {"pandakort": "Två gula skott"}}, {"decks": {"panda": ["panda-yellow"]}}),
    ],
    ids=str,
)
def test_a_natural_position_is_read(slip, meant):
    assert Game.from_position(GARDEN | slip).state == Game.from_position(GARDEN | meant).state


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ({"goal": {"eaten": {"rosa": 1}}}, {"goal": {"eaten": {"pink": 1}}}),
        ({"goal": {"claimed": "Två gröna skott"}}, {"goal": {"claimed": ["panda-green"]}}),
        ({"goal": {"wet": "C"}}, {"goal": {"wet": ["C"]}}),
        (
            {"goal": {"improved": {"C": "Vattenmagasin"}}},
            {"goal": {"improved": {"C": "watershed"}}},
        ),
        *(
            ({"goal": {"points": 3}, "controls": controls}, {"controls": ["panda", "claim"]})
            for controls in [("pandan", "uppfyll"), "panda, claim", ["Flytta pandan", "Claim"]]
        ),
        ({"goal": {"wet": ["C"]}, "controls": "lägg markör"}, {"controls": ["chip"]}),
        ({"ask": "reach", "about": "trädgårdsmästaren"}, {"about": "gardener"}),
        ({"ask": "Wet"}, {"ask": "wet"}),
        ({"moves": Move("panda", "", (Cell(1, 0),))}, {"moves": ["panda 1,0"]}),
        ({"moves": (Move("channel"), "pandan A")}, {"moves": ["channel", "pandan A"]}),
    ],
    ids=str,
)
def test_a_natural_exercise_is_read(slip, meant):
    assert make_exercise(GARDEN, **slip) == make_exercise(GARDEN, **slip | meant)


def test_an_exercise_takes_a_game_for_its_position_and_a_plot_in_words():
    game = Game.from_position(GARDEN)
    assert make_exercise(game, goal={"heights": {"bricka A": 1}}).start == game.state


# A slip, and what its message must name in either language.
POSITIONS = [
    (None, "None"),
    ("spel.json", "spel.json"),
    ([PLOTS], "1,0"),
    (PLOTS, "plots"),
    ({"brickor": {}}, "plots"),
    ({"Plots": {}}, "plots"),
    ({"player": []}, "players"),
    ({"hand": ["line-green"]}, "players"),
    ({1: 2}, "1"),
    ({"plots": ["green 1"]}, "plots"),
    ({"plots": None}, "plots"),
    ({"plots": {"A": "green 1"}}, "1,-1"),
    ({"plots": {"1;0": "green 1"}}, "1;0"),
    ({"plots": {"1 0": "green 1"}}, "1 0"),
    ({"plots": {(1.5, 0): "green 1"}}, "1.5"),
    ({"plots": {"1,0,0": "green 1"}}, "1,0,0"),
    (one("grön"), "4"),
    (one(2), "2"),
    (one("blå 1"), "blå"),
    (one("gren 1"), "green"),
    (one("grön -1"), "-1"),
    (one("grön 1.5"), "1.5"),
    (one("grön 7"), "7"),
    (one("green/enclosure+enclosure 1"), "+enclosure"),
    (one("grön gul 1"), "grön gul"),
    (one("grön med gödsel och inhägnad 1"), "gödsel och inhägnad"),
    (one({"colour": "green", "height": 1}), "colour"),
    (GARDEN | {"panda": "D"}, "Start, A, B, C"),
    (GARDEN | {"panda": None}, "None"),
    (GARDEN | {"panda": "A B"}, "A B"),
    (GARDEN | {"channels": ["A", "B"]}, "A B"),
    (GARDEN | {"channels": ["A D"]}, "Start, A, B, C"),
    (GARDEN | {"channels": 2}, "channels"),
    ({"players": 2}, "players"),
    ({"players": "Alva"}, "2\N{EN DASH}4"),
    ({"players": {"name": "Alva"}}, "players"),
    ({"players": [None, None]}, "players[0]"),
    (mine(name=7), "players[0].name"),
    (mine(name=""), "100"),
    (mine(namn="Alva"), "name"),
    (mine(hand=3), "players[0].hand"),
    (mine(hand=[1]), "players[0].hand[0]"),
    (mine(hand="Tre gröna på rade"), "Tre gröna i rad"),
    (mine(hand="kejsaren"), "kejsaren"),
    (mine(eaten=2), "eaten"),
    (mine(eaten=["rosa"]), "eaten"),
    (mine(eaten={"röd": 1}), "röd"),
    (mine(eaten={"rosa": "två"}), "två"),
    (mine(eaten={"rosa": -1}), "-1"),
    (mine(eaten={"rosa": 1, "pink": 2}), "pink"),
    (mine(channels=["A B"]), "players[0].channels"),
    (mine(channels=True), "True"),
    (mine(chips=["staket"]), "staket"),
    ({"rules": "engelska"}, "svenska, original"),
    ({"rules": None}, "rules"),
    ({"round": 0}, "round"),
    ({"round": 2.5}, "2.5"),
    ({"round": 10**5000}, "round"),
    ({"current": "Alva"}, "current"),
    ({"emperor": True}, "emperor"),
    ({"weather": "snö"}, "snö"),
    ({"weather": ["regn", "sol"]}, "weather"),
    ({"phase": "action"}, "act"),
    ({"actions": 2}, "actions"),
    ({"actions": ["panda"] * 4}, "3"),
    ({"dice": [6]}, "dice[0]"),
    ({"stack": ["grön+gödsel"]}, "grön+gödsel"),
    ({"stack": ["green 1"]}, "1"),
    ({"decks": ["line-green"]}, "decks"),
    ({"decks": {"kejsare": []}}, "kejsare"),
    ({"seed": "7"}, "seed"),
]
MOVES = [
    *((move, "A") for move in ["panda 1", "pandan Z"]),
    *((move, "A") for move in ["gå till A", "trädgårdsmästarn A", "pandan B till A"]),
    *((move, "[") for move in ["pandan", "panda 1;0", "panda 1.0", "flytta", 3, None]),
    *((move, "] [") for move in ["lägg kanal", "lägg kanal A", "lägg kanal AZ", "kanal A B C"]),
    *((move, move) for move in ["dra kort", "upfyll", "väder snö", "ångra", "kanal, pandan A"]),
    *((move, move) for move in ["slå slår", "roll 6", "lägg blå 1", "pandan inte A"]),
    (["pandan A", "kanal"], "A"),
    ("x" * 300, "200"),
]
EXERCISES = [
    ({}, "goal"),
    ({"goal": "ät rosa"}, "goal"),
    ({"goal": ["eaten"]}, "goal"),
    ({"goal": {"eat": {"pink": 1}}}, "eaten"),
    ({"goal": {"mål": 1}}, "claimed, eaten"),
    ({"goal": {"eaten": "rosa"}}, "eaten"),
    ({"goal": {"eaten": {"blå": 1}}}, "blå"),
    ({"goal": {"eaten": {"rosa": "1"}}}, "'1'"),
    ({"goal": {"claimed": "Tre blå i rad"}}, "claimed"),
    ({"goal": {"claimed": True}}, "claimed"),
    ({"goal": {"hand": ["line-green"]}}, "hand"),
    ({"goal": {"points": 99, "wet": "Q"}}, "Start, A, B, C"),
    ({"goal": {"heights": ["A", 3]}}, "heights"),
    ({"goal": {"improved": {"C": "damm"}}}, "damm"),
    ({"goal": {"won": "ja"}}, "True"),
    ({"goal": {"points": 3}, "controls": "hoppa"}, "controls"),
    ({"goal": {"points": 3}, "controls": None}, "controls"),
    ({"goal": {"points": 3}, "moves": "pandan A"}, "moves"),
    ({"moves": 3}, "moves"),
    ({"moves": "pandan"}, "panda"),
    ({"moves": "pandan A", "ask": "växer"}, "grows"),
    ({"moves": "pandan A", "ask": "fact"}, "fact"),
    ({"moves": "pandan A", "ask": "height", "about": "Q"}, "Start, A, B, C"),
    ({"moves": "pandan A", "ask": "height", "about": 1}, "about"),
    ({"ask": "reach"}, "about"),
    ({"ask": "wet", "title": 1}, "title"),
]
in_both = pytest.mark.parametrize("lang", ["sv", "en"])


@in_both
@pytest.mark.parametrize(("position", "named"), POSITIONS, ids=range(len(POSITIONS)))
def test_a_bad_position_is_named(position, named, lang):
    assert named in worded(lambda: Game.from_position(position, lang), lang)
    with speaking(lang):
        assert named in worded(lambda: make_exercise(position, ask="wet"), lang)


@in_both
@pytest.mark.parametrize(("move", "named"), MOVES)
def test_a_bad_move_is_answered_with_labels(move, named, lang):
    game = Game.from_position(GARDEN, lang)
    message = worded(lambda: game.play(move), lang)
    assert named in message and "1,-1" not in message and not game.history


@in_both
@pytest.mark.parametrize(("details", "named"), EXERCISES, ids=str)
def test_a_bad_exercise_is_named(details, named, lang):
    with speaking(lang):
        assert named in worded(lambda: make_exercise(GARDEN, **details), lang)


def test_a_misspelt_detail_of_an_exercise_is_named():
    assert "”moves”?" in worded(lambda: make_exercise(GARDEN, move="pandan A"), kind=TypeError)


@pytest.mark.parametrize(
    ("call", "name", "kind", "cause"),
    [
        ("load", "spel.json", FileNotFoundError, "filen finns inte"),
        ("load", ".", OSError, "mapp"),
        ("save", ".", IsADirectoryError, "det är en mapp"),
        ("save", "ny/spel.json", FileNotFoundError, "mappen finns inte"),
        ("save", "x" * 300, OSError, "namnet"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_name_is_a_worded_os_error(call, name, kind, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(kind) as caught:
        getattr(Game.from_position({}), call)(name)
    error = pickle.loads(pickle.dumps(caught.value))
    assert cause in assert_worded(error) and cause in str(error)
    assert error.filename == str(Path(name)) and error.errno


@in_both
@pytest.mark.parametrize("path", [None, 1, "", b"{}", {"version": 1}, ["a.json"], "a\0.json"])
def test_what_is_no_path_is_named(path, lang):
    with speaking(lang):
        assert ".json" in worded(lambda: read_at_most(path, 1), lang)
        assert ".json" in worded(lambda: write_atomically(path, b""), lang)


@pytest.mark.parametrize(
    ("error", "lang"),
    [
        (ValueError("Det finns inget drag."), "sv"),
        (stackless(ValueError("Fel värde (Expected `int`, got `str`).")), "sv"),
        (stackless(ValueError("Filen går inte att läsa: No such file.")), "sv"),
        (complaint("nothing-to-undo"), "en"),
    ],
)
def test_raw_or_foreign_wording_is_noticed(error, lang):
    with pytest.raises(AssertionError):
        assert_worded(error, lang)
