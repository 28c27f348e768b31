"""Builds the site into dist/site/, or into the folder that is named."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from . import distribution, jupyter, layout, live, offline, reading, runtime
from .paths import BUILD, SITE

# Each step adds its files to the site's folder.
STEPS: list[Callable[[Path], None]] = [
    distribution.build,
    runtime.build,
    live.build,
    reading.build,
    layout.write_404,
    jupyter.build,
    offline.build,
    offline.list_files,  # last, since it lists what the others wrote
]


def main(site: Path) -> None:
    """A build that fails leaves the last one as it was."""
    if site.exists() and any(site.iterdir()) and not (site / distribution.FOLDER).is_dir():
        sys.exit(f"{site} holds something other than a built site, so it is not replaced.")
    BUILD.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=BUILD) as scratch:
        draft = Path(scratch) / "site"
        draft.mkdir()
        for step in STEPS:
            print(f"{step.__module__}.{step.__name__}", flush=True)
            step(draft)
        if site.exists():
            shutil.rmtree(site)
        site.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(draft, site)
    print(f"The site is in {site}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve() if sys.argv[1:] else SITE)
