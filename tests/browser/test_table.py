"""The table in real JupyterLab."""

import json
import zlib

import pytest
from playwright.sync_api import expect

from support.tables import GARDEN
from takenoko import Bot, Game
from takenoko.explain.sentences import card_title
from takenoko.rules.components import CARDS
from takenoko.rules.hexes import Cell
from takenoko.ui.widget.assets import plotly_js


def table_on(position):
    return (
        "import takenoko\n"
        f"game = takenoko.Game.from_position({position!r})\n"
        "takenoko.play(game, computers={1: takenoko.Bot('easy')})"
    )


def moves(lab):
    return json.loads(
        lab.python("import json; print(json.dumps([str(s.move) for s in game.history]))")
    )


@pytest.mark.timeout(900)
def test_a_whole_game_by_clicking_never_shows_the_computers_secrets(lab):
    lab.open("spela.ipynb")
    lab.python("import takenoko.game; takenoko.game.read_seed = lambda _: 987654321")
    lab.run_all()
    lab.wait_for_board()
    lab.press("start")
    lab.press("menu")
    lab.table.get_by_label("Datorns takt").select_option(label="Snabb")
    lab.press("menu")
    tops = {lab.table.bounding_box()["y"]}

    twin = Game(["Spelare 1", "Datorn"], seed=987654321)
    seats = Bot("medium", seed=0), Bot("beginner", seed=1)
    while not twin.over:
        move = seats[twin.state.current].choose(twin.view())
        if twin.state.current == 0:
            lab.wait_for_move(len(twin.history))
            lab.make(move)
            tops.add(lab.table.bounding_box()["y"])
        twin.play(move)
    lab.wait_for_move(len(twin.history))

    (winner,) = twin.winners
    assert f"{twin.state.players[winner].name} vinner" in lab.text("prompt")
    assert f"{max(twin.scores)} p" in lab.text("winner")
    assert len(tops) == 1
    expect(lab.table).to_be_in_viewport(ratio=0.99)  # scrolling stops at a whole pixel
    lab.press("review")
    lab.follow("Poäng och regler")
    expect(lab.table.locator(".scatterlayer .trace")).to_have_count(2)
    expect(lab.table.locator(".legend")).to_contain_text("Datorn")

    for _ in range(12):
        lab.press("back")
    human, computer = twin.state.players
    public = {*human.hand, *human.claimed, *computer.claimed}
    assert set(computer.hand) - public, "the computer must hold a card that could leak"
    traffic = b"".join(lab.frames)
    for card in CARDS:
        title = f">{card_title(card)}<", f"”{card_title(card)}”"
        forms = [
            f'card-{card}\\"',
            f"claim {card}\\",
            *title,
            *(json.dumps(t)[1:-1] for t in title),
        ]
        assert any(form.encode() in traffic for form in forms) == (card in public), card
    assert traffic.count(b"987654321") == 1  # the echo of this test's own line


def test_a_wrong_click_is_answered_with_its_rule(lab):
    lab.run(table_on(GARDEN))
    lab.press("end")
    assert "två handlingar kvar" in lab.text("notice")
    lab.click_board(Cell(2, -1))
    assert "Bricka D är torr" in lab.text("notice")
    lab.click(lab.piece("card-triangle-green"))
    assert "saknas vatten till D" in lab.text("notice")
    lab.press("panda")
    expect(lab.table.locator(".tk-glows")).to_have_count(3)
    lab.page.mouse.move(*lab.point(Cell(0, 1)))
    expect(lab.table.locator(".tk-tip")).to_contain_text("Pandan äter ett gult bambuskott")
    lab.click_board(Cell(2, -1))
    assert "ingen rak linje från startbrickan till bricka D" in lab.text("notice")
    assert moves(lab) == []


def test_a_double_click_is_one_move(lab):
    lab.run(table_on(GARDEN | {"weather": "wind"}))
    with lab.answered():
        lab.button("channel").dblclick()
    with lab.answered():
        lab.page.mouse.dblclick(*lab.point(Cell(1, -1), Cell(1, 0)))
    lab.press("gardener")
    with lab.answered():
        lab.page.mouse.dblclick(*lab.point(Cell(1, 0)))
    assert moves(lab) == ["channel", "lay 1,-1 1,0", "gardener 1,0"]
    expect(lab.table.locator(".tk-notice")).to_have_count(0)


def test_the_game_goes_on_after_a_page_reload(lab):
    lab.run(table_on(GARDEN))
    lab.press("panda")
    lab.click_board(Cell(1, 0))
    lab.command("docmanager:save")
    lab.page.wait_for_timeout(1500)  # JupyterLab saves its workspace after a pause
    lab.page.reload()
    lab.wait_for_board()
    assert "Pandan äter ett grönt" in lab.text("pin")
    lab.press("gardener")
    lab.click_board(Cell(0, 1))
    assert moves(lab) == ["panda 1,0", "gardener 0,1"]


def test_code_shows_its_move_and_a_table_follows_with_plotly_sent_once(lab):
    lab.run(table_on(GARDEN), 'game.play("panda C")', "game")
    result = lab.page.locator(".jp-OutputArea").nth(1)
    expect(result).to_contain_text("ett gult bambuskott på bricka C")
    expect(lab.table.locator(".tk-pin")).to_contain_text("ett gult bambuskott på bricka C")
    expect(lab.page.locator(".tk-board .main-svg:first-child")).to_have_count(3)
    assert len([frame for frame in lab.frames if len(frame) > 200_000]) == 1
    assert lab.page.evaluate("window.Plotly") is None


def test_a_cell_that_is_run_again_lets_its_old_table_go_and_leaves_out_alone(lab):
    lab.run("import takenoko\ntakenoko.play()")
    lab.python("import gc, weakref; parts = [weakref.ref(p) for p in (Out[1].view, Out[1].form)]")
    lab.rerun()
    assert lab.python("gc.collect(); print(*(part() for part in parts), 1 in Out)") == (
        "None None True\n"
    )


def test_the_board_is_drawn_by_the_cut_of_plotly(lab):
    lab.run(table_on(GARDEN))
    (bundle,) = [frame for frame in lab.frames if len(frame) > 200_000]
    sent = zlib.decompressobj(31).decompress(bundle[bundle.index(b"\x1f\x8b\x08") :])
    assert len(json.loads(sent)["plotly.js"]) < len(plotly_js()) / 3
    expect(lab.table.locator(".main-svg .scatterlayer text")).to_have_text(["Start", *"ABCD"])


@pytest.mark.parametrize("size", [(1366, 768), (390, 664)])
def test_clicking_on_after_a_computers_last_move_shows_nobodys_hand(window, size):
    lab = window(viewport=dict(zip(("width", "height"), size, strict=True)))
    hands = [{"name": "Alva"}, {"name": "Dator"}, {"name": "Cim", "hand": ["grove-pink"]}]
    position = GARDEN | {"players": hands, "current": 1, "actions": ["panda"]}
    stepped = "\n_.form.pace.value = 'manual'"
    lab.write(
        table_on(position).replace("\ntakenoko.play", "\n_ = takenoko.play") + stepped + "\n_"
    )
    lab.close_side_bar()
    lab.run_all()
    lab.wait_for_board()
    lab.press("go-on")
    box = lab.button("go-on").bounding_box()
    for _ in range(6):
        lab.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        lab.page.wait_for_timeout(500)
    assert "Lämna över till Cim" in lab.text("prompt")
    assert b"card-grove-pink" not in b"".join(lab.frames)


def test_a_click_does_not_land_on_a_button_that_has_just_taken_anothers_place(lab):
    lab.run(f"import takenoko\ntakenoko.play(takenoko.Game.from_position({GARDEN!r}))")
    lab.press("reveal")
    box = lab.button("hide").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    lab.table.evaluate(
        """(table, [x, y]) => new MutationObserver((_, observer) => {
            observer.disconnect();
            const how = {bubbles: true, detail: 1, clientX: x, clientY: y};
            const again = new MouseEvent("click", how);
            window.landed = document.elementFromPoint(x, y).textContent;
            document.elementFromPoint(x, y).dispatchEvent(again);
        }).observe(table.querySelector(".tk-screen"), {attributeFilter: ["data-scene"]})""",
        spot,
    )
    lab.press("hide")
    lab.python("pass")  # the kernel has now had any click that was sent
    assert lab.page.evaluate("landed") == "Visa mina kort" and "titta bort" in lab.text("hand")


def test_shift_enter_on_a_board_goes_on_to_the_next_cell(lab):
    lab.write(table_on(GARDEN), "print('nästa cell')", "")
    lab.command("notebook:run-cell")
    lab.press("channel")
    lab.page.keyboard.press("Shift+Enter")
    expect(lab.page.locator(".jp-Cell.jp-mod-active")).to_contain_text("print(")
    lab.page.keyboard.press("Shift+Enter")
    expect(lab.page.locator(".jp-OutputArea").nth(1)).to_have_text("nästa cell")
    assert moves(lab) == ["channel"]


def test_several_humans_hand_the_screen_over(lab):
    hands = [{"name": "Alva", "hand": ["line-pink"]}, {"name": "Bo", "hand": ["grove-pink"]}]
    position = GARDEN | {"players": hands, "actions": ["panda", "card"]}
    lab.run(f"import takenoko\ntakenoko.play(takenoko.Game.from_position({position!r}))")
    lab.press("reveal")
    assert "Tre rosa i rad" in lab.text("hand")
    lab.press("end")
    assert "Bos tur" in lab.text("hand")
    lab.press("back")
    assert "Tre rosa i rad" not in lab.table.inner_text()
    assert b"card-grove-pink" not in b"".join(lab.frames)
    lab.press("latest")
    lab.press("reveal")
    assert "Två rosa stjälkar" in lab.text("hand")


def test_names_stay_text(lab):
    name = '<img src=x onerror=alert(1)> Åsa & "Bo"'
    lab.run("import takenoko\ntakenoko.play()")
    lab.table.get_by_label("Namn").first.fill(name)
    lab.press("start")
    lab.press("roll")
    lab.press("history")
    assert name in lab.text("sheets") and name in lab.text("history")
    expect(lab.table.locator("img")).to_have_count(0)
