"""The `takenoko` command: opens the start notebook, in JupyterLab or as an app.

Jupyter is imported late, since it is slow to import and --help should not wait.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib.metadata import version
from pathlib import Path

# A page that closes ends its kernel, but a phone may drop the page without a word.
ABANDONED_SECONDS = 1800
MAX_PORT = 65535


def folder_path(text: str) -> Path:
    if not text:  # as from a shell variable that is not set
        raise argparse.ArgumentTypeError("the name is empty")
    try:
        return Path(os.path.realpath(Path(text).expanduser()))
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"found no home folder for {text}") from None


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) <= MAX_PORT):
        raise argparse.ArgumentTypeError(f"{text} is not a number from 0 to {MAX_PORT}")
    return int(text)


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="takenoko",
        description="Learn and play Takenoko in your browser.",
        epilog="Jupyter's options, such as --no-browser, are passed on to it.",
        allow_abbrev=False,
    )
    release = f"%(prog)s {version('takenoko-notebook')}"
    parser.add_argument("--version", action="version", version=release)
    parser.add_argument(
        "--app", action="store_true", help="open pages with no code instead of JupyterLab"
    )
    parser.add_argument(
        "--folder",
        "--notebook-dir",
        type=folder_path,
        default="~/Takenoko",
        help="where the notebooks are copied and kept up to date; your edits are never overwritten"
        " (default: %(default)s)",
    )
    parser.add_argument("--port", type=port_number, help="the port to listen on (default: 8888)")
    return parser


def check_for_jupyter(words: Sequence[str]) -> None:
    """Refuse what Jupyter does not know, as it would start anyway or answer with its own usage."""
    from jupyter_server.serverapp import aliases, flags
    from jupyterlab.labapp import LabApp

    with_value = {f"--{name}" for name in (*aliases, *LabApp.aliases)}
    without = {f"--{name}" for name in (*flags, *LabApp.flags)} | {"-y"}
    remaining = iter(words)
    for word in remaining:
        name, equals, _ = word.partition("=")
        if name in with_value or (name.startswith("--") and "." in name):
            if not equals and next(remaining, "--").startswith("--"):
                parser().error(f"{name} needs a value")
        elif name not in without:
            known = {"--app", "--folder", "--help", "--version"} | with_value | without
            near = get_close_matches(f"--{name.lstrip('-').lower()}", known, 1, cutoff=0.75)
            parser().error(f"unknown argument {word}" + "".join(f"; try {n}" for n in near))


def serve(folder: Path, app: bool, for_jupyter: list[str]) -> None:
    from jupyterlab.labapp import LabApp
    from traitlets.config import Config

    from .app import configure
    from .app.browser import open_by_ticket
    from .app.copies import sentences, update_copies
    from .app.metadata import START
    from .app.notice import open_with_notice

    config = configure(Config())
    if app:
        config.MappingKernelManager.cull_idle_timeout = ABANDONED_SECONDS
    # Options, unlike the defaults in `config`, win over the user's own Jupyter configuration.
    pages = "voila/render" if app else "lab/tree"
    opening = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/{pages}/{START}"]
    try:
        server = LabApp.initialize_server(opening + for_jupyter, config=config)  # type: ignore[no-untyped-call]
    except OSError as error:
        sys.exit(f"takenoko: Jupyter cannot start with '{' '.join(for_jupyter)}': {error}")

    # Only now, so that a start that fails on an option does not use up the notice.
    changes = update_copies(folder)
    for sentence in sentences(changes, "en"):
        print(f"takenoko: {sentence}", flush=True)
    if not os.access(folder / START, os.R_OK):
        sys.exit(f"takenoko: cannot put the notebooks in {folder}; choose another with --folder")
    if changes.beside or changes.failed:
        open_with_notice(server, changes, pages)
    open_by_ticket(server)
    server.start()


def main(argv: Sequence[str] | None = None) -> None:
    options, for_jupyter = parser().parse_known_args(argv)
    check_for_jupyter(for_jupyter)
    if options.port is not None:
        for_jupyter.append(f"--port={options.port}")
    try:
        options.folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        sys.exit(f"takenoko: cannot put the notebooks in {options.folder}: {error.strerror}")
    serve(options.folder, options.app, for_jupyter)
