"""The three levels: legal, fair, repeatable, and each better than the one below."""

import os
import subprocess
import sys
from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from takenoko import Game
from takenoko.bots import LEVELS, Bot, RandomBot
from takenoko.bots.asking import ask
from takenoko.bots.search import Planner
from takenoko.bots.tournament import tournament
from takenoko.bots.unseen import best_odds, card_odds
from takenoko.game import View
from takenoko.rules.components import DECK_OF
from takenoko.rules.engine import legal_moves, step

GREEN, YELLOW, PINK = ["panda-green"] * 5, ["panda-yellow"] * 4, ["panda-pink"] * 3


def position(me, rival=None, **rest):
    return Game.from_position({"players": [me, rival or {}], "seed": 1} | rest)


def play_turn(game, level="hard"):
    seat, bot, moves = game.state.current, Bot(level, 1), []
    while not game.over and game.state.current == seat:
        moves.append(str(game.play(ask(bot, game.view())).move))
    return moves


@pytest.mark.parametrize("rules", ["svenska", "original"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_levels_play_a_game_to_the_emperor(rules, players):
    game = Game(list("ABCD")[:players], rules, seed=players)
    bots = [Bot(level, 1) for level in ("hard", "easy", "medium", "easy")]
    while not game.over:
        game.play(ask(bots[game.state.current], game.view()))
    assert game.state.emperor is not None


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_information_does_not_change_a_move(level):
    """The bot is handed every secret, of the game and of a twin in which they all differ."""
    game, bot, rng = Game(["A", "B"], seed=4), Bot(level, 2), Random(1)
    while game.state.round < 6:
        twin, move = game.view().sample(rng), bot.choose(game.view())
        assert twin.state.decks != game.state.decks
        assert bot.choose(game) == move
        assert bot.choose(View(twin.state.current, twin.state)) == move
        game.play(move)


def test_the_seed_decides_between_moves_that_seem_equal():
    game = position({}, phase="place", drawn=["green"], actions=["plot"])
    for level in LEVELS:
        assert len({Bot(level, seed).choose(game) for seed in range(8)}) > 1


def test_moves_are_the_same_in_another_process():
    code = (
        "from takenoko import Game; from takenoko.bots import Bot, LEVELS\n"
        "game = Game(list('ABCD'), seed=3)\n"
        "while game.state.round < 7:\n"
        "    print(game.play(Bot(LEVELS[game.state.current], 1).choose(game.view())).move)"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    )
    assert first == second


def test_easy_uses_every_action_and_every_kind_of_card():
    actions, decks = set(), set()
    for seed in range(3):
        game, bot = Game(["A", "B"], seed=seed), Bot("easy", seed)
        while not game.over:
            game.play(bot.choose(game.view()))
            actions.update(game.state.actions)
        decks.update(DECK_OF[card] for player in game.state.players for card in player.claimed)
    assert actions == {"plot", "channel", "panda", "gardener", "card"}
    assert decks == {"plot", "gardener", "panda"}


@pytest.mark.parametrize("rules", ["svenska", "original"])
def test_beginner_shows_every_action_and_no_pointless_move(rules):
    for seed in range(4):
        game, bots = Game(["A", "B"], rules, seed), [Bot("easy", seed), Bot("beginner", seed)]
        while not game.over:
            game.play(ask(bots[game.state.current], game.view()))
        own = [played for played in game.history if played.before.current == 1]
        assert len({action for played in own for action in played.after.actions}) == 5
        for played in own:
            before, after = played.before.garden, played.after.garden
            if played.move.verb in ("panda", "gardener", "rain", "storm", "lay"):
                assert after.heights != before.heights, played.move
            if played.move.verb == "end":
                assert all(move.verb != "claim" for move in legal_moves(played.before))


@pytest.mark.parametrize(("below", "level"), list(pairwise(["random", *LEVELS])))
def test_a_level_beats_the_one_below(below, level):
    better, worse = tournament([level, below], games=16).standings
    assert better.wins.low > 0.5
    assert better.points.value > worse.points.high


def test_hard_plays_the_first_move_of_a_best_plan_all_game():
    game, bots = Game(["A", "B"], seed=1), [Bot("hard", 1), Bot("medium", 1)]
    while not game.over:
        state, move = game.view().state, bots[game.state.current].choose(game)
        if state.current == 0:
            planner = Planner(state)
            assert planner.after(step(state, move)).rank > planner.best(state).rank - 1e-6
        game.play(move)


def test_hard_chooses_the_weather_that_meets_a_card():
    plots = {"1,0": "pink/enclosure 2", "0,1": "yellow 0"}
    me = {"hand": ["stalk-pink-enclosure"]}
    game = position(me, plots=plots, phase="choose", weather="choice")
    moves = play_turn(game)
    assert moves[:2] == ["weather rain", "rain 1,0"]
    assert "claim stalk-pink-enclosure" in moves


def test_hard_grows_bamboo_before_the_panda_comes():
    game = position({"hand": ["panda-pink"], "eaten": {"pink": 1}}, plots={"1,0": "pink 0"})
    assert play_turn(game) == ["gardener 1,0", "panda 1,0", "claim panda-pink", "end"]


def test_hard_takes_a_channel_to_finish_a_canal():
    plots = {"1,0": "pink 0", "0,1": "pink 0", "1,1": "pink 0"}
    game = position({"hand": ["triangle-pink"], "channels": 1}, plots=plots)
    assert "claim triangle-pink" in play_turn(game)


@pytest.mark.parametrize(
    ("rivals_cards", "claims"), [(YELLOW[:2], True), (PINK + YELLOW[1:], False)]
)
def test_hard_ends_the_game_only_to_win_it(rivals_cards, claims):
    claimed = [*GREEN[1:], "line-green", "bend-green"]
    me = {"hand": GREEN[:1], "claimed": claimed, "eaten": {"green": 2}}
    players = [{"claimed": rivals_cards}, me]
    game = Game.from_position({"players": players, "current": 1, "actions": ["plot", "card"]})
    assert ("claim panda-green" in play_turn(game)) == claims


def test_hard_draws_from_the_deck_whose_unseen_cards_it_can_meet():
    view = position({"eaten": {"pink": 2}}, {"claimed": GREEN}, actions=["plot"]).view()
    odds = {"panda-yellow": 0.4, "panda-pink": 0.3, "panda-mixed": 0.3}
    assert card_odds(view.state)["panda"] == odds
    assert str(Bot("hard").choose(view)) == "card panda"


def test_the_best_of_a_draw_agrees_with_counting_every_draw():
    values, copies = {"a": 5, "b": -1, "c": 2}, Counter(a=1, b=4, c=2)
    draws = [max(map(values.get, draw)) for draw in combinations(copies.elements(), 3)]
    odds = {piece: draws.count(value) / len(draws) for piece, value in values.items()}
    assert best_odds(values, copies, 3) == pytest.approx(odds)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_copes_with_an_empty_box_and_any_position(level):
    assert play_turn(position({}, stack=[], decks={"plot": [], "panda": []}), level)[-1] == "end"
    game, wild = Game(["A", "B"], seed=9), RandomBot(9)
    while not game.over and len(game.history) < 400:
        game.play(ask(wild if len(game.history) % 10 else Bot(level, 1), game.view()))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Bot("expert"), "easy, medium, hard"),
        (lambda: Bot("easy", seed="x"), "heltal"),
        (lambda: RandomBot(seed="x"), "heltal"),
    ],
)
def test_misuse_is_a_clear_error(make, message):
    with pytest.raises(ValueError, match=message):
        make()
