import os

import pytest

from support.lab import CHROMIUM, browsing


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("The browser tests need chromium on the path, or in TAKENOKO_CHROMIUM")
    with browsing() as browser:
        yield browser


def pytest_collection_modifyitems(items):
    # Last, because they are slow, and because Playwright's event loop would stop `asyncio.run`.
    items.sort(key=lambda item: "browser" in getattr(item, "fixturenames", ()))
