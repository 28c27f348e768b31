"""Run notebooks and store them with text outputs only: `python tools/notebooks.py [FILE...]`.

A stored widget view would open as "model not found", and nbval skips a cell that was never run.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    with TemporaryDirectory() as folder:
        os.environ["TAKENOKO_HOME"] = folder
        client = NotebookClient(notebook, kernel_name="python3", record_timing=False)
        client.execute(cwd=folder)
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    for number, cell in enumerate(notebook.cells):
        cell.id = f"{path.stem}-{number}"
        for output in cell.get("outputs", []):
            if "data" in output:
                output.data, output.metadata = {"text/plain": output.data["text/plain"]}, {}
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for name in sys.argv[1:] or sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb")):
        refresh(Path(name))
