"""A cell's result in real JupyterLab."""

import nbformat
from playwright.sync_api import expect

from support.lab import NOTEBOOK


def test_shift_enter_leaves_the_verdict_in_view_and_the_next_scene_out_of_it(window):
    lab, name = window(viewport={"width": 1280, "height": 720}), "05_tradgardsmastaren.ipynb"
    cells = nbformat.read(lab.server.folder / name, 4).cells
    number = next(n for n, cell in enumerate(cells) if ".attempt(" in cell.source)
    lab.open(name)
    lab.page.evaluate(f"{NOTEBOOK}.content.scrollToItem({number})")
    task = lab.page.locator(f'.jp-Cell[data-windowed-list-index="{number}"]')
    scene = lab.page.locator(f'.jp-Cell[data-windowed-list-index="{number + 2}"] .tk-result')
    for place in "start", "end":
        task.locator(".cm-content").click()
        task.locator(".cm-content").evaluate("(e, block) => e.scrollIntoView({block})", place)
        task.locator(".tk-result").evaluate("result => { result.dataset.old = true }")
        lab.page.keyboard.press("Shift+Enter")
        verdict = task.locator(".tk-result:not([data-old])")
        expect(verdict).to_be_in_viewport(ratio=0.95)
        lab.page.wait_for_timeout(1000)  # JupyterLab may scroll again
        expect(verdict).to_be_in_viewport(ratio=0.95)
        expect(scene).not_to_be_in_viewport(ratio=0.1)
