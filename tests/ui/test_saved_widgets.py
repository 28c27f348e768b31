"""A widget's view in a saved notebook. tests/browser/test_launch.py has the living kernels."""

import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_notebook, new_output
from traitlets.config import Configurable

from takenoko.app.contents import STATE, VIEW, WidgetContentsManager

PICTURES = {"text/plain": "Brädet", "text/html": "<img>", "image/svg+xml": "<svg/>"}
WIDGET = PICTURES | {VIEW: {"model_id": "a1", "version_major": 2, "version_minor": 0}}
NAME = "spela.ipynb"


class ServerWithNoKernel(Configurable):
    session_manager = SimpleNamespace(list_sessions=AsyncMock(return_value=[]))


@pytest.fixture
def contents(tmp_path):
    notary = NotebookNotary(data_dir=str(tmp_path), db_file=":memory:")
    return WidgetContentsManager(parent=ServerWithNoKernel(), root_dir=str(tmp_path), notary=notary)


def with_widget(**metadata):
    cell = new_code_cell("takenoko.play()", outputs=[new_output("display_data", dict(WIDGET))])
    return new_notebook(cells=[cell], metadata=metadata)


def run_and_save(contents, notebook):
    notebook.cells[0].metadata.trusted = True
    asyncio.run(contents.save({"type": "notebook", "content": notebook}, NAME))


def opened(contents):
    (cell,) = asyncio.run(contents.get(NAME))["content"].cells
    return cell.outputs[0].data, cell.metadata.trusted


def test_the_file_holds_the_pictures_for_any_viewer_and_stays_trusted(contents, tmp_path):
    run_and_save(contents, with_widget())
    assert nbformat.read(tmp_path / NAME, 4).cells[0].outputs[0].data == PICTURES
    assert opened(contents) == (PICTURES, True)


def test_a_view_that_another_server_saved_is_left_out_and_can_be_trusted(contents, tmp_path):
    nbformat.write(with_widget(), tmp_path / NAME)
    before = (tmp_path / NAME).read_bytes()
    assert opened(contents) == (PICTURES, False)
    asyncio.run(contents.trust_notebook(NAME))
    assert opened(contents) == (PICTURES, True)
    assert (tmp_path / NAME).read_bytes() == before


def test_a_view_stays_if_the_notebook_holds_its_state(contents):
    run_and_save(contents, with_widget(widgets={STATE: {"state": {"a1": {}}}}))
    assert opened(contents) == (WIDGET, True)


def test_the_users_own_hook_runs(contents):
    contents.pre_save_hook = lambda model, **_: model["content"]["metadata"].update(mine=1)
    run_and_save(contents, with_widget())
    assert asyncio.run(contents.get(NAME))["content"].metadata.mine == 1
    assert opened(contents) == (PICTURES, True)
