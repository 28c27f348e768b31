"""The `takenoko` command: opens JupyterLab on the start notebook."""

import argparse
import shutil
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

START = "00_start.ipynb"
PACKAGE = Path(__file__).parent


def shipped_notebooks() -> list[Path]:
    """A wheel has them inside the package, and a checkout beside it."""
    return sorted([*PACKAGE.glob("notebooks/*.ipynb"), *PACKAGE.parent.glob("notebooks/*.ipynb")])


def copy_notebooks(folder: Path) -> None:
    """Give the user the notebooks that the folder lacks; one that is there may hold edits."""
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in shipped_notebooks():
        if not (folder / notebook.name).exists():
            shutil.copyfile(notebook, folder / notebook.name)


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="takenoko",
        description="Learn and play Takenoko in JupyterLab.",
        epilog="Other options, such as --no-browser and --port, are passed on to Jupyter.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=version("takenoko-notebook"))
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path.home() / "Takenoko",
        help="where your notebooks are kept; missing ones are copied there (default: %(default)s)",
    )
    return parser


def main(argv: Sequence[str] | None = None) -> None:
    options, for_jupyter = parser().parse_known_args(argv)
    folder = options.folder.expanduser().resolve()
    try:
        copy_notebooks(folder)
    except OSError as error:
        sys.exit(f"takenoko: cannot put the notebooks in {folder}: {error.strerror}")

    from jupyterlab.labapp import LabApp  # slow to import, and --help should not wait

    opening = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{START}"]
    LabApp.launch_instance([*opening, *for_jupyter])  # type: ignore[no-untyped-call]
