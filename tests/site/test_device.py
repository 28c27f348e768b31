"""What the browser keeps: across reloads, between tabs, and when it cannot."""

import json

from playwright.sync_api import expect

from takenoko import Bot, Game
from takenoko.course.progress.record import Progress, read_progress, write_progress
from takenoko.explain.catalogue import catalogue

say = catalogue("sv").say

KEPT = """() => new Promise((resolve) => {
    indexedDB.open("takenoko").onsuccess = ({target: {result: database}}) => {
        database.transaction("files").objectStore("files").getAll().onsuccess = ({target}) => {
            const text = (data) => new TextDecoder().decode(data);
            resolve(Object.fromEntries(target.result.map(({name, data}) => [name, text(data)])));
            database.close();
        };
    };
})"""
DEAF = "BroadcastChannel.prototype.postMessage = () => {}"


def kept_when(visitor, holds):
    for _ in range(200):
        if holds(files := visitor.page.evaluate(KEPT)):
            return files
        visitor.page.wait_for_timeout(50)
    raise AssertionError(files)


def moves(files):
    """How many there are in each saved game."""
    games = (text for name, text in files.items() if name.startswith("games/"))
    return sorted(len(json.loads(text)["moves"]) for text in games)


def star(exercise):
    return write_progress(Progress(stars={exercise: 3}))


def stars(files):
    return set(read_progress(files.get("progress.json", "").encode()).stars)


def in_worker(visitor, code):
    visitor.page.workers[0].evaluate(f"() => {{ {code} }}")


def against_the_computer():
    game = Game.from_position({})
    game.computers[1] = Bot("easy")
    return game


def test_two_tabs_lose_nothing_and_a_reload_goes_on(visitor):
    first, second = visitor, visitor.another_tab()
    second.visit("play.html")
    first.open("play.html")
    second.wait_until("live")

    # A setting reaches the other tab, and each tab saves a game of its own.
    with first.answered():
        first.table.get_by_role("radio").last.check()
    kept_when(first, lambda files: files.get("rules") == "original")
    second.press("start")
    assert say("ui-rules-changed") in second.text("news")
    second.upload(against_the_computer().to_bytes())
    kept_when(second, moves)
    first.press("start")
    first.press("channel")
    kept_when(first, lambda files: moves(files) == [0, 1])

    # Neither hears of the other's progress, just as when both write in the same instant.
    for tab, exercise in ((first, "panda-reach"), (second, "panda-bill")):
        in_worker(tab, DEAF)
        tab.upload(star(exercise))
        kept_when(tab, lambda files: exercise in files.get("progress.json", ""))  # noqa: B023
    assert stars(first.page.evaluate(KEPT)) == {"panda-reach", "panda-bill"}

    first.reload()
    expect(first.table.get_by_role("radio").last).to_be_checked()
    assert len(read_progress(first.download("download-progress")).stars) == 2
    expect(first.table.locator(".tk-banner")).to_be_hidden()
    assert first.page.evaluate("localStorage.length") == 0
    first.follow(say("ui-resume"))
    first.wait_for_move(1)


def test_a_full_storage_is_told_and_play_goes_on_until_there_is_room(visitor, site):
    devtools = visitor.context.new_cdp_session(visitor.page)
    origin = {"origin": site.url[: site.url.index("/", len("http://"))]}
    visitor.open("play.html")
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    visitor.upload(against_the_computer().to_bytes())
    expect(visitor.page.get_by_text(say("site-full"))).to_be_visible()
    visitor.page.get_by_role("button", name=say("site-close")).click()
    visitor.press("channel")
    assert say("ui-unsaved.title") in visitor.text("news")
    visitor.wait_for_move(1)

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    visitor.press("menu")
    kept_when(visitor, moves)
    visitor.press("menu")
    kept_when(visitor, lambda files: moves(files) == [0, 1])
    expect(visitor.table).not_to_contain_text(say("ui-unsaved.title"))


def test_a_refused_storage_is_told_and_the_game_can_be_downloaded(visitor):
    def refusing(route):
        refusal = 'indexedDB.open = () => { throw new DOMException("", "SecurityError"); };'
        route.fulfill(response=(response := route.fetch()), body=refusal + response.text())

    visitor.context.route("**/live/worker.js", refusing)
    visitor.open("play.html")
    expect(visitor.page.get_by_text(say("site-refused"))).to_be_visible()
    visitor.page.get_by_role("button", name=say("site-close")).click()
    visitor.press("start")
    visitor.press("roll")
    assert say("ui-cause", code="ENODEV", file=say("site-storage")) in visitor.text("news")
    visitor.press("menu")
    assert len(Game.from_bytes(visitor.download("download")).history) == 1
