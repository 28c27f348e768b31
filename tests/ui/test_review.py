"""The coach at the table: plans for a turn, a verdict on a past move, and the review."""

import asyncio
import re

import pytest

import takenoko
from support.reviews import LAST_TURN, reviewed
from support.tables import bot_game, figure, follow, html, links, make, press, send, text, until
from takenoko import Game
from takenoko.bots.coach import analyse, percent, review
from takenoko.draw.geometry import centre
from takenoko.draw.overlay import Overlay
from takenoko.draw.picture import picture_of
from takenoko.rules.hexes import Cell


def signs(table):
    return {i["source"]: (i["x"], i["y"]) for i in figure(table)["layout"]["images"]}


def test_a_missed_turn_is_shown_with_both_moves_drawn():
    table = reviewed(Game.from_position(LAST_TURN).after("panda B", "end"))
    follow(table, "Visa svaret")
    drawn = signs(table)
    assert "pink-plain-1" in drawn  # not yet eaten
    assert drawn["played"][0] < 0 < drawn["mark-1"][0]
    assert "Prova turen igen Spelrunda 2 Du flyttade" in text(table, "news")
    assert "streckat" in text(table, "prompt") and "Två gröna skott" in text(table, "hand")
    assert "line-pink" not in html(table) and "Tre rosa i rad" not in html(table)

    send(table, "OnBoard", at=centre(Cell(-1, 0)))
    assert "ett bambuskott" in table.voice.notice.texts[0]
    follow(table, "Prova turen igen")
    assert not table.game.history and "played" not in signs(table)


def test_the_review_opens_on_the_curve_and_each_round_and_mark_leads_to_its_turn():
    game = bot_game(1)
    found, table = review(game, 0), reviewed(game)
    assert found.turning and found.missed
    assert text(table, "news").startswith(f"{found.summary} {found.account}")
    assert figure(table)["data"] == found.chart["data"]
    assert all(missed.verdict not in text(table, "news") for missed in found.missed)
    clicks = [click for _, click in links(table, "curve")]
    assert len(clicks) == len({point.round for point in found.curve}) + len(found.turning)
    for click in clicks:
        send(table, **click)
        round_ = game.history[min(click["page"], len(game.history) - 1)].before.round
        assert f"Spelrunda {round_} " in text(table, "news") and "meta" in figure(table)["layout"]
        follow(table, "Kurvan")
    for missed in found.missed:
        follow(table, f"Visa svaret : Spelrunda {missed.round}")
        assert all(reason in text(table, "news") for reason in missed.advice.reasons)
        follow(table, "Kurvan")
    follow(table, "Poäng och regler")
    assert [line["name"] for line in figure(table)["data"]] == ["Alva", "Bo"]
    press(table, "close-review")
    assert "Vinnare" in text(table, "hand") and not html(table, "curve")


@pytest.mark.parametrize(
    ("button", "shown"), [("history", "drag 1 av"), ("back", "början"), ("forward", "drag 2 av")]
)
def test_steps_from_a_turn_of_the_review_start_at_that_turn(button, shown):
    game = Game.from_position(LAST_TURN | {"actions": []}).after("channel", "panda B", "end")
    table = reviewed(game)
    follow(table, "Visa svaret")
    (missed,) = review(game, 0).missed
    press(table, button)
    assert missed.number == 1 and shown in text(table, "prompt")


def test_the_review_says_when_an_opponent_met_ones_goal():
    players = [{"hand": ["triangle-green"]}, {}]
    position = {"plots": {"1,0": "green 1", "0,1": "green 1"}, "players": players}
    game = Game.from_position(
        position | {"actions": ["channel", "card"], "stack": ["green/watershed"], "dice": ["wind"]}
    )
    game = game.after("end", "roll", "draw", "place green/watershed 1,1", "channel", "end", "roll")
    assert "Du fick hjälp att nå målet" in review(game, 0).turning[0].text


def test_a_tip_marks_its_deck_says_why_it_stops_and_does_not_cover_the_history():
    async def advised():
        table = takenoko.play(Game.from_position({"phase": "act"}), computers=["easy"])
        press(table, "tip")
        await until(lambda: "Tips för" in text(table, "news"))
        assert text(table, "prompt").endswith("första handling."), "no figure has anywhere to go"
        assert "Be om ett nytt tips" in text(table, "news")
        press(table, "card")
        (marked,) = re.findall(r'tk-advised.*?aria-label="(\w+)', html(table, "tray"))
        assert f"Dra ett {marked.lower()}" in text(table, "news")
        press(table, "history")
        assert "Tips för" in text(table, "history") and "Tips för" not in text(table, "news")

    asyncio.run(advised())


def test_a_game_with_nothing_missed_is_praised():
    done = LAST_TURN | {"players": [{}, {}], "actions": ["channel", "card"]}
    table = reviewed(Game.from_position(done).after("end"))
    assert "Bra spelat" in text(table, "news") and "chart" in table.view.flags


def test_a_step_back_in_a_finished_game_judges_the_move_and_can_show_a_better_one():
    async def looking_back():
        before = Game.from_position(LAST_TURN)
        table = takenoko.play(before.after("panda B", "end"))
        press(table, "back")
        await until(lambda: "ögonblick" not in text(table, "news"))
        assert " ".join(analyse(before, "panda B").summary.split()) in text(table, "news")
        follow(table, "Visa bättre plan")
        assert signs(table)["played"][0] < 0 < signs(table)["mark-1"][0]
        assert "Tre rosa i rad" not in html(table)
        follow(table, "Visa draget")
        assert "played" not in signs(table)

    asyncio.run(looking_back())


def test_no_move_is_judged_before_the_game_is_over_and_never_a_computers():
    game = Game.from_position(
        {key: LAST_TURN[key] for key in ("plots", "players", "actions")}
    ).after("panda B", "end")
    over = Game.from_position(LAST_TURN).after("panda B", "end")
    for table in takenoko.play(game), takenoko.play(over, computers={0: "easy"}):
        press(table, "back")
        send(table, "ShowBetter")
        assert table.job() is None and "Hur bra" not in text(table)
        assert "Två gröna skott" not in html(table)


def test_a_tip_shows_its_plans_one_at_a_time_and_keeps_to_the_one_that_is_begun():
    async def advised():
        game = bot_game(2, lambda g: (g.state.round, g.state.phase) == (7, "act"))
        plans, table = game.analyse().plans, takenoko.play(game, computers=["easy"])
        press(table, "tip")
        await until(lambda: "Tips för" in text(table, "news"))
        drawn = []
        for plan in (*plans, plans[0]):
            assert all(said in text(table, "news") for said in (plan.purpose, *plan.reasons))
            assert f"{percent(plan.chance)} %" in text(table, "news")
            drawn.append(figure(table))
            follow(table, "Nästa plan")
        assert len(plans) == 3 and drawn[0] == drawn[3] != drawn[1]
        make(table, plans[1].moves[0])
        assert plans[1].reasons[-1] in text(table, "news") and "Nästa plan" not in text(table)

    asyncio.run(advised())


def test_every_move_on_the_board_can_be_drawn_as_played():
    steps = [step for seed in range(4) for step in bot_game(seed).history if step.move.cells]
    assert {step.move.verb for step in steps} >= {"place", "lay", "chip", "storm", "rain"}
    for step in steps:
        plain, marked = (picture_of(step.before, Overlay(played=m)) for m in (None, step.move))
        assert len(marked.figure["layout"]["shapes"]) > len(plain.figure["layout"]["shapes"])
        assert marked.figure["layout"]["images"][-1]["source"] == "played"
