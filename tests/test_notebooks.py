"""The notebooks as they are committed: what a reader sees before anything has been run."""

import re
from pathlib import Path

import nbformat
import pytest

ROOT = Path(__file__).parents[1]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def links(markdown):
    return re.findall(r"\]\((?!https:)([^)#]+)", markdown)


def prose(path):
    return "\n".join(c.source for c in nbformat.read(path, 4).cells if c.cell_type == "markdown")


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.name)
def test_a_notebook_is_executed_and_holds_text_outputs_only(path):
    notebook = nbformat.read(path, 4)
    assert "widgets" not in notebook.metadata
    for cell in notebook.cells:
        if cell.cell_type == "code":
            assert cell.execution_count, "nbval compares nothing in a cell that was never run"
            for output in cell.outputs:
                assert output.output_type != "error" and output.get("name") != "stderr"
                assert set(output.get("data", {})) <= {"text/plain"}


def test_the_start_notebook_links_to_every_other():
    start, *others = NOTEBOOKS
    assert set(links(prose(start))) == {path.name for path in others}


@pytest.mark.parametrize("path", [*NOTEBOOKS, *PAGES], ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    text = prose(path) if path in NOTEBOOKS else path.read_text(encoding="utf-8")
    assert [link for link in links(text) if not (path.parent / link).exists()] == []
