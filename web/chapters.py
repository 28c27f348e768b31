"""A stored notebook as plain HTML: its prose and pictures, with links in place of live boards."""

import ast
import posixpath
import re
from collections.abc import Iterator
from functools import cache
from pathlib import PurePosixPath

import mistune
import nbformat
from markupsafe import Markup
from msgspec import Struct, convert
from nbformat import NotebookNode

import takenoko
from takenoko.app.copies import SHIPPED, shipped
from takenoko.app.metadata import MENUS, Metadata, Page
from takenoko.app.prose import leave_out_the_lab, title_of
from takenoko.course.syllabus import syllabus
from takenoko.rules.rulebook import RULE_SETS

from .addresses import PAGES, contents_page, live_page, notebook_of, notebook_page, reading_page
from .paths import as_newcomer

_LINK = re.compile(r"(?<=\]\()[^():]+\.ipynb(?=\))")
_markdown = mistune.create_markdown(escape=False, plugins=["table"])


class Board(Struct, frozen=True):
    """A cell that shows a widget, and the live page that shows the same."""

    call: str
    address: str
    picture: str


class Chapter(Struct, frozen=True):
    name: str  # the notebook's
    number: int
    lang: str
    title: str
    cells: list[NotebookNode]

    @property
    def address(self) -> str:
        return reading_page(PurePosixPath(self.name).stem, self.lang)

    @property
    def place(self) -> tuple[int, bool]:
        """In the course. The exam has no number in its title, and follows the one it shares."""
        return self.number, not self.title[0].isdigit()

    def parts(self, chapters: list["Chapter"]) -> Iterator[Markup | Board]:
        for cell in self.cells:
            if cell.cell_type == "markdown":
                linked = _LINK.sub(lambda found: self._link(found[0], chapters), cell.source)
                yield Markup(_markdown(linked))
            elif board := _board(cell, self.lang):
                yield board
            else:
                # Where the rule sets are compared, a closing comment says which one a cell uses.
                if comment := re.search(r"  # (.+)\Z", cell.source):
                    yield Markup('<p class="caption">{}</p>').format(comment[1])
                yield from _results(cell)

    def _link(self, target: str, chapters: list["Chapter"]) -> str:
        """To the lightest page that shows a notebook."""
        name = posixpath.normpath(posixpath.join(posixpath.dirname(self.name), target))
        pages = {
            notebook: live_page(key, lang)
            for key, page in reversed(PAGES.items())  # several may open the same notebook
            for lang, notebook in zip(MENUS, page.notebooks, strict=True)
        }
        pages |= {menu["start"]: contents_page(lang) for lang, menu in MENUS.items()}
        pages |= {chapter.name: chapter.address for chapter in chapters}
        return "../" * self.address.count("/") + pages.get(name, notebook_page(name))


def _results(cell: NotebookNode) -> Iterator[Markup]:
    return (Markup(each.data["text/html"]) for each in cell.outputs)


def _board(cell: NotebookNode, lang: str) -> Board | None:
    """The live page that shows what the cell's last line does."""
    match ast.parse(cell.source).body[-1]:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name("takenoko"), call), arguments, keywords)):
            options = {k.arg: ast.literal_eval(k.value) for k in keywords if k.arg}
            with as_newcomer():
                host = getattr(takenoko, call)(*map(ast.literal_eval, arguments), **options)
                address = host.router.came_by.address
                host.close()
            if not address:
                raise LookupError(f"No address leads to what this shows:\n{cell.source}")
            picture = re.search(r'<img src="([^"]+)"', "".join(_results(cell)))
            return Board(call, live_page(address, lang), picture[1] if picture else "")
    return None


def _opened(name: str) -> tuple[NotebookNode, Page]:
    notebook = nbformat.read(SHIPPED / name, as_version=4)  # type: ignore[no-untyped-call]
    return notebook, convert(notebook.metadata, Metadata).takenoko


def _read(name: str, number: int) -> Chapter:
    notebook, page = _opened(name)
    leave_out_the_lab(notebook)
    return Chapter(name, number, page.lang, title_of(notebook) or name, notebook.cells)


def about_code(lang: str) -> dict[str, str]:
    """The address and title of each notebook that teaches through code."""
    return {
        notebook_page(name): title_of(notebook) or name
        for name in shipped()
        for notebook, page in [_opened(name)]
        if page.about_code and page.lang == lang
    }


@cache
def chapters() -> list[Chapter]:
    """Every notebook whose name begins with a number from 1 up, in every language."""
    numbered = ((name, re.match(r"\d+", PurePosixPath(name).name)) for name in shipped())
    every = (_read(name, int(found[0])) for name, found in numbered if found and int(found[0]))
    return sorted(every, key=lambda chapter: chapter.place)


def notebooks_by_place(lang: str) -> dict[str, str]:
    """The notebook for each page, and for each address that begins with a chapter or a rule."""
    found = {name: notebook_of(name, lang) for name in PAGES}
    by_number = {each.place: each.name for each in chapters() if each.lang == lang}
    for rules in RULE_SETS:
        for number, lesson in enumerate(syllabus(rules).chapters, 1):
            places = [f"{kind}/{lesson.id}" for kind in ("example", "exercises")]
            places += [f"practice/{rule}" for rule in lesson.rules]
            found = dict.fromkeys(places, by_number[number, False]) | found
    return {place: notebook_page(name) for place, name in found.items()}
