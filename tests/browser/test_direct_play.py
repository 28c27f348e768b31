"""Motion, dragging, tapping and keys, in app mode."""

import os
import signal
from contextlib import contextmanager

import psutil
import pytest
from playwright.sync_api import expect

from support.tables import GARDEN
from takenoko.rules.hexes import Cell

A, C, D = Cell(1, 0), Cell(0, 1), Cell(2, -1)
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
MOVING = "document.getAnimations().length"


def begin(lab, position=GARDEN):
    lab.show(
        "import takenoko\n"
        f"takenoko.play(takenoko.Game.from_position({position!r}), computers=['easy'])"
    )
    expect(lab.button("end")).to_be_visible()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def figure(lab, name):
    return lab.table.locator(f'[data-figure="{name}"]')


def drag(lab, start, stop):
    lab.page.mouse.move(*start)
    lab.page.mouse.down()
    lab.page.mouse.move(*stop, steps=4)
    lab.page.mouse.up()


@contextmanager
def kernel_stopped(lab):
    (running,) = (kernel["id"] for kernel in lab.server.api("kernels"))
    children = psutil.Process().children(recursive=True)
    (kernel,) = (child for child in children if running in " ".join(child.cmdline()))
    os.kill(kernel.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(kernel.pid, signal.SIGCONT)


def test_a_figure_and_a_plot_are_dragged_into_place(lab):
    begin(lab, GARDEN | {"stack": ["green", "pink", "yellow"]})
    drag(lab, middle(figure(lab, "panda")), lab.point(C))
    expect(lab.table.locator(".tk-pin")).to_contain_text("äter ett gult bambuskott på bricka C")
    lab.press("draw")
    drag(lab, middle(lab.piece("drawn-yellow")), lab.point(Cell(-1, 0)))
    expect(lab.link("Bricka E: gul bricka")).to_be_attached()
    lab.wait_for_move(3)


def test_a_refused_drag_keeps_its_rule_and_selects_nothing(lab):
    position = GARDEN | {"phase": "roll", "dice": ["sun"]}
    lab.run(f"import takenoko\ntakenoko.play(takenoko.Game.from_position({position!r}))")
    lab.press("reveal")

    def drag_panda(cell):
        scene = lab.table.locator(".tk-screen")
        lifted_and_dropped = str(int(scene.get_attribute("data-scene")) + 2)
        drag(lab, middle(figure(lab, "panda")), lab.point(cell))
        expect(scene).to_have_attribute("data-scene", lifted_and_dropped)
        assert lab.page.evaluate("getSelection().toString()") == ""

    drag_panda(C)
    expect(lab.table.locator(".tk-news .tk-refused")).to_contain_text("tärningen")
    lab.press("roll")
    drag_panda(C)
    lab.wait_for_move(2)
    drag_panda(A)
    expect(lab.table.locator(".tk-news .tk-refused")).to_contain_text("redan")


def touch(lab):
    """A function that puts fingers down, moves them or lifts them, each at its place in a list."""
    session = lab.context.new_cdp_session(lab.page)

    def fingers(kind, *points):
        down = [{"id": n, "x": at[0], "y": at[1]} for n, at in enumerate(points) if at]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": down})

    return fingers


def test_a_tap_may_slide_and_a_second_finger_plays_nothing(window):
    begin(lab := window(**PHONE))
    fingers, (x, y) = touch(lab), middle(figure(lab, "panda"))
    with lab.answered():
        fingers("Start", (x, y))
        fingers("Move", (x, y + 17))
        fingers("End")
    expect(lab.button("panda")).to_have_attribute("data-state", "active")
    assert lab.table.locator(".tk-refused:visible").count() == 0
    fingers("Start", (x, y))
    fingers("Move", lab.point(C))
    fingers("Start", lab.point(C), lab.point(A))
    fingers("End", None, lab.point(A))
    expect(lab.table.locator(".tk-dragged")).to_be_attached()
    fingers("End")
    expect(lab.table.locator(".tk-news")).to_contain_text("gult bambuskott på bricka C")
    lab.wait_for_move(1)


def test_a_digit_that_the_tray_does_not_need_is_still_its_buttons(lab):
    begin(lab)
    lab.press("draw")
    lab.table.locator(".tk-prompt").focus()
    lab.page.keyboard.press("8")
    expect(lab.table.locator(".tk-news .tk-plan").first).to_be_visible()


def test_in_forced_colours_the_chosen_action_is_marked(window):
    begin(lab := window(forced_colors="active"))
    lab.press("panda")
    expect(lab.button("panda")).to_have_css("outline-style", "solid")
    expect(lab.button("gardener")).to_have_css("outline-style", "none")


def test_a_chosen_target_answers_while_the_kernel_sleeps_and_python_still_decides(lab):
    begin(lab)
    lab.click(figure(lab, "gardener"))
    with kernel_stopped(lab):
        lab.page.mouse.click(*lab.point(A))
        assert lab.table.locator(".tk-chosen path").count() == 1
        assert lab.table.locator(".tk-ghost").is_visible()
        expect(lab.table.locator(".tk-busy")).to_be_visible()
    lab.wait_for_move(1)
    expect(lab.table.locator(".tk-chosen path, .tk-busy:visible")).to_have_count(0)


def test_the_panda_is_seen_on_its_way_and_a_click_finishes_that_and_counts(lab):
    begin(lab)
    start = middle(figure(lab, "panda"))
    lab.press("panda")
    lab.context.new_cdp_session(lab.page).send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    lab.click_board(A)
    on_its_way = middle(figure(lab, "panda"))
    assert lab.page.evaluate(MOVING) > 0
    lab.press("gardener")
    assert lab.page.evaluate(MOVING) == 0
    assert on_its_way[0] < (start[0] + middle(figure(lab, "panda"))[0]) / 2 + 20
    expect(lab.button("gardener")).to_have_attribute("data-state", "active")


def test_motion_leaves_nothing_behind(lab):
    begin(lab, GARDEN | {"channels": ["1,-1 1,0"], "players": [{"channels": 1}, {}]})
    lab.click_board(A, D)
    lab.page.wait_for_function(f"{MOVING} === 0")
    expect(lab.link("Bricka D: grön bricka, bevattnad, ett bambuskott")).to_be_attached()
    assert lab.table.locator(".tk-ground > *, .tk-flying").count() == 0


def test_with_reduced_motion_an_arrow_and_signs_tell_the_same(window):
    begin(lab := window(reduced_motion="reduce"))
    lab.press("panda")
    lab.click_board(A)
    assert lab.page.evaluate(MOVING) == 0
    expect(lab.table.locator(".shapelayer path")).to_have_count(1)
    expect(lab.table.locator(".tk-art-minus-1")).to_be_visible()
    expect(lab.table.locator(".tk-pin")).to_contain_text("äter ett grönt")


def test_a_first_tap_shows_what_would_happen_and_the_second_does_it(window):
    begin(lab := window(**PHONE))
    with lab.answered():
        figure(lab, "panda").tap()
    for cell, colour in ((A, "grönt"), (C, "gult")):
        lab.page.touchscreen.tap(*lab.point(cell))
        expect(lab.table.locator(".tk-tip")).to_contain_text(f"äter ett {colour}")
    lab.wait_for_move(0)
    lab.page.touchscreen.tap(*lab.point(C))
    expect(lab.table.locator(".tk-pin")).to_contain_text("äter ett gult")


@pytest.mark.parametrize("target", [".tk-board", ".tk-do-channel"])
def test_a_tap_that_skips_a_computers_turn_plays_no_move(window, target):
    begin(lab := window(**PHONE), GARDEN | {"actions": ["panda", "card"]})
    lab.button("end").tap()
    expect(lab.table).to_contain_class("tk-is-watching")
    lab.table.locator(target).tap()
    expect(lab.button("roll")).to_have_attribute("data-state", "next", timeout=4000)
    assert lab.text("news").startswith("Bo ") and lab.table.locator(".tk-notice").count() == 0


def test_quick_clicks_count_unless_they_are_a_double_click(lab):
    begin(lab, GARDEN | {"weather": "wind"})
    x, y = middle(lab.button("card"))
    lab.page.mouse.click(*middle(lab.button("panda")))
    lab.page.mouse.click(x, y)
    expect(lab.button("card")).to_have_attribute("data-state", "active")
    lab.page.wait_for_timeout(350)
    lab.page.mouse.click(x, y, click_count=1)
    lab.page.wait_for_timeout(350)
    lab.page.mouse.down(click_count=2)  # a system that is set to slow double-clicks
    lab.page.mouse.up(click_count=2)
    lab.press("history")
    expect(lab.button("card")).to_have_attribute("data-state", "active")


def test_a_whole_turn_takes_eight_keys(lab):
    alva = {"hand": ["panda-yellow"], "eaten": {"yellow": 1}}
    turn = {"phase": "roll", "dice": ["wind"], "stack": ["green", "pink", "yellow"]}
    begin(lab, GARDEN | turn | {"players": [alva, {}]})
    lab.table.locator(".tk-prompt").focus()
    for key in ("Enter", "3", "c", "Enter", "1", "2", "Enter", "Enter"):
        with lab.answered():
            lab.page.keyboard.press(key)
    expect(lab.table).to_contain_class("tk-is-watching")
    assert "4 p" in lab.text("sheet")
    expect(lab.link("Bricka E: rosa bricka")).to_be_attached()
    expect(lab.button("roll")).to_be_focused()


def test_the_focus_comes_back_from_the_rule_book(lab):
    begin(lab)
    lab.press("channel")
    table = lab.page.locator(".tk").first
    table.locator("summary").focus()
    lab.page.keyboard.press("Enter")
    opener = table.get_by_role("button", name="Öppna regelboken").first
    opener.focus()
    lab.page.keyboard.press("Enter")
    expect(lab.page.locator(".tk-aside .tk-prompt")).to_be_focused()
    lab.page.locator(".tk-way-back").focus()
    lab.page.keyboard.press("Enter")
    expect(opener).to_be_focused()


def test_a_folded_menu_is_shut_when_one_comes_back_from_where_it_led(window):
    lab = window(**PHONE)
    lab.show("import takenoko\ntakenoko.exercises('panda')")
    menu = lab.page.locator(".tk-fold").first
    menu.locator("summary").tap()
    lab.page.locator(".tk-folded").locator(".tk-link").first.tap()
    lab.page.locator(".tk-way-back").tap()
    expect(menu).to_have_js_property("open", False)
    expect(menu.locator("summary")).to_be_focused()
