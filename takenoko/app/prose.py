"""What a notebook says when it is shown without its code."""

import re

from nbformat import NotebookNode

LAB_ONLY = "lab-only"  # a cell tag
HOW_TO_RUN = re.compile(r"(?:^|(?<=[.!?] ))[^.!?\n]*S[kh]ift\+Enter[^.!?\n]*[.!?] ?", re.MULTILINE)


def without_how_to_run(prose: str) -> str:
    """Leave out the sentences that tell the reader how to run a cell.

    >>> without_how_to_run("Pandan går rakt. Tryck **Skift+Enter**. Klicka på **Nästa**.")
    'Pandan går rakt. Klicka på **Nästa**.'
    """
    return HOW_TO_RUN.sub("", prose)


def leave_out_the_lab(notebook: NotebookNode) -> None:
    """Drop the cells and sentences that make sense only to someone who can run a cell."""
    notebook.cells = [c for c in notebook.cells if LAB_ONLY not in c.metadata.get("tags", [])]
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = without_how_to_run(cell.source)


def title_of(notebook: NotebookNode) -> str | None:
    first = next((cell.source for cell in notebook.cells if cell.cell_type == "markdown"), "")
    heading = re.match(r"# (.+)", first)
    return heading[1] if heading else None
