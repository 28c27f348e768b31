"""Whether memory and widgets pile up: fifty games in one kernel, and a cell run fifty times."""

from tempfile import TemporaryDirectory

from support.lab import Lab, browsing, serving

KERNEL = """
import gc, psutil
from ipywidgets.widgets.widget import _instances
gc.collect()
print(f"kernel {psutil.Process().memory_info().rss / 1e6:.0f} MB, {len(_instances)} widgets")
"""
GAME = """
bot = takenoko.Bot("medium")
while not table.game.over:
    table.game.play(bot.choose(table.game.view()))
"""
CELL = "import takenoko\ntable = takenoko.play()\ntable"


def report(lab, label):
    session = lab.context.new_cdp_session(lab.page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")["usedSize"] / 1e6
    print(f"{label:16} {lab.python(KERNEL).strip()}, browser heap {heap:.1f} MB", flush=True)
    lab.frames.clear()


def fifty_games(lab):
    lab.run(CELL)
    for number in range(1, 51):
        lab.press("start")
        lab.python(GAME)
        lab.press("new-game")
        if number % 10 == 0:
            report(lab, f"After {number} games")


def fifty_runs(lab):
    lab.run(CELL)
    for number in range(1, 51):
        lab.rerun()
        if number % 10 == 0:
            report(lab, f"After {number} runs")


def fifty_runs_of_a_button(lab):
    """What JupyterLab itself keeps for each Run All."""
    lab.write("import ipywidgets\nipywidgets.Button()")
    for number in range(1, 51):
        lab.run_all()
        lab.page.locator(".widget-button").wait_for()
        if number in (10, 50):
            report(lab, f"Button, {number} runs")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, serving(folder) as server, browsing() as browser:
        for measure in (fifty_runs, fifty_runs_of_a_button, fifty_games):
            with Lab(browser, server) as lab:
                measure(lab)
