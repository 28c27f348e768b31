"""What the table does with clicks."""

import asyncio
import json
import random
import threading

import plotly.graph_objects as go
import pytest
from ipywidgets.widgets.widget import _instances
from msgspec import to_builtins
from tables import GARDEN, bot_game, click, click_board, moves, table_on, text, until

import takenoko
from takenoko import Bot, Game
from takenoko.course.progress import store
from takenoko.draw.geometry import centre
from takenoko.draw.sprites import sprites
from takenoko.rules.dealing import conceal, deal_hidden
from takenoko.rules.hexes import POND, Cell

FED = {"hand": ["panda-green"], "eaten": {"green": 2}}
DONE = GARDEN | {"actions": ["panda", "card"]}


def test_one_click_gets_past_the_form():
    table = takenoko.play()
    click(table, "start")
    assert [player.name for player in table.game.state.players] == ["Spelare 1", "Datorn"]
    assert table.game.position()["rules"] == "svenska"
    assert "Slå tärningen" in text(table, "prompt")


def test_the_form_seats_four_and_explains_a_bad_name():
    table = takenoko.play(seed=4)
    table.form.kinds[2].value, table.form.kinds[3].value = "human", "hard"
    table.form.rules.value, table.form.names[0].value = "original", "x" * 101
    click(table, "start")
    assert table.game is None and "100 tecken" in text(table, "log")
    table.form.names[0].value = " Åsa "
    click(table, "start")
    names = ["Åsa", "Dator 1", "Spelare 3", "Dator 2"]
    assert table.game.position() == Game(names, "original", seed=4).position()
    assert {seat: bot.level for seat, bot in table.game.computers.items()} == {1: "easy", 3: "hard"}


def test_ending_with_a_met_card_needs_a_second_button():
    table = table_on(DONE | {"players": [FED, {}]})
    click(table, "end", "end")
    assert moves(table.game) == [] and "kan uppfylla gratis" in text(table, "log")
    click(table, "end-anyway", "end-anyway")
    assert moves(table.game) == ["end"]


def test_the_form_offers_the_rules_that_were_last_chosen():
    table = takenoko.play()
    table.form.rules.value = "original"
    click(table, "start")
    assert takenoko.play().form.rules.value == "original"
    assert takenoko.play(seed=1).form.rules.value == "svenska"


def test_a_chip_goes_only_with_the_plot_that_it_was_picked_for():
    drawn = {"phase": "place", "drawn": ["pink/enclosure", "pink", "yellow"]}
    table = table_on(GARDEN | drawn | {"players": [{"chips": ["fertilizer"]}, {}]})
    table.send_click("pick-chip", chip="fertilizer")
    assert "redan inhägnad" in text(table, "log") and any(s.glows for s in table.scene().spots)
    table.send_click("pick-plot", index=1)
    table.send_click("pick-chip", chip="fertilizer")
    table.send_click("pick-plot", index=2)
    click_board(table, (-1, 0))
    assert moves(table.game) == ["place yellow -1,0"]


def test_the_computers_finished_turn_is_told_in_order_with_its_tiles_ringed():
    table = table_on(GARDEN | {"current": 1})
    for move in ("panda A", "gardener C", "end"):
        table.game.play(move)
    log = text(table, "log")
    assert log.index("Bos tur · drag 1") < log.index("flyttar pandan") < log.index("flyttar träd")
    assert table.scene().rings == [centre(Cell(1, 0)), centre(Cell(0, 1))]
    click(table, "back")
    assert text(table, "log").strip().startswith("Drag 2")


def test_a_click_on_a_position_that_has_changed_is_dropped():
    table = table_on(GARDEN | {"weather": "wind", "players": [FED | {"channels": 1}, {}]})
    old = table.screen.moment
    click(table, "channel")
    table.receive(None, {"do": "move", "move": "claim panda-green", "moment": old}, [])
    assert moves(table.game) == ["channel"]


def test_stepping_back_changes_nothing_and_playing_on_keeps_the_dice_and_decks():
    game = bot_game(3, lambda game: len(game.history) == 40)
    table, played, end = takenoko.play(game), moves(game), game.position()
    table.send_click("jump", number=10)
    click(table, "channel")
    assert game.position() == end and "tidigare drag" in text(table, "log")
    click(table, "play-from-here")
    assert moves(game) == played[:10] and "30 drag är ångrade" in text(table, "log")
    click(table, "regret")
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
    table._keeper.keep = lambda: None
    verbs = set()
    while not table.game.over:
        scene = table.scene()
        assert text(table, "prompt").strip()
        glowing = [spot for spot in scene.spots if spot.glows]
        closed = [name for name, state in scene.controls.items() if state == "closed"]
        before = len(table.game.history)
        if closed and rng.random() < 0.1:
            click(table, rng.choice(closed))
            assert table.viewer.notice and len(table.game.history) == before
        elif glowing:
            table.send_click("board", at=rng.choice(glowing).at)
            assert len(table.game.history) == before + 1
        elif choices := [c for c in table.viewer.tray(table.viewer.state) if not c.closed]:
            table.send_click(**rng.choice(choices).message)
        elif claims := [move for move in table.game.legal_moves() if move.verb == "claim"]:
            click(table, "reveal")
            table.send_click("move", move=str(claims[0]))
        else:
            live = [name for name, state in scene.controls.items() if state != "closed"]
            click(table, rng.choice([name for name in live if name not in ("back", "menu", "tip")]))
        verbs |= {step.move.verb for step in table.game.history[before:]}
    assert verbs >= {"roll", "draw", "place", "panda", "gardener", "channel", "lay", "card", "end"}
    assert "vinner" in text(table, "prompt") or "delar" in text(table, "prompt")


def test_a_scene_is_the_same_whatever_the_watcher_may_not_know():
    history = bot_game(5).history
    for step in history[::3]:
        twin = deal_hidden(conceal(step.after, 0), random.Random(0))
        scenes = []
        for state in (step.after, twin):
            table = takenoko.play(Game.from_state(state), computers={1: Bot()})
            click(table, "panda")
            scenes.append(to_builtins(table.scene()))
            table.close()
        assert scenes[0] == scenes[1]


def test_a_cell_does_not_show_a_computers_hand():
    game = Game.from_position(GARDEN | {"current": 1, "decks": {"panda": ["panda-pink"]}})
    takenoko.play(game, computers={1: Bot()})
    assert repr(game.play("card panda")).startswith("Bo drar ett pandakort.")
    view = game._repr_mimebundle_()["application/vnd.jupyter.widget-view+json"]
    assert "panda-pink" not in json.dumps(to_builtins(_instances[view["model_id"]].scene()))


def test_the_figure_is_valid_plotly_and_is_not_mirrored():
    game = bot_game(1)
    figure = takenoko.play(game).scene().figure
    assert len(go.Figure(figure).data) == len(figure["data"])
    assert {image["source"] for image in figure["layout"]["images"]} <= sprites().keys()
    assert all(i.source.startswith("data:image/svg") for i in game.figure().layout.images)
    (x0, y0), (x1, y1) = centre(POND), centre(Cell(0, 1))
    assert x1 > x0 and y1 < y0


def test_clicks_feed_the_learners_progress():
    table = table_on()
    click(table, "panda")
    click_board(table, (2, -1))
    assert set(store().load().rules) == {"straight-line"}
    click_board(table, (1, 0))
    assert store().load().status("panda-eats") == "seen"


def test_an_error_is_shown_at_the_table(monkeypatch):
    monkeypatch.delenv("TAKENOKO_RAISE")
    table = table_on()
    table.send_click("sheet", seat=9)
    assert "IndexError" in text(table, "log")


def test_a_closed_table_leaves_no_widget_behind():
    table_on().close()
    before = set(_instances)
    table = table_on()
    table.send_click("rule", rule="irrigation")
    table.close()
    assert set(_instances) == before


class Slow:
    def __init__(self):
        self.asked, self.go = threading.Event(), threading.Event()

    def choose(self, view):
        self.asked.set()
        self.go.wait(30)
        return view.legal_moves()[0]


@pytest.mark.parametrize("clicks", [["back"], ["back", "play-from-here"], ["leave"]])
def test_a_thinking_computer_is_cancelled(clicks):
    async def scenario():
        table = table_on(DONE, bot := Slow())
        game, table.pace.value = table.game, "fast"
        click(table, "end")
        await until(bot.asked.is_set)
        click(table, *clicks)
        bot.go.set()
        await asyncio.sleep(0.3)
        assert "roll" not in moves(game)

    asyncio.run(scenario())


def test_at_manual_pace_the_computer_makes_one_move_per_click():
    async def scenario():
        table = table_on(DONE)
        table.pace.value = "manual"
        click(table, "end", "go-on")
        await until(lambda: "go-on" in table.screen.controls)
        await asyncio.sleep(0.2)
        assert moves(table.game) == ["end", "roll"]

    asyncio.run(scenario())


def test_a_broken_bot_is_explained_and_the_game_is_kept():
    class Hasty:
        def choose(self, view):
            return "end"

    async def scenario():
        table = table_on(DONE, Hasty())
        table.pace.value = "fast"
        click(table, "end")
        await until(lambda: table.viewer.notice)
        assert "Hasty" in text(table, "log") and "Slå tärningen först" in text(table, "log")
        assert moves(table.game) == ["end"] and "go-on" in table.screen.controls

    asyncio.run(scenario())


def test_a_tip_is_marked_on_the_board_and_lasts_while_it_is_followed():
    async def scenario():
        alva = {"hand": ["triangle-green"], "channels": 2}
        table = table_on(DONE | {"players": [alva, {}]})
        click(table, "tip")
        await until(lambda: table.screen.marks)
        assert "Tre gröna i triangel" in text(table, "log")
        for left in (2, 1):
            assert len(table.screen.marks) == left
            click(table, "lay")
            table.send_click("board", at=table.screen.marks[0][0])
        assert "Tips för resten av turen" in text(table, "log")
        table.send_click("move", move="claim triangle-green")
        assert table.game.scores == [2, 0]

    asyncio.run(scenario())


def test_the_review_finds_an_unclaimed_card_and_offers_that_turn_again():
    async def scenario():
        table = table_on(DONE | {"players": [FED, {}], "turns_since_claim": 40})
        click(table, "channel", "end", "end-anyway", "review")
        await until(lambda: "Prova turen igen" in text(table, "log"))
        assert "Två gröna skott" in text(table, "log")
        assert "Två handlingar (1 gång)" in text(table, "log")
        assert len(go.Figure(table.screen.figure).data) == 2
        table.send_click("retry", number=0)
        assert not table.game.over and "Du kan uppfylla" in text(table, "prompt")

    asyncio.run(scenario())


def test_a_computers_game_is_never_reviewed():
    table = takenoko.play(bot_game(1), computers={0: Bot(), 1: Bot()})
    assert "review" not in table.scene().controls
    click(table, "review")
    assert table.viewer.job() is None
