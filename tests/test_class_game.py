"""The lesson plan's promise that a class shares one game."""

from pathlib import Path

import nbformat
from tables import press

PLAN = Path(__file__).parents[1] / "notebooks" / "larare.ipynb"


def test_the_lesson_plan_deals_every_pupil_the_same_game():
    (cell,) = [cell for cell in nbformat.read(PLAN, 4).cells if cell.cell_type == "code"]
    imports, call = cell.source.rsplit("\n", 1)
    deals = set()
    for name in ("Alva", "Bo"):
        exec(imports, scope := {})
        table = eval(call, scope)
        table.form.names[0].value = name
        press(table, "start")
        start = table.game.start
        deals.add(repr((start.seed, start.stack, start.decks, start.player.hand)))
        table.close()
    assert len(deals) == 1
