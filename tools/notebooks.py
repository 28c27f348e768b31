"""Write the chapters, then run and store the notebooks: `python tools/notebooks.py [FILE...]`.

A stored widget view would open as "model not found", and nbval skips a cell that was never run.
A simulation takes minutes, so it is run only if it is named.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from chapters import chapters
from nbclient import NotebookClient

FOLDER = Path(__file__).resolve().parents[1] / "notebooks"
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
METADATA = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
STORED = ("text/plain", "text/html", "image/svg+xml")
SIMULATIONS = {FOLDER / "vad_lonar_sig.ipynb", FOLDER / "en/what_pays.ipynb"}
KEEP_GAMES = f"--IPKernelApp.exec_files={Path(__file__).resolve().with_name('kept_games.py')}"


def run(notebook, options):
    """Run it as someone who has saved nothing yet."""
    with TemporaryDirectory() as folder:
        client = NotebookClient(notebook, kernel_name="python3", record_timing=False)
        client.extra_arguments = options
        client.execute(cwd=folder, env=os.environ | {"TAKENOKO_HOME": folder})


def store(notebook, path):
    """Leave out all that could differ between two runs."""
    notebook.metadata = METADATA | {"takenoko": notebook.metadata.get("takenoko", {})}
    for number, cell in enumerate(notebook.cells):
        cell.id = f"{path.stem}-{number}"
        for output in cell.get("outputs", []):
            if "data" in output:
                output.data = {kind: output.data[kind] for kind in STORED if kind in output.data}
                output.metadata = {}
    nbformat.write(notebook, path)


def main(names):
    written = {FOLDER / name: notebook for name, notebook in chapters().items()}
    everything = {*written, *FOLDER.glob("*.ipynb"), *FOLDER.glob("??/*.ipynb")}
    for path in [Path(name).resolve() for name in names] or sorted(everything - SIMULATIONS):
        notebook = written.get(path) or nbformat.read(path, as_version=4)
        run(notebook, [KEEP_GAMES] if path in SIMULATIONS else [])
        store(notebook, path)


if __name__ == "__main__":
    main(sys.argv[1:])
