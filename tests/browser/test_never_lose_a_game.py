"""Restarts, downloads, uploads and the browser's own copy."""

import json
import os
import shutil
import signal
from pathlib import Path

from playwright.sync_api import expect

from takenoko import Game

TABLE = "import takenoko\ntakenoko.play(seed=2)"


def begin(lab):
    lab.run(TABLE)
    lab.press("start")
    lab.press("roll")
    return lab.text("hand")


def downloaded(lab, button):
    with lab.page.expect_download() as download:
        button.click()
    return Path(download.value.path())


def run_again(lab):
    lab.wait_for_kernel()
    lab.run_all()
    expect(lab.button("start")).to_be_visible()


def test_a_restart_is_said_and_the_game_can_be_downloaded_and_continued(lab):
    hand = begin(lab)
    lab.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    banner = lab.table.locator(".tk-banner")
    expect(banner).to_contain_text("Kontakten med Python är bruten")
    game = Game.load(downloaded(lab, banner.get_by_text("Ladda ner spelet")))
    assert [str(step.move) for step in game.history] == ["roll"]
    progress = downloaded(lab, banner.get_by_text("Ladda ner framsteg"))
    assert "roll-first" in json.loads(progress.read_bytes())["rules"]
    run_again(lab)
    expect(lab.table.locator(".tk-banner")).to_be_hidden()
    lab.follow("Fortsätt")
    assert lab.text("hand") == hand and "Du slår tärningen" in lab.text("news")


def test_a_killed_kernel_loses_nothing(lab):
    hand = begin(lab)
    os.kill(int(lab.python("import os; print(os.getpid())")), signal.SIGKILL)
    expect(lab.table.locator(".tk-banner")).to_contain_text("Kontakten med Python är bruten")
    lab.run(TABLE)
    lab.follow("Fortsätt")
    assert lab.text("hand") == hand


def test_download_then_upload(lab, tmp_path):
    hand = begin(lab)
    lab.press("menu")
    saved = downloaded(lab, lab.button("download"))
    lab.press("menu")
    lab.press("leave")
    (huge := tmp_path / "huge.json").write_bytes(b" " * 30_000_000)
    for path, shown in ((huge, "5 MB"), (saved, "Spelet är inläst")):
        with lab.page.expect_file_chooser() as chooser:
            lab.button("upload").click()
        assert chooser.value.element.evaluate("input => input.isConnected")  # as iOS needs
        chooser.value.set_files(path)
        expect(lab.table.locator(".tk-news")).to_contain_text(shown)
    assert lab.text("hand") == hand


def test_a_fresh_server_offers_the_browsers_copy_and_never_takes_it_silently(lab):
    hand = begin(lab)
    lab.page.wait_for_function("Object.keys(localStorage).some(key => key.includes('copy game'))")
    shutil.rmtree(lab.server.home)
    lab.run(TABLE)
    banner = lab.table.locator(".tk-banner")
    expect(banner).to_contain_text("Är den din?")
    expect(lab.link("Fortsätt")).to_be_hidden()
    assert not (lab.server.home / "progress.json").exists()
    lab.click(banner.get_by_text("Återställ"))
    expect(banner).to_be_hidden()
    assert lab.text("hand") == hand
    assert "roll-first" in (lab.server.home / "progress.json").read_text()


def test_the_browser_keeps_its_copy_until_a_server_has_saved_it(lab):
    hand, home = begin(lab), lab.server.home
    lab.page.wait_for_function("Object.keys(localStorage).some(key => key.includes('copy game'))")
    copies = "Object.entries(localStorage).filter(([key]) => key.includes('-copy')).map(String)"
    before = set(lab.page.evaluate(copies))
    shutil.rmtree(home)
    home.write_text("a file where the folder should be")
    try:
        lab.run(TABLE)
        lab.follow("Återställ")
        assert "Webbläsaren behåller sin kopia" in lab.text("news")
        assert set(lab.page.evaluate(copies)) >= before and len(before) == 2
    finally:
        home.unlink()
    lab.run(TABLE)
    lab.follow("Återställ")
    assert lab.text("hand") == hand and len(list(home.glob("games/*.json"))) == 1


def test_the_rescue_of_an_older_game_that_was_continued_is_that_game(lab):
    begin(lab)
    lab.press("menu")
    lab.press("leave")
    lab.table.get_by_label("Namn").first.fill("Senare")
    for name in ("start", "roll", "menu", "leave"):
        lab.press(name)
    lab.follow("Alla sparade spel")
    lab.click(lab.table.get_by_role("button", name="Fortsätt").last)
    lab.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    game = Game.load(downloaded(lab, lab.link("Ladda ner spelet")))
    assert game.start.players[0].name == "Spelare 1"
