"""A whole game in Firefox, in app mode."""

import os

import nbformat
import pytest

from support.firefox import FIREFOX, firefox, until
from support.lab import serving
from takenoko import Bot, Game

GAME = """
import takenoko
game = takenoko.Game(["Alva", "Bo"], seed=7)
table = takenoko.play(game, computers={1: takenoko.Bot("easy", seed=1)})
table.form.pace.value = "fast"
table
"""


@pytest.fixture
def window(tmp_path):
    if not FIREFOX:
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("This test needs firefox-esr or firefox on the path")
    with serving(tmp_path, "--app") as server, firefox(server, tmp_path / "profile") as window:
        yield window


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_a_whole_game_by_clicking_and_its_review(window, tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(GAME)])
    nbformat.write(notebook, window.server.folder / "game.ipynb")
    window.visit("game.ipynb")
    window.wait_for(".tk-board .main-svg")

    twin, seats = Game(["Alva", "Bo"], seed=7), (Bot("medium", seed=0), Bot("easy", seed=1))
    while not twin.over:
        move = seats[twin.state.current].choose(twin.view())
        if twin.state.current == 0:
            window.wait_for_move(len(twin.history))
            window.make(move)
        twin.play(move)
    window.wait_for_move(len(twin.history))
    window.screenshot(tmp_path / "end.png")
    (winner,) = twin.winners
    assert f"{twin.state.players[winner].name} vinner" in window.text("prompt")
    assert f"{max(twin.scores)} p" in window.text("winner")

    window.press("review")
    window.wait_for(".tk-news .tk-links")
    window.screenshot(tmp_path / "review.png")
    assert (window.errors, window.outside) == ([], [])

    # Both lists do fill when there is cause.
    window.evaluate("setTimeout(() => { throw new Error('on purpose') })")
    window.evaluate("void fetch('http://outside.invalid/').catch(() => {})")
    until(lambda: window.evaluate("true") and window.errors and window.outside, "the faults")
