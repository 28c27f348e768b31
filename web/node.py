"""The npm packages that the site is made with, at the versions in package-lock.json."""

import shutil
import subprocess
import sys
from pathlib import Path

from .places import WEB, cached

_MANIFESTS = [WEB / name for name in ("package.json", "package-lock.json", ".npmrc")]


def _install(folder: Path) -> None:
    npm = shutil.which("npm") or sys.exit("Building the site needs Node, with npm on the path.")
    for manifest in _MANIFESTS:
        shutil.copy(manifest, folder)
    subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=folder, check=True)


def modules() -> Path:
    return cached("npm", _install, *(path.read_bytes() for path in _MANIFESTS)) / "node_modules"
