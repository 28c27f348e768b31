"""The language switch in real JupyterLab."""

from playwright.sync_api import expect

from support.languages import swedish
from support.tables import GARDEN
from takenoko.rules.hexes import Cell


def test_the_menu_switches_a_game_in_progress_to_english(lab):
    lab.run(
        "import takenoko\n"
        f"game = takenoko.Game.from_position({GARDEN!r})\n"
        "takenoko.play(game, computers={1: takenoko.Bot('easy')})"
    )
    lab.press("panda")
    lab.click_board(Cell(1, 0))
    lab.press("menu")
    assert "pandan" in swedish(lab.table.inner_text())

    lab.table.get_by_label("Språk").select_option(label="English")
    expect(lab.table.locator(".tk-news")).to_contain_text("You move the panda")
    expect(lab.button("end")).to_have_text("End turn")
    expect(lab.table.get_by_label("Language")).to_have_value("English")
    assert swedish(lab.table.inner_text()) == set()

    lab.press("menu")
    lab.press("panda")
    expect(lab.table.locator(".tk-news")).to_contain_text("You have already moved the panda")
