"""What is left after trimming, and that the site links only to itself."""

import gzip
import re
from html import unescape
from pkgutil import walk_packages

import takenoko
from takenoko.explain.catalogue import languages
from web.addresses import live_page
from web.distribution import KERNEL_PACKAGES, LOADER
from web.live import PAGES
from web.runtime import PACKAGES

RUN = """async ({root, loader, packages, archive, code}) => {
    const pyodide = await (await import(root + loader)).loadPyodide({packages});
    if (archive) {
        const data = await (await fetch(root + archive)).arrayBuffer();
        pyodide.unpackArchive(data, "zip", {extractDir: "."});
    }
    return pyodide.runPython(code);
}"""
EVERY_WIDGET = """
import importlib, warnings
warnings.simplefilter("error", UserWarning)
for name in {modules}:
    importlib.import_module(name)
import takenoko
for lang in {languages}:
    for call, arguments in {calls}:
        getattr(takenoko, call)(*arguments, lang=lang).close()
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


def run(visitor, code, **how):
    visitor.page.route("**/blank.html", lambda route: route.fulfill(content_type="text/html"))
    visitor.visit("blank.html")
    how |= {"root": visitor.server.url, "loader": LOADER, "code": code}
    return visitor.page.evaluate(RUN, how)


def test_the_live_pages_archive_has_all_that_any_module_or_page_needs(visitor):
    every = (module.name for module in walk_packages(takenoko.__path__, "takenoko."))
    modules = [name for name in every if name.split(".")[1] not in ("app", "cli", "__main__")]
    calls = [(page.call, [page.argument] if page.argument else []) for page in PAGES.values()]
    code = EVERY_WIDGET.format(modules=modules, languages=languages(), calls=calls)
    assert run(visitor, code, packages=[], archive=PACKAGES) == "straight-line"


def test_a_notebook_keeps_completion_plotly_and_our_sources(visitor):
    assert run(visitor, IN_A_NOTEBOOK, packages=KERNEL_PACKAGES) == "sandbox"


def test_a_live_page_weighs_at_most_18_mb(site_folder):
    files = [*site_folder.glob("live/*"), *site_folder.glob("pyodide/*"), site_folder / "play.html"]
    sent = (gzip.compress(file.read_bytes(), 1) for file in files if file.suffix != ".whl")
    assert sum(map(len, sent)) <= 18e6


def test_each_link_of_a_live_page_leads_to_a_file_of_the_site(site_folder):
    for page in (site_folder / live_page(name, lang) for name in PAGES for lang in languages()):
        for link in re.findall(r'(?:href|src)="(?!data:)([^"]*)"', page.read_text("utf-8")):
            path, _, notebook = unescape(link).partition("?path=")
            assert (page.parent / path).is_file(), (page, link)
            assert not notebook or (site_folder / "jupyter/files" / notebook).is_file()
