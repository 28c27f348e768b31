"""What a game leaves behind: the record against each level, and missed turns that come back."""

import asyncio
import json

import pytest

import takenoko
from support.reviews import LAST_TURN, reviewed
from support.tables import bot_game, click_board, follow, make, press, shown, text, until
from takenoko import Game
from takenoko.course.progress import export_progress
from takenoko.course.progress.clock import now
from takenoko.course.progress.levels import Played, Results, results
from takenoko.course.progress.missed_turns import missed_turns, note_missed, note_tried
from takenoko.rules.ending import winners


def missed_a_card():
    return Game.from_position(LAST_TURN | {"seed": 1}).after("panda B", "end")


def test_a_deal_counts_once_as_it_first_ended():
    game = bot_game(1)
    won, last = 0 in winners(game.state), game.history[-1].move
    game.undo()
    table = takenoko.play(game, computers=["easy"])
    assert not results().load().games
    game.play(last)
    game.undo()
    game.play(last)
    press(table, "new-game")
    assert f"lätt {won:d} av 1" in text(table, "latest")
    (first,) = results().load().games.items()
    results().note(lambda _: Results({first[0]: Played(now(), "easy", not won)}))
    assert results().load().against("easy") == [won]


def test_a_game_between_people_or_from_a_position_is_no_result():
    game = bot_game(1)
    last = game.history[-1].move
    game.undo()
    takenoko.play(game)
    game.play(last)
    table = takenoko.play(Game.from_position(LAST_TURN).after("panda B"), computers=["easy"])
    make(table, "end")
    assert game.over and table.game.over and not results().load().games


def record(*games):
    return Results({str(n): Played(now(), *game) for n, game in enumerate(games)})


@pytest.mark.parametrize(
    ("games", "suggested"),
    [
        ([("beginner", True)] * 2, None),
        ([("beginner", True)] * 3, "easy"),
        ([("beginner", True)] * 3 + [("beginner", False)] * 3, None),
        ([("beginner", True)] * 3 + [("easy", False)], None),
        ([("hard", True)] * 5, None),
    ],
)
def test_the_next_level_is_suggested_after_three_wins_in_five(games, suggested):
    assert record(*games).next_level == suggested


def test_the_suggested_level_is_one_click_away():
    results().note(lambda _: record(*[("easy", True)] * 3))
    table = takenoko.play()
    follow(table, "Välj medel")
    press(table, "start")
    assert [bot.level for bot in table.game.computers.values()] == ["medium"]


def solve(room):
    press(room, "panda")
    click_board(room, (1, 0))
    make(room, "claim panda-green")


def test_a_missed_turn_comes_back_on_later_days_until_it_is_solved(wait):
    reviewed(missed_a_card())
    assert "ur dina spel" not in text(takenoko.learn())
    assert b"panda-green" not in export_progress()
    wait(1)
    follow(room := takenoko.learn(), "Dags att repetera en tur ur dina spel")
    assert "Ditt spel, spelrunda 2" in text(room, "heading")
    press(room, "course-solution")
    assert not missed_turns().load().due
    wait(1)
    follow(room := takenoko.learn(lang="en"), "one turn from your games")
    assert "round 2" in text(room, "heading") and "points" in text(room, "prompt")
    solve(room)
    press(room, "course-next")
    assert "map" in text(shown(room), "heading")
    reviewed(missed_a_card())
    wait(1)
    assert not missed_turns().load().due


def test_missed_turns_are_kept_though_the_review_is_never_opened():
    async def finished():
        table = takenoko.play(Game.from_position(LAST_TURN).after("panda B"), computers=["easy"])
        make(table, "end")
        press(table, *["end-anyway"] * ("end-anyway" in table.view.controls))
        await until(lambda: missed_turns().load().turns)
        assert "review" not in table.view.flags

    asyncio.run(finished())


def test_a_replayed_game_may_be_anyones_so_its_turns_are_not_kept():
    async def opened():
        game = missed_a_card()
        game.computers[1] = takenoko.Bot("easy", 0)
        press(table := takenoko.replay(game), "latest", "review")
        await until(lambda: "Lös själv" in text(table, "news"))

    asyncio.run(opened())
    assert not missed_turns().load().turns


def test_the_latest_twenty_are_kept_and_a_solved_one_takes_no_place(wait):
    for number in range(23):
        note_missed(f"{number:02}", {"position": {}}, {})
        if number == 10:
            note_tried("10", solved=True)
    wait(1)
    assert missed_turns().load().due == [f"{n:02}" for n in range(2, 23) if n != 10]


def test_a_spoilt_puzzle_holds_up_no_review(home, wait):
    reviewed(missed_a_card())
    stored = json.loads((home / "missed-turns.json").read_text("utf-8"))
    for turn in stored["turns"].values():
        turn["puzzle"]["position"] = {"plots": {"9,9": "green 1"}}
    (home / "missed-turns.json").write_text(json.dumps(stored))
    wait(1)
    follow(room := takenoko.learn(), "ur dina spel")
    assert "karta" in text(room, "heading") and "ur dina spel" not in text(room)
