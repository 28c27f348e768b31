"""The position format."""

import pytest

from support.playing import problem
from takenoko import Game

PAIR = {"1,0": "green 1", "1,-1": "green 1"}


def test_the_defaults():
    position = Game.from_position({}).position()
    stack, decks, seed = map(position.pop, ["stack", "decks", "seed"])
    assert (len(stack), list(map(len, decks.values())), type(seed)) == (27, [15, 15, 15], int)
    eaten = {"green": 0, "yellow": 0, "pink": 0}
    sheet = {"hand": [], "claimed": [], "eaten": eaten, "channels": 0, "chips": []}
    assert position == {
        "rules": "svenska",
        "plots": {},
        "channels": [],
        "panda": "0,0",
        "gardener": "0,0",
        "players": [{"name": "Spelare 1"} | sheet, {"name": "Spelare 2"} | sheet],
        "current": 0,
        "round": 2,
        "phase": "act",
        "weather": None,
        "actions": [],
        "drawn": [],
        "dice": [],
        "emperor": None,
        "turns_since_claim": 0,
    }


def test_an_absent_pile_is_what_the_box_has_left():
    position = Game.from_position(
        {
            "plots": {"1,0": "pink+watershed 1", "0,1": "pink/enclosure 0"},
            "players": [{"hand": ["line-green"]}, {"claimed": ["bend-pink"]}],
            "decks": {"panda": []},
        }
    ).position()
    pinks = sorted(plot for plot in position["stack"] if plot.startswith("pink"))
    assert pinks == ["pink"] * 3 + ["pink/fertilizer", "pink/watershed"]
    assert list(map(len, position["decks"].values())) == [13, 15, 0]


def test_channels_may_be_listed_in_any_order():
    given = {"plots": PAIR | {"2,-1": "pink 1"}, "channels": ["2,-1 1,0", "1,0 1,-1"]}
    assert Game.from_position(given).position()["channels"] == ["1,-1 1,0", "1,0 2,-1"]


def test_changing_a_position_does_not_change_the_game():
    given = {"players": [{"hand": ["line-green"]}, {}]}
    game = Game.from_position(given)
    given["players"][0]["hand"].clear()
    game.position()["players"][0]["hand"].clear()
    assert game.position()["players"][0]["hand"] == ["line-green"]


@pytest.mark.parametrize(
    ("position", "named"),
    [
        ([], "klamrar"),
        ({"plot": {}}, '"plots"'),
        ({"x" * 9000: 1}, "okänd"),
        ({"players": [{"hnad": []}, {}]}, '"hand"'),
        ({"players": [{}]}, "players"),
        ({"players": [{"channels": -1}, {}]}, "players[0].channels"),
        ({"players": [{"eaten": {"blue": 1}}, {}]}, "blue"),
        ({"players": [{"hand": ["panda-green"] * 5 + ["line-green"]}, {}]}, "hand"),
        ({"players": [{"hand": ["line-green"]}, {"claimed": ["line-green"]}]}, "line-green"),
        ({"players": [{"channels": 11}, {"channels": 10}]}, "channels"),
        ({"players": [{"chips": ["enclosure"] * 4}, {}]}, "enclosure"),
        ({"rules": "english"}, "english"),
        ({"phase": "lunch"}, "phase"),
        ({"round": "2"}, "round"),
        ({"stack": ["pink"] * 5}, "pink"),
        ({"decks": {"plot": ["panda-green"]}}, "panda-green"),
        ({"dice": ["sun"] * 5001}, "dice"),
        ({"plots": {"1,0": "green 5"}}, "5 skott hög"),
        ({"plots": {"1,0": "green"}}, "grön 1"),
        ({"plots": {"1,0": "gren 1"}}, '"green"'),
        ({"plots": {"0,0": "green 0"}}, "0,0"),
        ({"plots": {"1,0": "green 0", "(1, 0)": "pink 0"}}, "1,0"),
        ({"plots": {"3,0": "green 0"}}, "3,0"),
        ({"plots": PAIR | {"2,-1": "pink 1"}}, "bevattnad"),
        ({"plots": PAIR | {"2,-1": "pink 0"}, "channels": ["1,0 2,-1"]}, "1,0 2,-1"),
        ({"plots": PAIR, "channels": ["0,0 1,0"]}, "0,0 1,0"),
        ({"plots": PAIR, "channels": ["1,-1 1,0", "1,0 1,-1"]}, "två gånger"),
        ({"panda": "1,0"}, "panda"),
        ({"current": 2, "channels": ["1,0 2,0"]}, "current"),
        ({"emperor": 2}, "emperor"),
        ({"drawn": ["green"]}, "drawn"),
        ({"phase": "place"}, "drawn"),
        ({"phase": "weather", "weather": "sun"}, "rain"),
    ],
)
def test_a_defect_is_named(position, named):
    assert named in problem(Game.from_position, position)
