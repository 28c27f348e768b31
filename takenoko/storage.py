"""Where the user's games and progress are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """The user's data folder, which may not exist yet. TAKENOKO_HOME overrides it."""
    return Path(os.environ.get("TAKENOKO_HOME") or user_data_path("takenoko", appauthor=False))
