"""Game as users hold it."""

import copy
import pickle

import pytest
from playing import game_at, problem, refused

from takenoko import Game, IllegalMove


def test_a_new_game_deals_one_card_from_each_deck():
    position = Game(["Alva", "Bo", "Max"], seed=7).position()
    assert (position["round"], position["phase"], len(position["stack"])) == (1, "roll", 27)
    assert [len(player["hand"]) for player in position["players"]] == [3, 3, 3]
    assert [len(deck) for deck in position["decks"].values()] == [12, 12, 12]


def test_the_seed_decides_the_deal():
    first, again, other = (Game(["Alva", "Bo"], seed=seed).position() for seed in (7, 7, 8))
    assert first == again
    assert first["stack"] != other["stack"]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"names": ["Alva"]}, "players"),
        ({"names": "Alva"}, "players"),
        ({"names": list("ABCDE")}, "players"),
        ({"names": ["Alva", " "]}, "name"),
        ({"names": ["Alva", 2]}, "name"),
        ({"names": ["Alva", "\ud83d"]}, "name"),
        ({"names": ["Alva", "Bo"], "rules": "orginal"}, "original"),
        ({"names": ["Alva", "Bo"], "seed": "7" * 9000}, "seed"),
    ],
)
def test_a_bad_set_up_is_named(arguments, named):
    assert named in problem(Game, **arguments)


def test_a_refusal_changes_nothing_and_keeps_the_redo_line():
    game = game_at("1,0 green 1")
    game.play("channel")
    game.undo()
    before = game.position()
    error = refused(game, "panda 0,0")
    assert isinstance(error, ValueError)
    assert (error.rule, game.position()) == ("straight-line", before)
    game.redo()
    assert game.position()["actions"] == ["channel"]


def test_a_move_value_from_another_moment_is_judged_again():
    game = game_at()
    channel = next(move for move in game.legal_moves() if move.verb == "channel")
    game.play(channel)
    assert refused(game, channel).rule == "different-actions"


def test_a_refusal_survives_pickling():
    error = refused(game_at(other={"hand": ["line-green"]}), "end")
    twin = pickle.loads(pickle.dumps(error))
    assert (type(twin), twin.rule, str(twin)) == (IllegalMove, error.rule, str(error))


def test_undo_and_redo_need_a_move():
    game = game_at()
    assert "ångra" in problem(game.undo)
    game.play("channel")
    game.undo()
    game.play("draw")
    assert "göra om" in problem(game.redo)


def test_undo_does_not_reroll_the_die():
    game, faces = Game(["Alva", "Bo"]), set()
    for _ in range(20):
        game.play("roll")
        faces.add(game.position()["weather"])
        game.undo()
    assert len(faces) == 1


def test_an_outcome_stays_as_it_was_after_an_undo():
    game = game_at("1,0 green 1")
    outcome = game.play("panda A")
    told = repr(outcome)
    game.undo()
    game.play("channel")
    assert repr(outcome) == told


def test_a_copy_has_its_own_history_and_no_followers():
    game, calls = game_at(), []
    game.followers.append(lambda: calls.append(len(game.history)))
    copy.copy(game).play("channel")
    assert not game.history
    game.play("draw")
    game.undo()
    assert calls == [1, 0]
