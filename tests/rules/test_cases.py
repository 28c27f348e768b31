"""Runs the case files: small rule cases, and whole games recorded from an independent engine."""

import json
import os
from pathlib import Path

import pytest

from support import TESTS
from takenoko import Game, IllegalMove
from takenoko.rules.engine import VERBS

IN_ORDER = {"stack", "decks", "drawn", "actions", "scores"}
CASES = TESTS / "cases"


def load(path):
    cases = json.loads(Path(path).read_text(encoding="utf-8"))
    return [pytest.param(case, id=case["name"]) for case in cases]


def recorded_games():
    if path := os.environ.get("TAKENOKO_RECORDED_GAMES"):
        return load(path)
    return [pytest.param(None, marks=pytest.mark.skip("TAKENOKO_RECORDED_GAMES names no file"))]


def assert_contains(actual, expected, key=None, in_order=False):
    in_order = in_order or key in IN_ORDER
    if isinstance(expected, dict):
        for name, value in expected.items():
            assert_contains(actual[name], value, name, in_order)
    elif key == "players":
        assert len(actual) >= len(expected)
        for player, wanted in zip(actual, expected, strict=False):
            assert_contains(player, wanted)
    elif isinstance(expected, list) and not in_order:
        assert sorted(actual) == sorted(expected), key
    else:
        assert actual == expected, key


def run(case):
    game = Game.from_position(case["position"])
    for step in case["steps"]:
        match step:
            case {"refused": move}:
                before = game.position()
                with pytest.raises(IllegalMove) as refused:
                    game.play(move)
                assert refused.value.rule == step.get("rule", refused.value.rule), move
                assert str(refused.value).endswith(".")
                assert game.position() == before
            case {"legal": verb, "are": moves}:
                assert verb in VERBS
                listed = [str(move) for move in game.legal_moves() if move.verb == verb]
                assert sorted(listed) == sorted(moves)
            case {"expect": expected}:
                actual = game.position() | {"scores": game.scores, "winners": game.winners}
                assert_contains(actual, expected)
            case _:
                game.play(step)


@pytest.mark.parametrize("case", load(CASES / "rules.json") + load(CASES / "corners.json"))
def test_rule_case(case):
    assert all("rule" in step for step in case["steps"] if "refused" in step)
    run(case)


def test_a_second_rain_is_refused_because_rain_grows_one_plot():
    position = {"plots": {"1,0": "green 1"}, "phase": "weather", "weather": "rain"}
    run({"position": position, "steps": ["rain 1,0", {"refused": "rain 1,0", "rule": "rain"}]})


@pytest.mark.parametrize(
    "untrue",
    [
        "end",
        {"refused": "channel"},
        {"refused": "end", "rule": "end-turn"},
        {"legal": "card", "are": ["card plot"]},
        {"legal": "pandan", "are": []},
        {"expect": {"plots": {"1,0": "green 2"}}},
        {"expect": {"players": [{}, {"channels": 1}]}},
        {"expect": {"stack": ["green", "pink"]}},
        {"expect": {"winners": [0]}},
    ],
    ids=str,
)
def test_the_runner_fails_a_step_that_does_not_hold(untrue):
    position = {"plots": {"1,0": "green 1"}, "stack": ["pink", "green"]}
    run({"position": position, "steps": [{"refused": "end"}]})
    with pytest.raises((AssertionError, IllegalMove, pytest.fail.Exception)):
        run({"position": position, "steps": [untrue]})


@pytest.mark.parametrize("case", recorded_games())
def test_recorded_game(case):
    run(case)
