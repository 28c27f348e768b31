"""Game as users hold it."""

import copy
import pickle

import pytest

import takenoko
from support.playing import game_at, problem, refused
from takenoko import Bot, Game, IllegalMove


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


def test_a_save_keeps_the_computers_and_a_copy_does_not_share_them(tmp_path):
    game = Game(3, seed=1)
    game.computers = {0: Bot("hard", seed=3), 2: Bot("easy", seed=4)}
    game.save(tmp_path / "game.json")
    Game.load(tmp_path / "game.json").save(tmp_path / "again.json")
    assert repr(Game.load(tmp_path / "again.json").computers) == repr(game.computers)
    copy.copy(game).computers.clear()
    assert sorted(game.computers) == [0, 2]


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        ((), ["Spelare 1", "Spelare 2"]),
        ((3,), ["Spelare 1", "Spelare 2", "Spelare 3"]),
        ((2, "svenska", 1, "en"), ["Player 1", "Player 2"]),
        (("Alva", "Bo"), ["Alva", "Bo"]),
        (("Alva", "Bo", "Max", "Jonas"), ["Alva", "Bo", "Max", "Jonas"]),
        (("Alva, Bo och Max",), ["Alva", "Bo", "Max"]),
        ((["Alva, Bo", "Max"],), ["Alva, Bo", "Max"]),
    ],
)
def test_the_players_can_be_given_in_several_ways(arguments, names):
    assert [player.name for player in Game(*arguments).state.players] == names


def test_rules_and_seed_follow_the_names_by_position_or_by_name():
    wanted = Game(["Alva", "Bo"], rules="original", seed=7).position()
    assert Game(["Alva", "Bo"], "original", 7).position() == wanted
    assert Game("Alva", "Bo", "original", seed=7).position() == wanted
    assert Game("Alva, Bo", rules="original", seed=7).position() == wanted


def test_a_view_can_be_asked_for_by_the_name_on_screen():
    game = Game("Bo", "Alva", "Bo")
    assert [game.view(name).seat for name in ("alva", "Bo 2")] == [1, 2]
    assert "Bo 1, Alva, Bo 2" in problem(game.view, "Bo")


@pytest.mark.parametrize(
    ("slip", "named"),
    [
        (lambda game: Game(5, lang="en"), "2\N{EN DASH}4 players"),
        (lambda game: Game(None, lang="en"), "Give the players"),
        (lambda game: Game(2, "svenska", 1, "sv", 0, lang="en"), "Give the players"),
        (lambda game: Game(players=2, lang="en"), "no argument"),
        (lambda game: Game.from_position({"plot": {}}, "en"), "Did you mean"),
        (lambda game: Game.load(3, lang="en"), "file name"),
        (lambda game: game.view(2), "No player is 2"),
        (lambda game: game.view().sample(1), "random generator"),
        (lambda game: game.play(), "cannot be read"),
        (lambda game: game.play("roll", "skip"), "one move at a time"),
        (lambda game: game.play(["roll"]), "one move at a time"),
        (lambda game: game.play(drag="roll"), "no argument"),
        (lambda game: game.legal_moves("Bo"), "Game.legal_moves()"),
        (lambda game: game.after(3), "cannot be read"),
        (lambda game: game.judge(move="roll"), "judge"),
        (lambda game: game.undo("all"), "whole number"),
        (lambda game: game.undo(), "no move"),
        (lambda game: game.hint("Bo"), "Game.hint()"),
        (lambda game: game.save(), "needs the argument"),
        (lambda game: game.save("/no/such/folder/game.json"), "folder"),
    ],
)
def test_a_slip_is_named_in_the_games_language_without_our_stack(slip, named):
    with pytest.raises((ValueError, TypeError, OSError)) as caught:
        slip(Game(lang="en"))
    (shown,) = caught.value._render_traceback_()
    assert named in shown and not set(shown) & set("åäö")


def test_a_misspelt_name_in_the_package_gets_the_near_one():
    with pytest.raises(AttributeError, match=r"Menade du takenoko\.Game\?"):
        takenoko.Gme  # noqa: B018
    with pytest.raises(AttributeError, match="Välj bland"):
        takenoko.xyzzy  # noqa: B018
