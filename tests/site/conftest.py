from contextlib import ExitStack

import pytest

from support.hosting import Visitor, built, hosting


@pytest.fixture(scope="session")
def site_folder(browser, tmp_path_factory):
    return built(tmp_path_factory.mktemp("built") / "site")


@pytest.fixture(scope="session")
def site(site_folder):
    with hosting(site_folder) as hosted:
        yield hosted


@pytest.fixture
def window(browser, site):
    """Opens browser windows, which must end with no console error and no outside request."""
    visitors = []
    with ExitStack() as stack:

        def open_window(**options):
            # As in a private window. With a service worker, each would fetch the whole site.
            options.setdefault("service_workers", "block")
            visitors.append(stack.enter_context(Visitor(browser, site, **options)))
            return visitors[-1]

        yield open_window
        assert [problem for each in visitors for problem in each.errors + each.outside] == []


@pytest.fixture
def visitor(window):
    return window()
