"""As near to an iPhone and an iPad as Linux gets."""

import os

import pytest

from support.firefox import until
from support.hosting import hosting
from support.webkit import WEBKIT, webkit

# A worker on an iPad says that it is a Mac. Each of Pyodide's two wasm-gc modules is noted by name.
IPAD = """{
    Object.defineProperty(navigator, "platform", {value: "MacIntel"});
    for (const name of ["Suspending", "promising"]) if (IS_OLD) delete WebAssembly[name];
    globalThis.gc = [];
    const note = (target, [bytes]) => {
        const text = new TextDecoder().decode(bytes.slice(0, 500));
        gc.push(...(text.match(/trampoline_call|JsvError_Check/) ?? []));
    };
    WebAssembly.compile = new Proxy(WebAssembly.compile, {
        apply: (target, self, given) => (note(target, given), target(...given)),
    });
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct: (target, given) => (note(target, given), new target(...given)),
    });
}"""


@pytest.mark.parametrize(
    ("is_old", "used"), [("true", []), ("false", ["JsvError_Check", "trampoline_call"])]
)
def test_an_ipad_that_wasm_gc_would_crash_is_given_none(visitor, is_old, used):
    """Pyodide 314.0.8 fails this: see web/scripts/ipad.js."""
    visitor.in_worker_first(IPAD.replace("IS_OLD", is_old))
    visitor.open("play.html")
    assert visitor.page.workers[0].evaluate("gc") == used


@pytest.mark.slow
def test_webkit_plays_a_turn_changes_page_reloads_and_works_offline(site_folder, tmp_path):
    if not WEBKIT:
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("This test needs webkit2gtk-driver, xvfb, xauth and dbus-x11")
    with hosting(site_folder) as site, webkit(site, tmp_path / "profile") as window:

        def wait_for(selector):
            until(lambda: window.evaluate(f"!!document.querySelector({selector!r})"), selector)

        window.go(f"{site.url}play.html#?seed=1")
        wait_for("[data-stage=live]")
        window.press("start")
        window.press("roll")
        window.evaluate("document.querySelector('#unkept button').click()")
        window.press("channel")
        window.press("draw")
        moves = int(window.table.locator(".tk-timeline").get_attribute("max"))

        window.evaluate("[...document.links].find((a) => a.text === 'Regelboken').click()")
        wait_for(".tk-search input")
        window.ask("POST", "/back")
        window.wait_for_move(moves)
        wait_for("html[data-offline~=live]")
        for site.lost in (None, ""):
            window.ask("POST", "/refresh")
            wait_for("[data-stage=live]")
            window.wait_for_move(moves)
