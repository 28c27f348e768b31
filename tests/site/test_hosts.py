"""Small servers that behave as real hosts do."""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support.hosting import Handler, hosting
from support.lite import wait_until_kept
from takenoko.explain.catalogue import catalogue
from web import offline

say = catalogue("sv").say
FETCH = "address => fetch(address).then((response) => response.text())"
IMPORT = "import('../offline.js').then(({release}) => release ?? 1)"


class DropsHtml(Handler):
    """As Cloudflare Pages."""

    def do_GET(self):
        url = urlsplit(self.path)
        if url.path.endswith(".html"):
            path = url.path.removesuffix(".html").removesuffix("index")
            self.send_response(308)
            self.send_header("Location", url._replace(path=path).geturl())
            return self.end_headers()
        if "." not in url.path and not url.path.endswith("/"):
            self.path = f"{url.path}.html"
        return super().do_GET()


class Caches(Handler):
    """As GitHub Pages."""

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write((self.hosted.folder / "404.html").read_bytes())


class Fails(Handler):
    def do_GET(self):
        if self.hosted.lost is None:
            return super().do_GET()
        self.send_response(503)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        return self.wfile.write(b'{"message": "Service Unavailable"}')


class Mislabels(Handler):
    def guess_type(self, path):
        labels = {"wasm": "application/octet-stream", "js": "text/plain", "css": "text/plain"}
        return labels.get(path.rpartition(".")[2]) or super().guess_type(path)


class BlocksWheels(Handler):
    def send_head(self):
        return self.send_error(404) if ".whl" in self.path else super().send_head()


@pytest.fixture
def site(request, site_folder, tmp_path):
    folder = (
        shutil.copytree(site_folder, tmp_path / "s") if request.param is Caches else site_folder
    )
    with hosting(folder, request.param) as hosted:
        yield hosted


@pytest.fixture
def visitor(window):
    return window(service_workers="allow")


def on(handler):
    return pytest.mark.parametrize("site", [handler], indirect=True)


@on(DropsHtml)
def test_a_host_that_drops_html_from_its_addresses_works_again_and_offline(visitor):
    visitor.open("rules.html#irrigation")
    wait_until_kept(visitor)
    visitor.visit("read/03_pandan.html")
    expect(visitor.page.locator("h1")).to_contain_text("Pandan")
    visitor.go_offline()
    visitor.open("rules#irrigation")
    visitor.expect_at("rules.html#irrigation")


@on(Caches)
def test_a_release_reaches_a_new_page_whole_and_leaves_an_open_tab_its_own(visitor, site):
    old, new = visitor, visitor.another_tab()
    for tab in (old, old, new):
        tab.visit("read/index.html")
        wait_until_kept(tab)
    assert new.page.evaluate(IMPORT) == 1
    script = site.folder / "offline.js"
    script.write_bytes(script.read_bytes() + b"export const release = 2;")
    offline.list_files(site.folder)

    new.visit("read/cards.html")
    assert new.page.evaluate(IMPORT) == 2
    wait_until_kept(new)
    devtools = visitor.context.new_cdp_session(old.page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    assert "release = 2" not in old.page.evaluate(FETCH, "../offline.js")


@on(Caches)
def test_a_link_that_mail_has_escaped_finds_its_page(visitor):
    visitor.visit("read/rules.html%23irrigation")
    visitor.expect_at("read/rules.html#irrigation")
    visitor.visit("read/nothing.html")
    expect(visitor.page.get_by_text(say("site-no-page"))).to_be_visible()
    visitor.errors.clear()


@on(Fails)
def test_a_host_that_is_down_is_not_missed(visitor):
    visitor.visit("read/index.html")
    wait_until_kept(visitor)
    visitor.go_offline()
    visitor.open("play.html")


@pytest.mark.parametrize(
    ("site", "fault"), [(Mislabels, "scripts"), (BlocksWheels, "wheels")], indirect=["site"]
)
def test_on_an_odd_host_the_game_starts_and_a_notebook_names_the_cause(visitor, fault):
    visitor.open("play.html")
    visitor.press("start")
    state = say("site-offline.not" if fault == "scripts" else "site-offline.ready")
    expect(visitor.page.get_by_text(state).first).to_be_visible()
    visitor.choose(say("site-notebook"))
    expect(visitor.page.get_by_text(say(f"site-host.{fault}"))).to_be_visible()
    visitor.page.close()
    visitor.errors.clear()
