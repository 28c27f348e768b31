"""The notebooks as they are committed: what a reader sees before anything has been run."""

import ast
import re

import nbformat
import pytest

from support import ROOT
from takenoko.course.syllabus import syllabus
from tools.chapters import chapters, file_of

FOLDER = ROOT / "notebooks"
NAMES = sorted(
    path.relative_to(FOLDER).as_posix()
    for pattern in ("*.ipynb", "en/*.ipynb")
    for path in FOLDER.glob(pattern)
)
ENGLISH = [name for name in NAMES if name.startswith("en/") or name == "english.ipynb"]
ABOUT_CODE = [
    *("egen_bot.ipynb", "steg_for_steg.ipynb", "vad_lonar_sig.ipynb"),
    *("en/own_bot.ipynb", "en/step_by_step.ipynb", "en/what_pays.ipynb"),
]
MANUAL = "*.md", "docs/**/*.md", "takenoko/*/README.md", "web/README.md"
PAGES = sorted(page for pattern in MANUAL for page in ROOT.glob(pattern))
CHAPTERS = chapters()
PICTURE = '<img src="data:image/svg+xml;base64,'
each_notebook = pytest.mark.parametrize("name", NAMES)
each_chapter = pytest.mark.parametrize("name", CHAPTERS)


def read(name):
    return nbformat.read(FOLDER / name, 4)


def cells(name, kind):
    return [cell for cell in read(name).cells if cell.cell_type == kind]


def stills(name):
    """The code cells that are not widgets."""
    widget = re.compile(r"takenoko\.(example|exercises|play)\(")
    return [cell for cell in cells(name, "code") if not widget.search(cell.source)]


def prose(name):
    return "\n".join(cell.source for cell in cells(name, "markdown"))


def links(markdown):
    return re.findall(r"\]\((?!https:)([^)#]+)", markdown)


def has_picture(cell):
    return any(PICTURE in output.get("data", {}).get("text/html", "") for output in cell.outputs)


def in_app_mode(cell):
    return "lab-only" not in cell.metadata.get("tags", [])


@each_notebook
def test_a_notebook_is_executed_and_stores_nothing_that_needs_a_kernel(name):
    assert "widgets" not in read(name).metadata
    for cell in cells(name, "code"):
        assert cell.execution_count, "nbval compares nothing in a cell that was never run"
        for output in cell.outputs:
            assert output.output_type != "error" and output.get("name") != "stderr"
            data = output.get("data", {})
            assert set(data) <= {"text/plain", "text/html", "image/svg+xml"}
            assert not data or "text/html" in data, "there is nothing to see"


@each_notebook
def test_a_notebook_names_its_language_and_ends_in_prose(name):
    notebook = read(name)
    code = {"about_code": True} if name in ABOUT_CODE else {}
    assert notebook.metadata.takenoko == {"lang": "en" if name in ENGLISH else "sv"} | code
    assert notebook.cells[-1].cell_type == "markdown", "Shift+Enter would make a new cell"
    analyses = (FOLDER / name).read_text(encoding="utf-8").count(".analyse(")
    # An analysis stores a board for each of its plans.
    assert (FOLDER / name).stat().st_size <= 400_000 + 60_000 * analyses


@pytest.mark.parametrize("name", ENGLISH)
def test_an_english_notebook_shows_no_swedish(name):
    for cell in cells(name, "code"):
        for output in cell.outputs:
            shown = output.get("text") or output.data["text/plain"] + output.data["text/html"]
            assert not re.search("[åäö]", shown)


@each_chapter
def test_a_chapter_has_not_drifted_from_its_story(name):
    def written(notebook):
        return [(cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]

    assert written(read(name)) == written(CHAPTERS[name]), "run `make notebooks`"


@each_chapter
def test_a_chapter_steps_in_pictures_that_nbval_compares(name):
    first, *story = stills(name)
    assert 'rules="svenska"' in first.source
    assert "takenoko.exercises(" in cells(name, "code")[-1].source
    assert all(map(has_picture, story)) and sum(map(in_app_mode, story)) >= 6
    steps = [cell for cell in story if re.search(r"\.(after|judge)\(", cell.source)]
    assert len(steps) >= 4 and all(len(cell.source.splitlines()) <= 2 for cell in steps)
    for cell in story:
        assert not re.search(r"\d,-?\d|[a-z]+-(green|yellow|pink)", cell.source)
        assert cell.metadata.get("tags", []) == ["lab-only"] * (".attempt(" in cell.source)


@pytest.mark.parametrize(("lang", "box"), [("sv", "i lådan"), ("en", "in the box")])
@pytest.mark.parametrize("number", range(1, 10))
def test_a_chapter_where_the_box_differs_leads_to_its_story(number, lang, box):
    first, *others, last = (cell.source for cell in CHAPTERS[file_of(number, lang)].cells)
    example = f'takenoko.example({number}, rules="original"'
    found = {f"{box}*" in first, example in "".join(others), f"{box}:**" in last}
    assert found == {number in (2, 5, 9)}


@each_chapter
def test_in_app_mode_a_chapter_never_speaks_of_code(name):
    shown = " ".join(cell.source for cell in cells(name, "markdown") if in_app_mode(cell))
    assert not re.search(r"\bcell|Enter|`after`|`judge`|\bkod|\bcode", shown)


@pytest.mark.parametrize(
    "name", [*(n for n in CHAPTERS if n not in ENGLISH), "steg_for_steg.ipynb"]
)
def test_each_cell_shows_the_same_when_it_is_run_again_in_any_order(name):
    def shown(cell, scope):
        *statements, last = ast.parse(cell.source).body
        if not isinstance(last, ast.Expr):
            return exec(cell.source, scope)
        exec(compile(ast.Module(statements, []), name, "exec"), scope)
        return repr(eval(compile(ast.Expression(last.value), name, "eval"), scope))

    story, scope = stills(name), {}
    first = [shown(cell, scope) for cell in story]
    assert first == [shown(cell, scope) for cell in reversed(story)][::-1]
    for cell, result in zip(story, first, strict=True):
        if ".attempt(" in cell.source:
            assert shown(cell, {}) == result, "it must run before any other cell has"


@pytest.mark.parametrize(("start", "lang"), [("00_start.ipynb", "sv"), ("english.ipynb", "en")])
def test_a_start_page_links_to_every_notebook_of_its_language(start, lang):
    own = {name for name in NAMES if (name in ENGLISH) == (lang == "en")}
    assert set(links(prose(start))) == (own | {"00_start.ipynb", "english.ipynb"}) - {start}
    for number, lesson in enumerate(syllabus("svenska").chapters, 1):
        assert f"{number}. [{lesson.title(lang)}]({file_of(number, lang)})" in prose(start)


@pytest.mark.parametrize("path", [*(FOLDER / n for n in NAMES), *PAGES], ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    text = path.read_text(encoding="utf-8") if path in PAGES else prose(path)
    assert [link for link in links(text) if not (path.parent / link).exists()] == []
