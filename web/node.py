"""The npm packages that the site is made with, at the versions in package-lock.json."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from .paths import WEB, cached

_MANIFESTS = [WEB / name for name in ("package.json", "package-lock.json", ".npmrc")]


def _install(folder: Path) -> None:
    npm = shutil.which("npm") or sys.exit("Building the site needs Node, with npm on the path.")
    for manifest in _MANIFESTS:
        shutil.copy(manifest, folder)
    subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=folder, check=True)


def modules() -> Path:
    return cached("npm", _install, *(path.read_bytes() for path in _MANIFESTS)) / "node_modules"


def bundle(script: Path, *options: str) -> str:
    """A script and all that it imports, as one. With `--outfile` it is written, not returned."""
    esbuild = shutil.which("esbuild", path=modules() / ".bin")  # on Windows, esbuild.cmd
    assert esbuild
    command = [esbuild, str(script), "--bundle", "--format=esm", "--log-level=error", *options]
    environment = os.environ | {"NODE_PATH": str(modules())}
    return subprocess.check_output(command, env=environment, encoding="utf-8")
