"""Take the manual's screenshots in real JupyterLab: `make screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from support.lab import Lab, browsing, serving
from support.tables import bot_game

IMAGES = Path(__file__).parents[1] / "docs" / "images"
TABLE = """import takenoko
game = takenoko.Game.load("game.json")
takenoko.play(game, computers={seat: takenoko.Bot() for seat in (1, 2)})"""


def crowded(game):
    state = game.state
    mid_turn = state.current == 0 and state.actions in (("gardener",), ("plot",))
    return mid_turn and state.phase == "act" and len(state.garden.heights) >= 14


def shoot(lab, name):
    lab.page.wait_for_timeout(300)
    lab.table.screenshot(path=IMAGES / f"{name}.png")


def main(lab):
    games = (bot_game(seed, crowded, players=3) for seed in range(500))
    next(game for game in games if not game.over).save(lab.server.folder / "game.json")
    lab.run(TABLE)
    lab.press("tip")
    lab.table.locator(".tk-plan").wait_for()
    shoot(lab, "table")

    bot_game(1, players=3).save(lab.server.folder / "game.json")
    lab.run(TABLE)
    shoot(lab, "end")

    lab.run("import takenoko\ntakenoko.exercises(6)")
    shoot(lab, "exercise")

    lab.open("06_kanaler.ipynb")
    cell = lab.page.locator(".jp-CodeCell", has_text=".after(").nth(1)
    for _ in range(40):  # JupyterLab draws only the cells that are near the window
        if cell.is_visible():
            break
        lab.command("notebook:move-cursor-down")
    cell.scroll_into_view_if_needed()
    lab.page.wait_for_timeout(1000)  # the cell grows when its picture is in
    cell.screenshot(path=IMAGES / "chapter.png")


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        serving(folder) as server,
        browsing() as browser,
        Lab(browser, server) as lab,
    ):
        main(lab)
