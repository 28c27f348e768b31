"""The `takenoko` command: opens the start notebook, in JupyterLab or as an app."""

import argparse
import shutil
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

START = "00_start.ipynb"
# A page that closes ends its kernel, but a phone may drop the page without a word.
ABANDONED_SECONDS = 1800
PACKAGE = Path(__file__).parent


def shipped_notebooks() -> list[Path]:
    """A wheel has them inside the package, and a checkout beside it."""
    home = PACKAGE if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent
    return sorted(home.glob("notebooks/*.ipynb"))


def copy_notebooks(folder: Path) -> None:
    """Give the user the notebooks that the folder lacks; one that is there may hold edits."""
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in shipped_notebooks():
        if not (folder / notebook.name).exists():
            shutil.copyfile(notebook, folder / notebook.name)


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="takenoko",
        description="Learn and play Takenoko in your browser.",
        epilog="Other options, such as --no-browser and --port, are passed on to Jupyter.",
        allow_abbrev=False,
    )
    release = f"%(prog)s {version('takenoko-notebook')}"
    parser.add_argument("--version", action="version", version=release)
    parser.add_argument(
        "--app", action="store_true", help="open pages with no code instead of JupyterLab"
    )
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

    # Slow to import, and --help should not wait.
    from jupyterlab.labapp import LabApp
    from traitlets.config import Config

    from .app import configure

    config = configure(Config())
    if options.app:
        config.MappingKernelManager.cull_idle_timeout = ABANDONED_SECONDS
    # Options, unlike the defaults in `config`, win over the user's own Jupyter configuration.
    page = "voila/render" if options.app else "lab/tree"
    opening = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/{page}/{START}"]
    LabApp.initialize_server(opening + for_jupyter, config=config).start()  # type: ignore[no-untyped-call]
