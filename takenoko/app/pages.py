"""A notebook as a page of app mode."""

import re
from pathlib import Path, PurePosixPath

import msgspec
from jupyter_server.base.handlers import JupyterHandler
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell
from tornado.web import HTTPError

from ..explain.catalogue import catalogue
from .kernels import begin_visit
from .metadata import MENUS, Metadata
from .prose import leave_out_the_lab, title_of

ONE_WIDGET = re.compile(r"takenoko\.(play|game_night|companion|exam|sandbox|pupil)\(")


def widget_first(cells: list[NotebookNode]) -> bool:
    """On a page that exists for one widget, put it before its introduction. True if it leads."""
    for index, cell in enumerate(cells[:2]):
        if cell.cell_type == "code":
            leads = bool(ONE_WIDGET.search(cell.source))
            if leads:
                cells.insert(0, cells.pop(index))
            return leads
    return False


def menu(root: Path, name: PurePosixPath, lang: str) -> list[tuple[str, str, bool]]:
    """Each link's label, its address from the page `name`, and whether it leads to that page."""
    say, files = catalogue(lang).say, MENUS[lang]
    for depth, folder in enumerate(name.parents):
        if (root / folder / files["start"]).exists():
            return [
                (say(f"app-{key}"), "../" * depth + file, folder / file == name)
                for key, file in files.items()
            ]
    return []


def prepare(handler: JupyterHandler, notebook: NotebookNode, cwd: str) -> None:
    """Voilà's hook before a notebook runs. It changes the copy in memory, never the file."""
    visit = begin_visit(handler)
    # Reading this sets a cookie, without which a page is not allowed to end its kernel on leaving.
    handler.xsrf_token  # noqa: B018
    try:
        page = msgspec.convert(notebook.metadata, Metadata).takenoko
    except msgspec.ValidationError as error:
        raise HTTPError(400, reason=f"The notebook's metadata is wrong: {error}") from None
    name, say = PurePosixPath(handler.path_args[0]), catalogue(page.lang).say
    leave_out_the_lab(notebook)
    title = title_of(notebook) or name.stem
    if page.about_code:
        lab = handler.request.path.replace("/voila/render/", "/lab/tree/", 1)
        note = f"# {title}\n\n{say('app-about-code')}\n\n**[{say('app-open-lab')}]({lab})**"
        notebook.cells = [new_markdown_cell(note)]  # type: ignore[no-untyped-call]
    notebook.metadata.title = title
    notebook.metadata.takenoko = {
        "kernel": visit.kernel_id,
        "lang": page.lang,
        "widget_first": widget_first(notebook.cells),
        "loading": say("app-loading"),
        "menu": menu(Path(handler.contents_manager.root_dir), name, page.lang),
    }
