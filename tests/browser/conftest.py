import shutil
from contextlib import ExitStack

import pytest

from support.lab import Lab, serving


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    # Under a prefix, as on Binder and JupyterHub.
    with serving(tmp_path_factory.mktemp("server"), prefix="/user/x/") as server:
        yield server


@pytest.fixture
def window(browser, server):
    """Opens browser windows, which must end with no console error and no outside request."""
    labs = []
    shutil.rmtree(server.home, ignore_errors=True)
    with ExitStack() as stack:

        def open_window(**options):
            labs.append(stack.enter_context(Lab(browser, server, **options)))
            return labs[-1]

        yield open_window
        assert [problem for lab in labs for problem in lab.errors + lab.outside] == []


@pytest.fixture
def lab(window):
    return window()
