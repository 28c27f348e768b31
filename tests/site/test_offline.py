"""With a service worker: no network, a home screen, and a new release."""

import json
import shutil
import struct

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from support import TESTS
from support.hosting import PREFIX, hosting
from support.lab import NOTEBOOK
from support.lite import (
    SLOW,
    cells,
    contents,
    open_notebook,
    wait_for_cells,
    wait_until_kept,
    wait_until_live,
)
from takenoko.app import copies
from takenoko.explain.catalogue import catalogue
from web import jupyter, offline, runtime

EDITED, ONLY_SAVED = "spela.ipynb", "regelbok.ipynb"
AS_0_2_STORED = """text => new Promise((resolve) => {
    const request = indexedDB.open("takenoko");
    request.onupgradeneeded = () => request.result.createObjectStore("files", {keyPath: "name"});
    request.onsuccess = () => {
        const data = new TextEncoder().encode(text);
        const record = {name: "games/old.json", version: 0.5, data, time: Date.now()};
        const transaction = request.result.transaction("files", "readwrite");
        transaction.objectStore("files").put(record);
        transaction.oncomplete = () => resolve(request.result.close());
    };
})"""
say = catalogue("sv").say


@pytest.fixture
def site(site_folder, tmp_path):
    """A copy of its own, for a test to change."""
    with hosting(shutil.copytree(site_folder, tmp_path / "site")) as hosted:
        yield hosted


@pytest.fixture
def visitor(window):
    return window(service_workers="allow")


def python(visitor, code):
    visitor.page.evaluate(f"{NOTEBOOK}.sessionContext.ready")
    return visitor.python(code)


def test_the_game_is_kept_first_and_the_notebooks_only_when_asked_for(visitor, site):
    page = visitor.page
    site.lost = "read/"  # as on a slow line, which has not got that far
    visitor.open("play.html")
    expect(page.get_by_text(say("site-offline.ready")).first).to_be_visible()
    # A private window's cache has no room for the largest file, which the benchmark weighs.
    assert site.asked.count(runtime.FILES["libraries"]) == 1
    visitor.press("start")
    visitor.press("roll")
    visitor.go_offline()
    visitor.reload()
    visitor.wait_for_move(1)
    visitor.choose("Vid bordet")
    visitor.expect_at("companion.html#start")
    visitor.click(visitor.table.locator("[data-key=players-3]"))
    visitor.follow("Reglerna i lådan")
    visitor.press("companion-next")
    visitor.press("companion-next")
    step = visitor.text("page")
    visitor.open("")
    expect(visitor.table.locator(".tk-page")).to_have_text(step, use_inner_text=True)

    site.lost = None
    visitor.visit("en/read")
    wait_until_kept(visitor)
    notebooks = {path for path in site.asked if path.startswith("jupyter") or ".whl" in path}
    assert notebooks == {"jupyter/service-worker.js"}
    page.get_by_role("button", name="Keep the notebooks").click()
    expect(page.get_by_text("The notebooks work with no internet")).to_be_visible(timeout=SLOW)

    visitor.go_offline()
    page.get_by_role("link", name="3. The panda").click()
    page.get_by_role("link", name="Do the exercises").click()
    wait_until_live(visitor)
    visitor.choose("Open as a notebook")
    wait_for_cells(visitor)
    assert page.url.endswith("03_panda.ipynb")
    assert python(visitor, "import takenoko; print(takenoko.card('line-green').points)") == "2\n"


def test_a_visitor_of_version_0_2_keeps_the_site_offline_and_the_saved_game(visitor, site):
    page, worker = visitor.page, site.folder / "service-worker.js"
    newest = worker.read_bytes()
    shutil.copyfile(TESTS / "samples/service-worker-0.2.0.js", worker)
    offline.list_files(site.folder)
    visitor.visit("read/index.html")
    expect(page.locator("html[data-keeping='']")).to_be_attached(timeout=SLOW)
    assert page.evaluate("caches.match('../release.json?whole').then(Boolean)")
    page.evaluate(AS_0_2_STORED, old := (TESTS / "samples/game-v1.json").read_text("utf-8"))

    worker.write_bytes(newest)
    offline.list_files(site.folder)
    site.asked.clear()
    visitor.open("play.html")
    wait_until_kept(visitor, "notebooks")
    assert {*site.asked} <= {"release.json", "service-worker.js", "jupyter/service-worker.js"}
    visitor.go_offline()
    visitor.reload()
    visitor.follow(say("ui-resume"))
    visitor.wait_for_move(len(json.loads(old)["moves"]))


def test_a_release_is_used_at_once_but_offline_only_when_it_is_whole(visitor, site):
    heading = visitor.page.locator("h1")
    visitor.visit("read/index.html")
    wait_until_kept(visitor)
    changed = ["read/cards.html", "read/index.html"]
    for path in (site.folder / name for name in changed):
        path.write_bytes(path.read_bytes().replace(b"<h1>", b"<h1>Nytt: "))
    offline.list_files(site.folder)

    for lost, is_new_offline in [("cards", False), (None, True)]:
        site.lost = lost
        site.asked.clear()
        visitor.page.reload()
        expect(heading).to_contain_text("Nytt")
        wait_until_kept(visitor)
        assert {*site.asked} <= {
            *changed,
            "release.json",
            "service-worker.js",
            "jupyter/service-worker.js",
        }
        site.lost = ""
        visitor.page.reload()
        assert ("Nytt" in heading.inner_text()) == is_new_offline
        wait_until_kept(visitor)

    kept = visitor.page.evaluate("""async () => {
        const cache = await caches.open(`takenoko ${new URL("..", location)}`);
        return cache.keys(location.href, {ignoreSearch: true}).then((keys) => keys.length);
    }""")
    assert kept == 1


def test_a_release_reaches_saved_notebooks_and_spares_edits_and_files(
    visitor, site, tmp_path, monkeypatch
):
    page = visitor.page
    open_notebook(visitor, EDITED)
    python(visitor, "import takenoko; takenoko.Game(['Ylva', 'Bo']).save('mitt.json')")
    page.evaluate(f"{NOTEBOOK}.model.sharedModel.cells[0].setSource('Min anteckning')")
    page.wait_for_function(f"!{NOTEBOOK}.model.dirty", timeout=10_000)  # it is saved by itself
    contents(visitor, "save", ONLY_SAVED, contents(visitor, "get", ONLY_SAVED, {"content": True}))
    page.goto("about:blank")

    monkeypatch.setattr(copies, "SHIPPED", shutil.copytree(copies.SHIPPED, tmp_path / "notebooks"))
    for path in (copies.SHIPPED / EDITED, copies.SHIPPED / ONLY_SAVED):
        notebook = nbformat.read(path, 4)
        notebook.cells.insert(0, new_markdown_cell("Nytt"))
        nbformat.write(notebook, path)
    shutil.rmtree(site.folder / "jupyter")
    jupyter.build(site.folder)
    offline.list_files(site.folder)

    open_notebook(visitor, EDITED)
    expect(page.locator(".jp-Dialog")).to_contain_text("heter spela_ny.ipynb")
    link = page.get_by_role("link", name="Öppna spela_ny.ipynb")
    expect(link).to_have_attribute("href", "../notebooks/index.html?path=spela_ny.ipynb")
    expect(page.locator(".jp-Dialog")).to_contain_text("Om dina notebooks")
    assert cells(visitor)[0]["source"] == "Min anteckning"
    for name in ("spela_ny.ipynb", ONLY_SAVED):
        first = contents(visitor, "get", name, {"content": True})["content"]["cells"][0]
        assert first["source"] == ["Nytt"]
    assert "Ylva" in python(visitor, "print(open('mitt.json').read())")


def test_a_full_device_is_not_left_full_of_the_site(visitor, site):
    page = visitor.page
    limit = {"origin": site.url.removesuffix(PREFIX), "quotaSize": 3_000_000}
    visitor.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", limit)
    visitor.visit("read/index.html")
    expect(page.get_by_text(say("site-offline.not")).first).to_be_visible(timeout=SLOW)
    assert [name for name in page.evaluate("caches.keys()") if "takenoko" in name] == []
    page.get_by_role("link", name="3. Pandan").click()
    expect(page.locator("h1")).to_contain_text("Pandan")


@pytest.mark.parametrize("folder", ["", "en/"])
def test_a_phone_can_put_it_on_its_home_screen(window, site, folder):
    visitor = window()
    visitor.visit(f"{folder}read/index.html")
    found = visitor.context.new_cdp_session(visitor.page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert (found["manifest"]["startUrl"], found["manifest"]["scope"]) == (
        site.url + folder,
        site.url,
    )
    for icon in json.loads(found["data"])["icons"]:
        picture = visitor.page.request.get(site.url + folder + icon["src"]).body()
        assert (
            "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]
        )  # PNG's header


def test_every_file_bears_the_date_of_its_build(site_folder):
    """Or a server would tell a returning browser that its old copy will do."""
    dates = [path.stat().st_mtime for path in site_folder.rglob("*") if path.is_file()]
    assert max(dates) - min(dates) < 3600
