"""The notebooks in JupyterLite, here with no service worker."""

from urllib.parse import quote

from nbformat import read
from playwright.sync_api import expect

from support.lab import NOTEBOOK
from support.lite import SLOW, cells, open_notebook, wait_for_cells, wait_until_live
from takenoko.app.copies import SHIPPED

PLOTLY = "application/vnd.plotly.v1+json"
VIEW = "application/vnd.jupyter.widget-view+json"


def run_on_top(visitor, source):
    insert = f"""source => {{
        const {{model, content}} = {NOTEBOOK};
        model.sharedModel.insertCell(0, {{cell_type: "code", source}});
        content.activeCellIndex = 0;
        content.deselectAll();
        content.scrollToItem(0);
    }}"""
    visitor.page.evaluate(insert, source)
    visitor.command("notebook:run-cell")


def test_a_chapter_runs_at_once_and_shares_its_games_with_the_live_pages(visitor):
    page = visitor.page
    # Sooner than any hand: as the notebook gets its cells, before a kernel has been asked for.
    page.add_init_script(f"""
        const waiting = setInterval(() => {{
            if (!{NOTEBOOK}?.context?.isReady || sessionStorage.ran) return;
            clearInterval(waiting);
            sessionStorage.ran = true;
            globalThis.ran = jupyterapp.commands.execute("notebook:run-all-cells");
        }})""")
    open_notebook(visitor, "03_pandan.ipynb")
    page.wait_for_function("globalThis.ran", timeout=SLOW)
    code = [cell for cell in cells(visitor) if cell["cell_type"] == "code"]
    assert [cell["execution_count"] for cell in code] == [*range(1, len(code) + 1)]
    outputs = [output for cell in code for output in cell["outputs"]]
    assert [output for output in outputs if VIEW not in output.get("data", {})] == []
    expect(page.locator(".jp-Dialog, .Toastify__toast")).to_have_count(0)

    run_on_top(visitor, "takenoko.tournament(['beginner', 'easy'], games=2)")
    expect(page.locator(".jp-RenderedPlotly .main-svg").first).to_be_visible(timeout=SLOW)
    run_on_top(
        visitor, "takenoko.play(takenoko.Game(['Bo', 'Ylva'], seed=1), computers={0: 'easy'})"
    )
    visitor.table = page.locator(".tk").first
    expect(visitor.table).to_contain_text("Nu är det din tur", timeout=60_000)
    visitor.press("roll")
    visitor.python("import takenoko_device; await takenoko_device.device.load()")  # after its write

    visitor.command("docmanager:save")
    page.reload()
    expect(page.locator(".tk-result img").first).to_be_visible(timeout=SLOW)
    assert "Ylva" in cells(visitor)[0]["source"]
    assert VIEW not in str(cells(visitor))

    page.get_by_role("link", name="Takenoko", exact=True).click()
    visitor.choose("Spela")
    wait_until_live(visitor)
    expect(visitor.table).to_contain_text("Ylva")


def test_the_notebooks_about_code_are_listed_and_run(visitor):
    """In one kernel, since each takes seconds to start."""
    visitor.visit("read/index.html")
    visitor.page.get_by_role("link", name="Vad lönar sig?").click()
    wait_for_cells(visitor)
    notebooks = [read(SHIPPED / name, 4) for name in ("en/own_bot.ipynb", "en/step_by_step.ipynb")]
    more = [cell.source for each in notebooks for cell in each.cells if cell.cell_type == "code"]
    shorter = f"""more => {{
        const notebook = {NOTEBOOK}.model.sharedModel;
        for (const source of more) notebook.addCell({{cell_type: "code", source}});
        for (const cell of notebook.cells) {{
            cell.source = cell.source.replace(/(GAMES = |games=)\\d+/, "$1 8");
        }}
    }}"""
    visitor.page.evaluate(shorter, more)
    visitor.run_all()
    code = [cell for cell in cells(visitor) if cell["cell_type"] == "code"]
    outputs = [output for cell in code for output in cell["outputs"]]
    assert [output for output in outputs if output["output_type"] == "error"] == []
    assert [cell["execution_count"] for cell in code] == [*range(1, len(code) + 1)]
    assert sum(PLOTLY in output.get("data", {}) for output in outputs) >= 9


def test_a_browser_that_keeps_nothing_is_told_so_and_still_shows_the_notebook(visitor):
    visitor.page.add_init_script("""
        const refuse = () => { throw new DOMException("", "SecurityError"); };
        for (const name of ["indexedDB", "localStorage"]) {
            Object.defineProperty(globalThis, name, {get: refuse});
        }""")
    open_notebook(visitor, "en/play.ipynb")
    expect(visitor.page.locator(".jp-Dialog")).to_contain_text("could not save")
    assert "takenoko.play" in str(cells(visitor))


def test_no_app_that_takes_code_from_its_address_is_published(site_folder):
    lite = site_folder / "jupyter"
    pages = {path.parent.relative_to(lite).as_posix() for path in lite.rglob("*.html")}
    assert pages == {".", "edit", "notebooks", "tree"}
    assert {path.parent.name for path in lite.glob("build/*/bundle.js")} == pages - {"."}


def test_an_address_gives_a_notebook_nothing_but_a_plain_path(visitor):
    """JupyterLite pastes a notebook's folder between quotes in Python, and decodes it thrice."""
    odd = ['a"b/../spela.ipynb', "a%2522b/%252E%252E/spela.ipynb", "a\\/spela.ipynb", "a\nb/c"]
    paths = "&".join(f"path={quote(path, safe='')}" for path in [*odd, "spela.ipynb"])
    visitor.visit(f"jupyter/notebooks/index.html?{paths}&code=x%3D1&execute=1&fromURL=a.ipynb")
    wait_for_cells(visitor)
    assert visitor.page.url.endswith("/index.html?path=spela.ipynb")
    assert visitor.page.evaluate(f"{NOTEBOOK}.sessionContext.path") == "spela.ipynb"
    visitor.page.evaluate(f"{NOTEBOOK}.sessionContext.ready")
    assert visitor.python("print('x' in globals())") == "False\n"
