"""Where the build reads and writes, and how it keeps what is slow to make."""

from collections.abc import Callable
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory

WEB = Path(__file__).parent
ROOT = WEB.parent
BUILD = ROOT / "build"
SITE = ROOT / "dist" / "site"


def digest(*inputs: bytes) -> str:
    return blake2b(b"\0".join(inputs), digest_size=8).hexdigest()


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
