"""What the board shows of a move: motion, signs that stay, and a reason on its tile."""

import asyncio
import json

import pytest

import takenoko
from support.playing import every_table, random_games
from support.tables import (
    GARDEN,
    click_board,
    html,
    make,
    marks,
    moves,
    press,
    send,
    signs,
    spots,
    table_on,
    text,
    until,
)
from takenoko.draw.geometry import centre
from takenoko.draw.motion import motion_of
from takenoko.draw.overlay import overlay_of
from takenoko.draw.sprites import sprites
from takenoko.rules.hexes import POND, Cell

A, B, D = Cell(1, 0), Cell(1, -1), Cell(2, -1)
DONE = GARDEN | {"actions": ["panda", "card"]}


def motion(host):
    return json.loads(host.view.motion)["effects"]


def kinds(host):
    return [effect["kind"] for effect in motion(host)]


def pin(host):
    return host.view.overlay["pin"]


def test_the_panda_walks_and_then_the_section_flies_to_the_sheet():
    make(table := table_on(), "panda A")
    walk, _, flight = motion(table)
    assert (walk["sprite"], walk["path"]) == ("panda", [[0, 0], list(centre(A))])
    assert (flight["sprite"], flight["seat"]) == ("section-green", 0)
    assert flight["start"] >= walk["start"] + walk["ms"]
    assert pin(table)["at"] == centre(A) and "äter ett grönt" in pin(table)["text"]
    assert "minus-1" in signs(table)


def test_water_runs_from_the_pond_along_the_channels_before_the_first_shoot():
    table = table_on(GARDEN | {"channels": ["1,-1 1,0"], "players": [{"channels": 1}, {}]})
    make(table, "lay A D")
    assert kinds(table) == ["flow", "cover", "sprout"]
    flow, dry, sprout = motion(table)
    assert flow["path"] == [[0, 0], [0.87, 0.5], [1.73, 1.0], [2.6, 0.5]]
    assert flow["start"] + flow["ms"] <= dry["start"] < sprout["start"]
    assert pin(table)["at"] == centre(D) and "bevattnad" in pin(table)["text"]


@pytest.mark.parametrize(
    ("plot", "move", "sign", "why"),
    [
        ("green 4", "gardener A", "no-growth", "redan är fyra"),
        ("green/enclosure 2", "panda A", "no-meal", "inhägnad"),
        ("green 0", "panda A", "no-meal", "inte finns någon bambu"),
        ("green 1", "gardener B", "no-water", "inte är bevattnad"),
    ],
)
def test_a_plot_shows_why_nothing_happened(plot, move, sign, why):
    make(table := table_on({"plots": {"1,0": plot, "2,0": "pink 0"}}), move)
    assert kinds(table) == ["walk", "shake"] and sign in signs(table) and why in pin(table)["text"]


def test_a_refused_walk_stops_at_the_gap_or_the_bend_each_time_that_it_is_tried():
    plots = {"1,0": "green 1", "1,1": "pink 0", "0,2": "pink 0"}
    make(table := table_on({"plots": plots}), "panda C")
    ((_, (x, y)),) = (effect["path"] for effect in motion(table))
    assert kinds(table) == ["bump"] and 0 < x < centre(Cell(0, 1))[0] and y < 0
    make(table, "panda B")
    first = table.view.motion
    assert motion(table)[0]["path"][1] == list(centre(A)) and pin(table)["refused"]
    make(table, "panda B")
    assert table.view.motion != first and "cross" in signs(table)


def test_a_click_that_is_no_move_plays_nothing_again():
    make(table := table_on(), "panda A")
    played = table.view.motion
    press(table, "gardener", "cancel", "history")
    click_board(table, D)
    assert table.view.motion == played and "torr" in pin(table)["text"]


def test_a_claim_lights_its_pattern_and_is_counted_up():
    channels = {"channels": ["1,-1 1,0", "1,0 2,-1"]}
    make(table := table_on(GARDEN | channels), "claim triangle-green")
    *glows, card, count = motion(table)
    assert {tuple(glow["path"][0]) for glow in glows} == set(map(centre, (A, B, D)))
    assert (card["sprite"], count["number"]) == ("card-triangle-green", 2)


def test_a_solved_exercise_gets_its_stars():
    room = takenoko.exercise(GARDEN, goal={"eaten": {"green": 1}})
    make(room, "panda A")
    assert (motion(room)[-1]["sprite"], motion(room)[-1]["number"]) == ("star", 3)


@every_table
def test_every_move_of_a_game_has_motion_that_can_be_drawn_and_shows_no_secret(rules, players):
    seen = set()
    for step in random_games(rules, players)[0].history:
        for effect in motion_of([step], overlay_of([step], step.events)):
            seen.add(effect.kind)
            assert effect.sprite in sprites() or effect.kind in ("flow", "count")
            assert step.move.verb == "claim" or not effect.sprite.startswith(("card-", "drawn-"))
    assert seen >= {"roll", "walk", "flow", "sprout", "shake", "fly", "count", "cheer"}


def test_a_computers_turn_stays_as_numbered_arrows_and_one_sentence():
    table = table_on(GARDEN | {"current": 1, "weather": "sun"})
    for move in ("panda A", "card plot", "gardener C", "end"):
        table.game.play(move)
    said = "Bo fick sol, flyttade pandan till bricka A (1), drog ett brickkort och flyttade"
    assert text(table, "news").startswith(f"{said} trädgårdsmästaren till bricka C (2). Mer")
    assert list(marks(table)) == ["mark-1", "mark-2"]
    make(table, "roll")
    assert marks(table) == {}


def test_the_history_is_folded_away_and_has_no_filler():
    table = table_on(GARDEN | {"dice": ["wind"] * 3})
    for move in ("channel", "card plot", "end", "roll", "channel", "channel", "end"):
        table.game.play(move)
    assert html(table, "history") == ""
    press(table, "history")
    newest, *_ = text(table, "history").split("Drag ")[1:]
    assert newest.startswith("6 · Bo") and "andra handling" not in newest


def test_hurrying_a_computer_ends_its_turn_and_no_later_one():
    async def scenario():
        table = table_on(DONE)
        table.form.pace.value = "slow"
        press(table, "end")
        assert "watching" in table.view.flags
        send(table, "Hurry")
        async with asyncio.timeout(3):  # one move takes longer than this at the slow pace
            await until(lambda: "watching" not in table.view.flags)
        send(table, "Hurry")
        assert moves(table.game)[-1] == "end" and table.game.state.phase == "roll"
        while table.game.state.current == 0:
            table.game.play(table.game.legal_moves()[-1])
        assert table.job().pause == 3.5

    asyncio.run(scenario())


def test_a_figure_is_taken_hold_of_with_no_button_first():
    table = table_on()
    assert table.view.overlay["grips"] == ["panda", "gardener"]
    for _ in range(2):
        send(table, "Grip", figure="gardener", dragged=True)
    assert table.view.overlay["grips"] == ["gardener"]
    click_board(table, A)
    send(table, "Grip", figure="gardener")
    assert moves(table.game) == ["gardener 1,0"] and "redan" in text(table, "news")


def test_in_a_storm_the_panda_is_dragged_at_no_action():
    table = table_on(GARDEN | {"phase": "weather", "weather": "storm", "panda": "1,0"})
    send(table, "Grip", figure="panda", dragged=True)
    click_board(table, POND)
    assert moves(table.game) == ["storm 0,0"]


def test_a_kept_channel_is_laid_on_its_edge_with_no_button_first():
    assert not any("click" in spot for spot in spots(table_on()))
    table = table_on(GARDEN | {"players": [{"channels": 1}, {}]})
    (edge,) = (spot for spot in spots(table) if spot["label"] == "Kanten mellan A och B.")
    send(table, **edge["click"])
    assert moves(table.game) == ["lay 1,-1 1,0"]


def test_looking_back_shows_nobodys_hand():
    table = takenoko.play(takenoko.Game.from_position(GARDEN | {"actions": ["panda", "card"]}))
    table.game.play("end")
    press(table, "back", "reveal", "latest")
    assert "titta bort" in text(table, "hand")


def test_the_menu_undoes_a_humans_move_and_the_computers_after_it():
    table = table_on(GARDEN | {"actions": ["panda"]})
    press(table, "menu", "undo")
    assert "inget drag att ångra" in text(table, "news")
    for move in ("channel", "end", "roll"):
        table.game.play(move)
    press(table, "menu", "undo")
    assert moves(table.game) == ["channel"]


def test_a_tip_picks_up_the_plot_that_it_advises():
    async def scenario():
        plots = {"1,0": "pink 1", "0,1": "pink 1"}
        hand, stack = ["triangle-pink"], ["green", "yellow", "pink/watershed"]
        position = {"plots": plots, "players": [{"hand": hand}, {}], "stack": stack}
        table = table_on(position | {"phase": "act"})
        press(table, "draw", "tip")
        await until(lambda: "Tips för" in text(table, "news"))
        click_board(table, Cell(1, 1))
        assert "kan uppfylla" in text(table, "prompt")

    asyncio.run(scenario())
