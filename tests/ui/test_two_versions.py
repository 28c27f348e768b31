"""What cannot be merged is set aside and offered, whichever side wrote last."""

import pytest

import takenoko
from support.night_learner import night_of
from support.school import seated
from support.tables import click_board, follow, links, press, send, text
from takenoko import Game
from takenoko.rules.hexes import Cell
from takenoko.storage.folder import Folder, device

A, B, C = Cell(1, 0), Cell(1, -1), Cell(0, 1)


def build(box, *cells):
    send(box, "PickTool", kind="plot", piece="green")
    for cell in cells:
        click_board(box, cell)
    return box


def plots(box):
    return len(box.position().get("plots", ()))


def read_on(room, pages):
    press(room, *["course-next"] * pages)
    return room


def test_a_second_tab_sets_a_game_night_aside_and_either_can_be_gone_on_with():
    one, other = takenoko.game_night("svenska"), takenoko.game_night("svenska")
    read_on(one, 3)
    read_on(other, 1)
    later = takenoko.game_night()
    assert len(night_of(later).deeds) == 1
    for deeds in (3, 1, 3):
        follow(later, "Byt till")
        assert len(night_of(later).deeds) == deeds


def test_a_class_with_other_rules_leaves_a_begun_game_night():
    page = seated(takenoko.pupil(rules="svenska"))
    read_on(takenoko.game_night("original"), 3)
    follow(page, "Spelkväll")
    read_on(page, 1)
    follow(later := takenoko.game_night(), "Byt till")
    assert (night_of(later).rules, len(night_of(later).deeds)) == ("original", 3)


def test_two_sandboxes_that_take_turns_leave_one_other_version():
    one, other = takenoko.sandbox(), takenoko.sandbox()
    for box, cell in zip([one, other] * 3, (A, B, B, A, C), strict=False):
        build(box, cell)
    later = takenoko.sandbox()
    assert plots(later) == 3 and sum("Byt till" in label for label, _ in links(later)) == 1
    follow(later, "Byt till")
    assert plots(later) == 2


def test_building_on_a_given_position_leaves_what_was_built_on_it_last_time():
    build(takenoko.sandbox({"seed": 1}), A, B)
    follow(later := build(takenoko.sandbox({"seed": 1}), C), "Byt till")
    assert plots(later) == 2


@pytest.mark.parametrize(("label", "returns"), [("Fortsätt här", True), ("Släng", False)])
def test_the_other_version_can_wait_or_be_discarded(label, returns):
    one, other = takenoko.sandbox(), takenoko.sandbox()
    build(one, A, B)
    build(other, C)
    follow(other, label)
    assert plots(other) == 1 and not text(other, "kept")
    assert bool(text(takenoko.sandbox(), "kept")) == returns


def test_what_could_not_be_written_is_written_when_it_can_be_and_spares_the_other(monkeypatch):
    def full(*_):
        raise OSError(28, "")

    one = takenoko.sandbox()
    with monkeypatch.context() as disk:
        disk.setattr(Folder, "write", full)
        assert "går inte att spara" in text(build(one, A), "kept")
    build(takenoko.sandbox(), C)
    assert "annan version" in text(build(one, B), "kept") and plots(takenoko.sandbox()) == 2


def test_a_draft_of_the_released_version_opens():
    position = {"plots": {"1,0": "pink 2"}}
    device().write("sandbox/latest.json", Game.from_position(position).to_bytes())
    assert takenoko.sandbox().position() == position
