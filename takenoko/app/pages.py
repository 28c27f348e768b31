"""What a notebook says when it is shown without its code."""

import re
from pathlib import PurePosixPath

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell
from tornado.web import RequestHandler

from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue

LAB_ONLY = "lab-only"  # a cell tag
ABOUT_CODE = {"egen_bot", "steg_for_steg"}
TRANSLATED = {"english": "en"}  # each holds everything on one page, so it needs no menu
MENU = {"start": "00_start.ipynb", "play": "spela.ipynb", "rules": "regelbok.ipynb"}
HOW_TO_RUN = re.compile(r"(?:^|(?<=[.!?] ))[^.!?\n]*S[kh]ift\+Enter[^.!?\n]*[.!?] ?", re.MULTILINE)


def without_how_to_run(prose: str) -> str:
    """Leave out the sentences that tell the reader how to run a cell.

    >>> without_how_to_run("Pandan går rakt. Tryck **Skift+Enter**. Klicka på **Nästa**.")
    'Pandan går rakt. Klicka på **Nästa**.'
    """
    return HOW_TO_RUN.sub("", prose)


def prepare(handler: RequestHandler, notebook: NotebookNode, cwd: str) -> None:
    """Voilà's hook before a notebook runs. It changes the copy in memory, never the file."""
    # Reading this sets a cookie, without which a page is not allowed to end its kernel on leaving.
    handler.xsrf_token  # noqa: B018
    name = PurePosixPath(handler.path_args[0])
    lang = TRANSLATED.get(name.stem, DEFAULT_LANGUAGE)
    say, menu = catalogue(lang).say, {} if name.stem in TRANSLATED else MENU
    notebook.cells = [c for c in notebook.cells if LAB_ONLY not in c.metadata.get("tags", [])]
    prose = [cell for cell in notebook.cells if cell.cell_type == "markdown"]
    for cell in prose:
        cell.source = without_how_to_run(cell.source)
    heading = re.match(r"# (.+)", prose[0].source) if prose else None
    title = heading[1] if heading else name.stem
    if name.stem in ABOUT_CODE:
        lab = handler.request.path.replace("/voila/render/", "/lab/tree/", 1)
        note = f"# {title}\n\n{say('app-about-code')}\n\n**[{say('app-open-lab')}]({lab})**"
        notebook.cells = [new_markdown_cell(note)]  # type: ignore[no-untyped-call]
    notebook.metadata.title = title
    notebook.metadata.takenoko = {
        "lang": lang,
        "loading": say("app-loading"),
        "menu": [(say(f"app-{key}"), file, file == name.name) for key, file in menu.items()],
    }
