"""The server around the notebooks, in a real browser: saved widgets, kernels and menus."""

import time
from urllib.request import urlopen

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from support.lab import NOTEBOOK, Lab, serving

WIDGET = """
from ipywidgets import Button

class Pictured(Button):
    def _repr_mimebundle_(self, **options):
        return super()._repr_mimebundle_(**options) | {"text/html": "<b>En bild</b>"}

button = Pictured(description="Levande")
button.on_click(lambda _: setattr(button, "description", "Svarar"))
button
"""


def write(server, name, *code, **metadata):
    cells = [new_markdown_cell(f"# {name}"), *map(new_code_cell, code)]
    (server.folder / name).parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=cells, metadata={"takenoko": metadata}), server.folder / name)
    return f"{server.url}voila/render/{name}?token={server.token}"


def answers(lab):
    lab.page.get_by_role("button", name="Levande").click()
    expect(lab.page.get_by_role("button", name="Svarar")).to_be_visible()


def wait_for_kernels(server, count):
    deadline = time.monotonic() + 30
    while len(server.api("kernels")) != count and time.monotonic() < deadline:
        time.sleep(0.1)
    assert len(server.api("kernels")) == count


def test_a_saved_widget_is_live_in_its_kernel_and_a_picture_in_any_other(lab):
    lab.write(WIDGET)
    lab.run_all()
    expect(lab.page.get_by_role("button", name="Levande")).to_be_visible()
    lab.command("docmanager:save")
    name = lab.page.evaluate(f"{NOTEBOOK}.context.path")
    lab.open(name)
    answers(lab)

    lab.page.goto("about:blank")
    (session,) = lab.server.api("sessions")
    lab.server.api(f"sessions/{session['id']}", "DELETE")
    for _ in ("with no kernel", "with the new kernel"):
        lab.open(name)
        expect(lab.page.locator(".jp-OutputArea-output")).to_have_text("En bild")


def test_a_notebook_opens_while_its_kernel_is_busy(lab):
    lab.write(WIDGET, "print('Upptagen', flush=True)\nimport time; time.sleep(60)")
    lab.page.evaluate("void window.jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(lab.page.locator(".jp-OutputArea-output").last).to_have_text("Upptagen")
    lab.command("docmanager:save")
    notebook = lab.server.api(f"contents/{lab.page.evaluate(f'{NOTEBOOK}.context.path')}")
    assert set(notebook["content"]["cells"][0]["outputs"][0]["data"]) == {"text/html", "text/plain"}


def test_jupyterlab_has_no_announcements(lab):
    lab.write("")
    plugins = lab.page.evaluate("window.jupyterapp.listPlugins()")
    assert "@jupyterlab/apputils-extension:notification" in plugins
    assert "@jupyterlab/apputils-extension:announcements" not in plugins


def test_a_page_that_is_left_while_its_cells_run_leaves_no_kernel(lab):
    slow = write(lab.server, "slow.ipynb", "import time; time.sleep(2)", WIDGET)
    for _ in range(3):
        lab.page.goto(slow, wait_until="commit")
    answers(lab)
    wait_for_kernels(lab.server, 1)


def test_a_page_that_is_left_before_its_scripts_arrive_leaves_no_kernel(lab):
    lab.page.route(
        "**/voila.js", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    lab.page.goto(write(lab.server, "page.ipynb", WIDGET))
    wait_for_kernels(lab.server, 1)
    lab.page.goto("about:blank")
    wait_for_kernels(lab.server, 0)


def test_only_a_page_that_never_connects_loses_its_kernel(browser, tmp_path):
    hurry = "--PageKernelManager.page_timeout=20"
    with serving(tmp_path, hurry) as server, Lab(browser, server) as lab:
        page = write(server, "page.ipynb", WIDGET)
        lab.page.goto(page)
        server.api("kernels", "POST")  # as JupyterLab does
        with urlopen(page) as response:
            response.read()
        wait_for_kernels(server, 3)
        wait_for_kernels(server, 2)
        answers(lab)


def test_a_page_from_the_browsers_cache_starts_anew(lab):
    lab.page.goto(write(lab.server, "page.ipynb", WIDGET))
    answers(lab)
    # Playwright switches that cache off, so this is the event that Back would send.
    lab.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    answers(lab)
    wait_for_kernels(lab.server, 1)


@pytest.mark.parametrize(
    "name, lang, links",
    [
        (
            "en/own.ipynb",
            "en",
            {
                "Learn": "english",
                "Play": "en/play",
                "At the table": "en/companion",
                "Rule book": "en/rules",
            },
        ),
        (
            "egna/min.ipynb",
            "sv",
            {
                "Lär dig": "00_start",
                "Spela": "spela",
                "Vid bordet": "vid_bordet",
                "Regelboken": "regelbok",
            },
        ),
    ],
)
def test_the_menu_is_in_the_pages_language_and_leads_out_of_a_subfolder(lab, name, lang, links):
    lab.page.goto(write(lab.server, name, lang=lang))
    expect(lab.page.locator("html")).to_have_attribute("lang", lang)
    menu = lab.page.locator("nav a").evaluate_all("links => links.map(a => [a.text, a.href])")
    pages = f"{lab.server.url}voila/render"
    assert dict(menu) == {label: f"{pages}/{file}.ipynb" for label, file in links.items()}


def test_wrong_metadata_is_named(lab):
    lab.page.goto(write(lab.server, "deutsch.ipynb", lang="de"))
    expect(lab.page.locator("h1")).to_contain_text("lang must be one of sv, en")
    assert "400" in lab.errors.pop()
