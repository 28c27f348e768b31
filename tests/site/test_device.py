"""What the browser keeps: across reloads, between tabs, and when it cannot."""

import json

from playwright.sync_api import expect

from support.hosting import KEPT, PHONE, against_the_computer
from takenoko import Game
from takenoko.course.progress.record import Progress, read_progress, write_progress
from takenoko.explain.catalogue import catalogue

say = catalogue("sv").say

DEAF = "BroadcastChannel.prototype.postMessage = () => {}"
SLOW_STORAGE = """{
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name) => {
        const request = open(name);
        const late = (then) => request.addEventListener("success", () => setTimeout(then, 200));
        return Object.defineProperty(request, "onsuccess", {set: late});
    };
}"""
SAFARI = """
    Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
    window.asked = 0;
    navigator.storage.persist = async () => !++asked;
"""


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
    first.wait_for_move(1)
    first.press("menu")
    first.press("leave")
    expect(first.table.get_by_role("radio").last).to_be_checked()
    assert len(read_progress(first.download("download-progress")).stars) == 2
    expect(first.table.locator(".tk-banner")).to_be_hidden()
    assert first.page.evaluate("localStorage.length") == 0


def test_a_full_storage_is_told_and_play_goes_on_until_there_is_room(visitor, site):
    devtools = visitor.context.new_cdp_session(visitor.page)
    origin = {"origin": site.url[: site.url.index("/", len("http://"))]}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    visitor.open("play.html")
    expect(visitor.page.get_by_text(say("site-full"))).to_be_visible()
    visitor.page.get_by_role("button", name=say("site-close")).click()
    visitor.upload(against_the_computer().to_bytes())
    visitor.press("channel")
    assert say("ui-unsaved.title") in visitor.text("news")
    visitor.wait_for_move(1)

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    visitor.press("menu")
    kept_when(visitor, bool)
    visitor.press("menu")
    kept_when(visitor, lambda files: 1 in moves(files))
    expect(visitor.table).not_to_contain_text(say("ui-unsaved.title"))


def test_a_refused_storage_is_told_and_the_game_can_be_downloaded(visitor):
    visitor.in_worker_first(
        'indexedDB.open = () => { throw new DOMException("", "SecurityError"); };'
    )
    visitor.open("play.html")
    expect(visitor.page.get_by_text(say("site-refused"))).to_be_visible()
    visitor.page.get_by_role("button", name=say("site-close")).click()
    visitor.press("start")
    visitor.press("roll")
    assert say("ui-cause", code="ENODEV", file=say("site-storage")) in visitor.text("news")
    visitor.press("menu")
    assert len(Game.from_bytes(visitor.download("download")).history) == 1


def test_a_move_is_stored_before_it_is_shown(visitor):
    visitor.in_worker_first(SLOW_STORAGE)
    visitor.open("play.html")
    visitor.upload(against_the_computer().to_bytes())
    visitor.press("channel")
    visitor.page.close()
    later = visitor.another_tab()
    later.visit("read/index.html")
    assert max(moves(later.page.evaluate(KEPT))) == 1


def test_someone_with_something_to_lose_is_told_how_to_keep_it(window):
    visitor = window(**PHONE)
    page = visitor.page
    page.add_init_script(SAFARI)
    visitor.open("play.html")
    expect(page.get_by_text(say("site-own-storage"))).to_be_hidden()
    assert page.evaluate("asked") == 0
    visitor.upload(against_the_computer().to_bytes())
    expect(advice := page.get_by_text(say("site-keep.why"))).to_be_visible()
    assert page.evaluate("asked") == 1

    visitor.reload()
    page.get_by_role("button", name=say("site-more"), exact=True).tap()
    expect(keep := page.get_by_role("button", name=say("site-keep"))).to_be_visible()
    expect(advice).to_be_hidden()  # once is enough
    keep.tap()
    expect(advice).to_be_in_viewport(ratio=1)


def test_an_app_on_the_home_screen_says_why_it_is_empty(visitor):
    visitor.page.add_init_script("navigator.standalone = true")
    visitor.open("")
    expect(visitor.page.get_by_text(say("site-own-storage"))).to_be_visible()
