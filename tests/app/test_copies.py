"""What an upgrade does with the user's copies of the notebooks."""

import errno

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from support import TESTS
from takenoko.app import copies
from takenoko.app.copies import RECORD, Changes, sentences, update_copies

FIRST_RELEASE = (TESTS / "samples/notebook-v1.json").read_bytes()  # spela.ipynb
NAME, BESIDE = "spela.ipynb", "spela_ny.ipynb"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Ships a version of one notebook, and gives its bytes."""
    monkeypatch.setattr(copies, "SHIPPED", tmp_path / "notebooks")

    def ship(code, name=NAME, printed="", **metadata):
        cell = new_code_cell(code, outputs=[new_output("stream", text=printed)])
        path = copies.SHIPPED / name
        path.parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(new_notebook(cells=[cell], metadata={"takenoko": metadata}), path)
        return path.read_bytes()

    return ship


def save(path, edit=lambda cells: None):
    """Run with Shift+Enter to the end, edit, and save, as JupyterLab does."""
    notebook = nbformat.read(path, 4)
    notebook.metadata.language_info = {"name": "python", "version": "3.13.1"}
    notebook.cells[-1].update(execution_count=7, outputs=[new_output("stream", text="run")])
    notebook.cells[-1].metadata.update(scrolled=True, tags=[])
    edit(notebook.cells)
    notebook.cells.append(new_code_cell(""))
    nbformat.write(notebook, path)
    return path.read_bytes()


def note(cells):
    cells.insert(0, new_markdown_cell("Min anteckning"))


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_a_first_start_copies_subfolders_but_no_litter_and_says_nothing(folder, release):
    shipped = {NAME: release("1"), "en/play.ipynb": release("2", "en/play.ipynb")}
    release("3", ".ipynb_checkpoints/spela-checkpoint.ipynb")
    assert update_copies(folder) == Changes()
    assert files(folder) == shipped


def test_a_copy_that_is_only_run_and_saved_follows_every_release(folder, release):
    (folder / NAME).write_bytes(FIRST_RELEASE)
    for code, printed in [("2", ""), ("3", ""), ("3", "a new picture")]:
        save(folder / NAME)
        new = release(code, printed=printed)
        assert update_copies(folder) == Changes(replaced=[NAME])
        assert files(folder) == {NAME: new}
    mine = save(folder / NAME)
    assert update_copies(folder) == Changes()
    assert files(folder) == {NAME: mine}


def test_an_old_version_that_an_open_tab_saved_back_is_replaced_again(folder, release):
    new = release("2")
    update_copies(folder)
    (folder / NAME).write_bytes(FIRST_RELEASE)
    update_copies(folder)
    assert files(folder) == {NAME: new}


@pytest.mark.parametrize(
    "edit",
    [
        note,
        lambda cells: cells.pop(0),
        lambda cells: cells.reverse(),
        lambda cells: cells[1].update(source="takenoko.play(lang='en')"),
        lambda cells: cells[0].update(cell_type="raw"),
        lambda cells: cells[0].metadata.update(tags=["lab-only"]),
    ],
)
def test_an_edited_copy_is_kept_and_gets_the_new_one_beside_it_once(folder, release, edit):
    (folder / NAME).write_bytes(FIRST_RELEASE)
    mine, new = save(folder / NAME, edit), release("2")
    assert update_copies(folder) == Changes(beside={NAME: BESIDE})
    assert files(folder) == {NAME: mine, BESIDE: new}
    (folder / BESIDE).unlink()
    assert update_copies(folder) == Changes()
    assert files(folder) == {NAME: mine}


def test_an_edited_copy_gets_nothing_beside_it_while_the_text_is_the_same(folder, release):
    release("2")
    update_copies(folder)
    mine = save(folder / NAME, note)
    release("2", printed="a new picture")
    assert update_copies(folder) == Changes()
    assert files(folder) == {NAME: mine}


def test_the_one_beside_is_replaced_in_turn_unless_it_is_edited(folder, release):
    name, first, second = "en/play.ipynb", "en/play_new.ipynb", "en/play_new2.ipynb"
    release("1", name, lang="en")
    update_copies(folder)
    mine = save(folder / name, note)
    for code in "23":
        new = release(code, name, lang="en")
        update_copies(folder)
        assert files(folder) == {name: mine, first: new}
    also_mine, new = save(folder / first, note), release("4", name, lang="en")
    assert update_copies(folder) == Changes(beside={name: second})
    assert files(folder) == {name: mine, first: also_mine, second: new}


@pytest.mark.parametrize(
    "damaged",
    [b"", FIRST_RELEASE[:200], b"[]", b'{"cells": [1]}', b"\xff\xfe", b'{"a":' * 10**5],
    ids=["empty", "cut", "list", "cell", "binary", "deep"],
)
def test_a_damaged_copy_is_kept(folder, release, damaged):
    (folder / NAME).write_bytes(damaged)
    new = release("2")
    assert update_copies(folder) == Changes(beside={NAME: BESIDE})
    assert update_copies(folder) == Changes()
    assert files(folder) == {NAME: damaged, BESIDE: new}


def test_a_damaged_record_loses_nothing(folder, release):
    release("2")
    update_copies(folder)
    mine, new = save(folder / NAME, note), release("3")
    (folder / RECORD).write_text('{"spela.ipynb": 1')
    update_copies(folder)
    assert files(folder) == {NAME: mine, BESIDE: new}


def test_a_full_disk_loses_nothing_and_the_next_start_goes_on(folder, release, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (folder / NAME).write_bytes(FIRST_RELEASE)
    shipped = {NAME: release("2"), "ny.ipynb": release("3", "ny.ipynb")}
    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", full)
        (said,) = sentences(update_copies(folder), "sv")
    assert "ny.ipynb och en fil till (disken är full)" in said
    assert files(folder) == {NAME: FIRST_RELEASE}
    update_copies(folder)
    assert files(folder) == shipped


def test_the_originals_are_never_changed(tmp_path, release):
    release("2")
    checkout = tmp_path / "checkout"
    for name, data in {f"notebooks/{NAME}": FIRST_RELEASE, "takenoko/cli.py": b""}.items():
        (checkout / name).parent.mkdir(parents=True)
        (checkout / name).write_bytes(data)
    before = files(tmp_path)
    for originals in (copies.SHIPPED, checkout / "notebooks"):
        assert update_copies(originals) == Changes()
    assert files(tmp_path) == before and not list(tmp_path.rglob(RECORD))
