"""Where the build reads and writes, and how it keeps what is slow to make."""

import os
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import blake2b, sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

WEB = Path(__file__).parent
ROOT = WEB.parent
BUILD = ROOT / "build"
SITE = ROOT / "dist" / "site"


@contextmanager
def as_newcomer() -> Iterator[None]:
    """A widget that the build makes must neither show nor change the builder's own progress."""
    with TemporaryDirectory() as home, patch.dict(os.environ, TAKENOKO_HOME=home):
        yield


def digest(*inputs: bytes) -> str:
    return blake2b(b"\0".join(inputs), digest_size=8).hexdigest()


def integrity(file: Path) -> str:
    """Its hash, as `fetch` takes it."""
    return f"sha256-{b64encode(sha256(file.read_bytes()).digest()).decode()}"


def cached(name: str, make: Callable[[Path], None], *inputs: bytes) -> Path:
    """A folder in build/ that `make` fills, once for these inputs and never by halves."""
    folder = BUILD / f"{name}-{digest(*inputs)}"
    if not folder.exists():
        BUILD.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=BUILD) as scratch:
            (draft := Path(scratch) / name).mkdir()
            make(draft)
            draft.rename(folder)
    return folder
