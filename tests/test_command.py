"""The `takenoko` command, run as a user runs it."""

import json
import os
import shutil
import subprocess
import sys
import time
import tomllib
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from ipaddress import ip_address
from pathlib import Path
from urllib.request import urlopen

import psutil
import pytest
from lab import free_port

CHECKOUT = Path(__file__).parents[1]
PYTHON = Path(os.environ.get("TAKENOKO_PYTHON", sys.executable))
COMMAND = shutil.which("takenoko", path=PYTHON.parent)


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    """A new user, with no Jupyter settings, who stands in their home folder."""
    for name in [name for name in os.environ if name.startswith(("JUPYTER", "XDG"))]:
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path / "runtime"))
    monkeypatch.chdir(tmp_path)


def run(*options):
    return subprocess.run([COMMAND, *options], capture_output=True, text=True, timeout=60)


def get(port, path):
    connection = HTTPConnection("localhost", port, timeout=30)
    try:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.getheader("Location", "")
    finally:
        connection.close()


@contextmanager
def started(*options, program=COMMAND):
    """Yields what the server says of itself, once it answers on the port that it was given."""
    port = free_port()
    command = [program, "--no-browser", "--allow-root", "--port", str(port), *options]
    with subprocess.Popen(command) as process:
        try:
            for _ in range(600):
                with suppress(OSError):
                    get(port, "/api")
                    break
                assert process.poll() is None
                time.sleep(0.1)
            (file,) = Path("runtime").glob("jpserver-*.json")
            yield json.loads(file.read_text())
        finally:
            process.terminate()


def test_help_and_version_answer_and_touch_nothing():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    version, usage = run("--version"), run("--help")
    assert (version.returncode, version.stdout) == (0, f"takenoko {project['version']}\n")
    assert usage.returncode == 0
    assert usage.stdout.startswith("usage: takenoko")
    assert "--app" in usage.stdout and "--folder" in usage.stdout
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("options, page", [([], "/lab/tree"), (["--app"], "/voila/render")])
def test_it_opens_the_start_on_loopback_behind_a_token(options, page):
    with started(*options) as server:
        port, token = server["port"], server["token"]
        sockets = psutil.Process(server["pid"]).net_connections()
        assert {ip_address(s.laddr.ip).is_loopback for s in sockets} == {True}
        assert len(token) >= 32
        assert get(port, f"/?token={token}") == (302, f"{page}/00_start.ipynb?token={token}")
        assert get(port, f"{page}/00_start.ipynb")[1].startswith("/login")
        assert get(port, "/api/contents")[0] == 403
        assert get(port, f"/api/contents/00_start.ipynb?token={token}")[0] == 200
    copied = {path.name for path in Path("Takenoko").iterdir()}
    assert copied == {path.name for path in CHECKOUT.glob("notebooks/*.ipynb")}


def test_edits_are_kept_and_missing_notebooks_are_added():
    folder = Path("mina spel/Åsa").resolve()
    folder.mkdir(parents=True)
    (folder / "spela.ipynb").write_text("my edits")
    with started("--folder", "~/mina spel/Åsa", "--IdentityProvider.token=mine") as server:
        assert (server["root_dir"], server["token"]) == (str(folder), "mine")
    assert (folder / "spela.ipynb").read_text() == "my edits"
    assert json.loads((folder / "00_start.ipynb").read_bytes())["cells"]


def test_a_folder_that_cannot_be_written_is_named_in_one_line():
    Path("file").touch()  # permissions would not stop root
    result = run("--folder", "file/notebooks")
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert f"cannot put the notebooks in {Path('file/notebooks').resolve()}" in line


def test_binder_gets_the_start_and_the_app_without_the_command():
    shutil.copytree(CHECKOUT / "notebooks", "notebooks")
    settings = f"--config={CHECKOUT / 'binder/jupyter_server_config.py'}"
    with started(settings, program=shutil.which("jupyter-lab", path=PYTHON.parent)) as server:
        query = f"?token={server['token']}"
        assert get(server["port"], f"/{query}")[1].startswith("/lab/tree/notebooks/00_start.ipynb")
        with urlopen(f"{server['url']}voila/render/notebooks/spela.ipynb{query}") as response:
            page = response.read().decode()
    assert 'class="app-menu"' in page and "Klicka i cellen" not in page
