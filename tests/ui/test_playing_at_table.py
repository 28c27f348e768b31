"""What the table does with clicks."""

import asyncio
import random
import re
import threading
from math import dist

import plotly.graph_objects as go
import pytest
from ipywidgets.widgets.widget import _instances

import takenoko
from support.tables import (
    GARDEN,
    bot_game,
    click_board,
    figure,
    follow,
    html,
    links,
    make,
    marks,
    moves,
    press,
    send,
    spots,
    table_on,
    text,
    until,
)
from takenoko import Bot, Game
from takenoko.bots.coach import advise
from takenoko.course.progress import store
from takenoko.draw.geometry import centre
from takenoko.draw.sprites import sprites
from takenoko.rules.dealing import conceal, deal_hidden
from takenoko.rules.hexes import POND, Cell

FED = {"hand": ["panda-green"], "eaten": {"green": 2}}
DONE = GARDEN | {"actions": ["panda", "card"]}


def test_one_click_gets_past_the_form():
    table = takenoko.play()
    press(table, "start")
    assert [player.name for player in table.game.state.players] == ["Spelare 1", "Datorn"]
    assert table.game.position()["rules"] == "svenska"
    assert "Slå tärningen" in text(table, "prompt")


def test_the_form_seats_four_and_explains_a_bad_name():
    table = takenoko.play(seed=4)
    table.form.kinds[2].value, table.form.kinds[3].value = "human", "hard"
    table.form.rules.value, table.form.names[0].value = "original", "x" * 101
    press(table, "start")
    assert table.game is None and "100 tecken" in text(table, "news")
    table.form.names[0].value = " Åsa "
    press(table, "start")
    names = ["Åsa", "Dator 1", "Spelare 3", "Dator 2"]
    assert table.game.position() == Game(names, "original", seed=4).position()
    assert {seat: bot.level for seat, bot in table.game.computers.items()} == {
        1: "beginner",
        3: "hard",
    }


def test_ending_with_a_met_card_needs_a_second_button():
    table = table_on(DONE | {"players": [FED, {}]})
    press(table, "end", "end")
    assert moves(table.game) == [] and "kan uppfylla gratis" in text(table, "news")
    press(table, "end-anyway")
    table.buttons.made["end-anyway"].click()
    assert moves(table.game) == ["end"]


def test_a_chip_goes_only_with_the_plot_that_it_was_picked_for():
    drawn = {"phase": "place", "drawn": ["pink/enclosure", "pink", "yellow"]}
    table = table_on(GARDEN | drawn | {"players": [{"chips": ["fertilizer"]}, {}]})
    follow(table, "Gödsel")
    assert "redan inhägnad" in text(table, "news") and any("glows" in s for s in spots(table))
    follow(table, "drawn-pink2")
    follow(table, "Gödsel")
    follow(table, "Gul")
    click_board(table, (-1, 0))
    assert moves(table.game) == ["place yellow -1,0"]


def test_a_click_on_a_position_that_has_changed_is_dropped():
    table = table_on(GARDEN | {"weather": "wind", "players": [FED | {"channels": 1}, {}]})
    old = table.view.moment
    press(table, "channel")
    send(table, "Play", move="claim panda-green", moment=old)
    assert moves(table.game) == ["channel"]


def test_stepping_back_changes_nothing_and_playing_on_keeps_the_dice_and_decks():
    game = bot_game(3, lambda game: len(game.history) == 40)
    table, played, end = takenoko.play(game), moves(game), game.position()
    send(table, "Jump", number=10)
    press(table, "channel")
    assert game.position() == end and "tidigare drag" in text(table, "news")
    press(table, "play-from-here")
    assert moves(game) == played[:10] and "30 drag är ångrade" in text(table, "news")
    press(table, "regret")
    assert moves(game) == played
    game.undo(30)
    for move in played[10:]:
        game.play(move)
    assert game.position() == end


@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_clicks_are_all_answered_and_reach_the_end(players):
    rng = random.Random(players)
    rules = "original" if players % 2 else "svenska"
    table = takenoko.play(bot_game(players, lambda game: game.state.round > 6, players, rules))
    verbs = set()
    while not table.game.over:
        assert text(table, "prompt")
        controls, before = table.view.controls, len(table.game.history)
        glowing = [spot for spot in spots(table) if "glows" in spot]
        closed = [name for name, state in controls.items() if state == "closed"]
        pieces = [(words, sent) for words, sent in links(table, "tray")]
        if closed and rng.random() < 0.1:
            press(table, rng.choice(closed))
            assert "tk-notice" in html(table, "news") and len(table.game.history) == before
        elif glowing:
            send(table, "OnBoard", at=rng.choice(glowing)["at"])
            assert len(table.game.history) == before + 1
        elif choices := [sent for words, sent in pieces if "tk-closed" not in words]:
            send(table, **rng.choice(choices))
        elif "tk-met" in html(table, "hand"):
            follow(table, "tk-met")
        else:
            live = [name for name, state in controls.items() if state != "closed"]
            aside = ("back", "menu", "tip", "hide", "history", "ask")
            press(table, rng.choice([name for name in live if name not in aside]))
        verbs |= {step.move.verb for step in table.game.history[before:]}
    assert verbs >= {"roll", "draw", "place", "panda", "gardener", "channel", "lay", "card", "end"}
    assert "vinner" in text(table, "prompt") or "delar" in text(table, "prompt")


def test_a_scene_is_the_same_whatever_the_watcher_may_not_know():
    history = bot_game(5).history
    for step in history[::7]:
        twin = deal_hidden(conceal(step.after, 0), random.Random(0))
        scenes = []
        for state in (step.after, twin):
            table = takenoko.play(Game.from_state(state), computers={1: Bot()})
            press(table, "back" if table.game.over else "panda")
            sent = table.view.get_state()
            scenes.append({k: v for k, v in sent.items() if k != "layout" and "copy" not in k})
            table.close()
        assert scenes[0] == scenes[1]


def test_the_figure_is_valid_plotly_and_is_not_mirrored():
    game = bot_game(1)
    drawn = figure(takenoko.play(game))
    assert len(go.Figure(drawn).data) == len(drawn["data"])
    assert {image["source"] for image in drawn["layout"]["images"]} <= sprites().keys()
    assert all(i.source.startswith("data:image/svg") for i in game.figure().layout.images)
    (x0, y0), (x1, y1) = centre(POND), centre(Cell(0, 1))
    assert x1 > x0 and y1 < y0


def test_clicks_feed_the_learners_progress():
    table = table_on()
    press(table, "panda")
    click_board(table, (2, -1))
    assert set(store().load().rules) == {"straight-line"}
    click_board(table, (1, 0))
    assert store().load().status("panda-eats") == "seen"


def test_an_error_is_shown_at_the_table(monkeypatch):
    monkeypatch.delenv("TAKENOKO_RAISE")
    table = table_on()
    send(table, "OnSheet", seat=9)
    assert "IndexError" in text(table, "news")


def test_a_closed_table_leaves_no_widget_behind():
    table_on().close()
    before = set(_instances)
    table = table_on()
    send(table, "OpenRule", rule="irrigation")
    table.close()
    assert set(_instances) == before


class Slow:
    def __init__(self):
        self.asked, self.go = threading.Event(), threading.Event()

    def choose(self, view):
        self.asked.set()
        self.go.wait(30)
        return view.legal_moves()[0]


@pytest.mark.parametrize("clicks", [["back"], ["back", "play-from-here"], ["menu", "leave"]])
def test_a_thinking_computer_is_cancelled(clicks):
    async def scenario():
        table = table_on(DONE, bot := Slow())
        game, table.form.pace.value = table.game, "fast"
        press(table, "end")
        await until(bot.asked.is_set)
        press(table, *clicks)
        bot.go.set()
        await asyncio.sleep(0.3)
        assert "roll" not in moves(game)

    asyncio.run(scenario())


def test_at_manual_pace_the_computer_makes_one_move_per_click():
    async def scenario():
        table = table_on(DONE)
        table.form.pace.value = "manual"
        press(table, "end", "go-on")
        await until(lambda: len(table.game.history) > 1)
        await asyncio.sleep(0.2)
        assert moves(table.game) == ["end", "roll"]

    asyncio.run(scenario())


def test_a_broken_bot_is_explained_and_the_game_is_kept():
    class Hasty:
        def choose(self, view):
            return "end"

    async def scenario():
        table = table_on(DONE, Hasty())
        table.form.pace.value = "fast"
        press(table, "end")
        await until(lambda: table.voice.notice)
        assert "Hasty" in text(table, "news") and "Slå tärningen först" in text(table, "news")
        assert moves(table.game) == ["end"] and "go-on" in table.view.controls

    asyncio.run(scenario())


def test_a_tip_is_marked_on_the_board_and_lasts_while_it_is_followed():
    async def scenario():
        alva = {"hand": ["triangle-green"], "channels": 2}
        table = table_on(DONE | {"players": [alva, {}]})
        press(table, "tip")
        await until(lambda: marks(table))
        assert "Tre gröna i triangel" in text(table, "news")
        for left in (2, 1):
            assert len(marks(table)) == left
            press(table, "lay")
            send(table, "OnBoard", at=marks(table)["mark-1"])
        assert "Tips för resten av turen" in text(table, "news")
        make(table, "claim triangle-green")
        assert table.game.scores == [2, 0]

    asyncio.run(scenario())


def test_the_review_finds_an_unclaimed_card_and_offers_that_turn_again():
    async def scenario():
        table = table_on(DONE | {"players": [FED, {}], "turns_since_claim": 40})
        press(table, "channel", "end", "end-anyway", "review")
        await until(lambda: "Visa svaret" in text(table, "news"))
        follow(table, "Visa svaret")
        assert "Två gröna skott" in text(table, "news")
        follow(table, "Kurvan")
        follow(table, "Poäng och regler")
        assert "Två handlingar (1 gång)" in text(table, "news")
        assert len(go.Figure(figure(table)).data) == 2
        follow(table, "Kurvan")
        follow(table, "Visa svaret")
        follow(table, "Prova turen igen")
        assert not table.game.over and "Du kan uppfylla" in text(table, "prompt")

    asyncio.run(scenario())


def test_a_computers_game_is_never_reviewed():
    table = takenoko.play(bot_game(1), computers={0: Bot(), 1: Bot()})
    assert "review" not in table.view.controls
    send(table, "ReviewSeat", seat=0)
    assert table.job() is None and "review" not in table.view.flags


def test_a_tip_outlasts_a_placed_plot_and_a_stray_click_and_leaves_the_sites_number_in_sight():
    async def scenario():
        drawn = {"phase": "place", "drawn": ["green", "pink", "yellow"], "actions": ["plot"]}
        table = table_on(GARDEN | drawn)
        press(table, "tip")
        await until(lambda: marks(table))
        x, y = marks(table)["mark-1"]
        site = min((s["at"] for s in spots(table) if "glows" in s), key=lambda at: dist(at, (x, y)))
        assert 0.6 < dist(site, (x, y)) < 0.8
        follow(table, "sheet1")
        assert "Bos spelark" in text(table, "news") and "Tips för resten" in text(table, "news")
        make(table, advise(table.game.view()).steps[0].move)
        assert moves(table.game)[0].startswith("place") and "Tips för resten" in text(table, "news")
        planned = advise(table.game.view()).steps[0].move
        make(table, next(m for m in table.game.legal_moves() if m.verb != planned.verb))
        assert "Tips för resten" not in text(table, "news")

    asyncio.run(scenario())


def test_a_hand_can_be_hidden_again_and_its_button_has_a_place_of_its_own():
    hands = [{"name": "Alva", "hand": ["line-pink"]}, {"name": "Bo"}, {"name": "Cim"}]
    table = takenoko.play(Game.from_position(DONE | {"players": hands}), computers=["easy"])
    press(table, "reveal")
    assert "Tre rosa i rad" in text(table, "hand")
    press(table, "hide")
    assert "Tre rosa i rad" not in text(table)
    beside = [button.description for button in table.buttons.boxes["cover"].children]
    assert beside == ["Visa mina kort", "Dölj mina kort"]


def test_a_last_turn_is_said_in_the_instruction_from_its_first_move_to_its_last():
    table = table_on(GARDEN | {"emperor": 0, "phase": "roll", "dice": ["rain", "sun"]})
    for move in ("roll", "skip", "channel", "panda A", "end"):
        assert "Din sista tur!" in text(table, "prompt")
        make(table, move)
    assert "Bos sista tur!" in text(table, "prompt")
    assert "sista" not in text(table_on(), "prompt")


@pytest.mark.parametrize(
    ("position", "risk"),
    [
        ({"players": [FED, {}]}, ""),
        ({"players": [FED, {}], "emperor": 1}, "Det här är din sista tur"),
        ({"players": [{"hand": ["stalk-pink-plain"]}, {}], "plots": {"1,0": "pink 4"}}, "Om du"),
    ],
)
def test_the_reminder_of_a_met_card_names_only_a_risk_that_there_is(position, risk):
    press(table := table_on(DONE | position), "end")
    said = re.search("gratis nu[.] ?([^<]*)<", html(table, "news"))[1]
    assert said.startswith(risk) and bool(said) == bool(risk)


def test_a_bots_own_traceback_is_shown_at_the_table():
    def helper():
        return 1 / 0

    class Broken:
        def choose(self, view):
            return helper()

    async def scenario():
        table = table_on(DONE, Broken())
        table.form.pace.value = "fast"
        press(table, "end")
        await until(lambda: "<pre" in html(table, "news"))
        trace = html(table, "news").split("<pre")[1].split("</pre>")[0]
        assert "return helper()" in trace and "return 1 / 0" in trace and "asking.py" not in trace

    asyncio.run(scenario())


def test_namesakes_are_told_apart():
    table = takenoko.play(Game.from_position(DONE | {"players": [{"name": "Bo"}] * 2}))
    press(table, "reveal", "end")
    assert "Bo 1" in text(table, "sheets") and "Lämna över till Bo 2" in text(table, "prompt")


@pytest.mark.parametrize(
    ("arguments", "keywords", "players", "computers"),
    [
        ([], {"computers": ["easy"]}, 2, {1: "easy"}),
        ([], {"computers": "Svår"}, 2, {1: "hard"}),
        ([], {"computers": {2: "medium"}}, 3, {2: "medium"}),
        ([], {"computers": ["hard", None]}, 2, {0: "hard"}),
        ([3], {"computers": ["easy", Bot("hard")]}, 3, {1: "easy", 2: "hard"}),
        ([["Alva", "Bo"]], {}, 2, {}),
    ],
)
def test_natural_ways_to_ask_for_a_table(arguments, keywords, players, computers):
    game = takenoko.play(*arguments, **keywords, rules="original").game
    assert (len(game.state.players), game.state.rules.name) == (players, "original")
    assert {seat: bot.level for seat, bot in game.computers.items()} == computers


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"computers": {1: "easy", 5: "easy"}}, "0\N{EN DASH}1"),
        ({"computers": {0: "easy", 1: "lagom"}}, "lagom"),
        ({"computers": ["easy"] * 3}, "bara 2 spelare"),
        ({"rules": "original"}, "redan andra regler"),
        ({"computer": "easy"}, "Menade du .computers."),
    ],
)
def test_a_slip_in_asking_for_a_table_is_named_and_seats_nobody(keywords, cause):
    game = Game(["Alva", "Bo"])
    with pytest.raises((ValueError, TypeError), match=cause):
        takenoko.play(game, **keywords)
    assert game.computers == {}
