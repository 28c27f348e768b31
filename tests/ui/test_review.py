"""The review at the table: a missed turn on the board, with its advice beside it."""

from support.reviews import LAST_TURN, reviewed
from support.tables import bot_game, figure, follow, html, press, send, text
from takenoko import Game
from takenoko.bots.coach import review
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
    assert text(table, "news").startswith("Spelrunda 2 Prova turen igen Du flyttade pandan till")
    assert "streckat" in text(table, "prompt") and "Två gröna skott" in text(table, "hand")
    assert "line-pink" not in html(table) and "Tre rosa i rad" not in html(table)

    send(table, "OnBoard", at=centre(Cell(-1, 0)))
    assert "ett bambuskott" in table.voice.notice.texts[0]
    follow(table, "Prova turen igen")
    assert not table.game.history and "played" not in signs(table)


def test_links_lead_to_each_missed_turn_and_to_the_score_chart():
    game = bot_game(1)
    worst, *others = review(game, 0).missed
    table = reviewed(game)
    assert others and worst.verdict not in text(table, "news")
    for missed in (*others, worst):
        follow(table, "Poängkurvan")
        assert [line["name"] for line in figure(table)["data"]] == ["Alva", "Bo"]
        assert "chart" in table.view.flags and "Prova turen igen" not in text(table, "news")
        follow(table, "Översikt")
        follow(table, f"Visa svaret : Spelrunda {missed.round}")
        assert f"spelrunda {missed.round} " in text(table, "prompt")
        assert all(reason in text(table, "news") for reason in missed.advice.reasons)
    press(table, "close-review")
    assert "Vinnare" in text(table, "hand")


def test_a_game_with_nothing_missed_opens_on_the_score_chart():
    done = LAST_TURN | {"players": [{}, {}], "actions": ["channel", "card"]}
    table = reviewed(Game.from_position(done).after("end"))
    assert "Bra spelat" in text(table, "news") and "chart" in table.view.flags


def test_every_move_on_the_board_can_be_drawn_as_played():
    steps = [step for seed in range(4) for step in bot_game(seed).history if step.move.cells]
    assert {step.move.verb for step in steps} >= {"place", "lay", "chip", "storm", "rain"}
    for step in steps:
        plain, marked = (picture_of(step.before, Overlay(played=m)) for m in (None, step.move))
        assert len(marked.figure["layout"]["shapes"]) > len(plain.figure["layout"]["shapes"])
        assert marked.figure["layout"]["images"][-1]["source"] == "played"
