"""What is left after trimming, and that the site links only to itself."""

import gzip
import re
from html import unescape
from pkgutil import walk_packages

import takenoko
from takenoko.explain.catalogue import languages
from web.addresses import PAGES, live_page
from web.distribution import KERNEL_PACKAGES, LOADER
from web.node import bundle
from web.runtime import FILES, SCRIPTS, downloads

IN_THE_KERNEL = """async ({root, loader, packages, code}) => {
    const pyodide = await (await import(root + loader)).loadPyodide({packages});
    return pyodide.runPython(code);
}"""
ON_A_LIVE_PAGE = """async ({root, script, downloads, code}) => {
    const address = URL.createObjectURL(new Blob([script], {type: "text/javascript"}));
    const {startPython} = await import(address);
    return (await startPython({...downloads, root}, {onProgress() {}})).runPython(code);
}"""
EVERY_SCREEN = """
import importlib, json, warnings
warnings.simplefilter("error", UserWarning)
for name in {modules}:
    importlib.import_module(name)
import takenoko, web.kernel
news = []
page = web.kernel.Page(lambda *_: None, lambda text: news.append(json.loads(text)))
for lang in {languages}:
    for address in {addresses}:
        page.visit(lang, address, True)
    while page.prepare():
        pass
assert [each for each in news if each.get("refusal")] == []
takenoko.ask("får pandan svänga?")[0].rule
"""
IN_A_NOTEBOOK = """
import inspect, jedi, pygments.lexers, takenoko
from plotly.graph_objects import Bar, Figure
assert '"type":"bar"' in Figure(Bar(y=[1])).to_json()
assert pygments.lexers.get_lexer_by_name("json")
assert "def play(" in inspect.getsource(takenoko.Game)
jedi.Interpreter("takenoko.sandb", [globals()]).complete()[0].name
"""


def run(visitor, script, /, **given):
    visitor.page.route("**/blank.html", lambda route: route.fulfill(content_type="text/html"))
    visitor.visit("blank.html")
    return visitor.page.evaluate(script, given | {"root": visitor.server.url})


def test_the_live_pages_have_all_that_any_module_or_screen_needs(visitor, site_folder):
    every = (module.name for module in walk_packages(takenoko.__path__, "takenoko."))
    modules = [name for name in every if name.split(".")[1] not in ("app", "cli", "__main__")]
    addresses = [name for name in PAGES if name not in ("index", "boxed")]
    code = EVERY_SCREEN.format(modules=modules, languages=languages(), addresses=addresses)
    given = {"script": bundle(SCRIPTS / "interpreter.js"), "downloads": downloads(site_folder)}
    assert run(visitor, ON_A_LIVE_PAGE, code=code, **given) == "straight-line"


def test_a_notebook_keeps_completion_plotly_and_our_sources(visitor):
    given = {"loader": LOADER, "packages": KERNEL_PACKAGES, "code": IN_A_NOTEBOOK}
    assert run(visitor, IN_THE_KERNEL, **given) == "sandbox"


def test_a_live_page_weighs_at_most_12_mb(site_folder):
    files = (site_folder / name for name in ("play.html", *FILES.values()))
    assert sum(len(gzip.compress(file.read_bytes(), 1)) for file in files) <= 12e6


def test_each_link_of_a_live_page_leads_to_a_file_of_the_site(site_folder):
    for page in (site_folder / live_page(name, lang) for name in PAGES for lang in languages()):
        for link in re.findall(r' (?:href|src)="(?!data:)([^"]*)"', page.read_text("utf-8")):
            path, _, notebook = unescape(link).partition("?path=")
            assert (page.parent / path).is_file(), (page, link)
            assert not notebook or (site_folder / "jupyter/files" / notebook).is_file()
