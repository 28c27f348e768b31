"""The `takenoko` command, run as a user runs it."""

import json
import os
import shutil
import subprocess
import sys
import time
import tomllib
from contextlib import contextmanager, suppress
from getpass import getuser
from http.client import HTTPConnection
from ipaddress import ip_address
from pathlib import Path
from urllib.request import urlopen

import psutil
import pytest

from support import ROOT
from support.lab import free_port
from takenoko.app.browser import Ticket
from takenoko.cli import main

CHECKOUT = ROOT
PYTHON = Path(os.environ.get("TAKENOKO_PYTHON", sys.executable))
COMMAND = shutil.which("takenoko", path=PYTHON.parent)

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux opens by a ticket")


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


def notebooks(folder):
    files = (path for path in folder.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)
    return {path.relative_to(folder): path.read_bytes() for path in files}


def get(port, path):
    connection = HTTPConnection("localhost", port, timeout=30)
    try:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.getheader("Location", "")
    finally:
        connection.close()


@contextmanager
def started(*options, program=COMMAND, browser=None):
    """Yields what the server says of itself, once it answers on the port that it was given."""
    port = free_port()
    opening = f"--browser={browser}" if browser else "--no-browser"
    command = [program, opening, "--allow-root", "--port", str(port), *options]
    with subprocess.Popen(command) as process:
        try:
            for _ in range(600):
                with suppress(OSError):
                    get(port, "/api")
                    break
                assert process.poll() is None
                time.sleep(0.1)
            (file,) = Path("runtime").glob("jpserver-*.json")
            yield json.loads(file.read_bytes())
        finally:
            process.terminate()


def stand_in_browser():
    """It notes its command line, which is what the machine's other users can see."""
    script = Path("browser").resolve()
    script.write_text('#!/bin/sh\necho "$@" > draft && mv draft opened\n')
    script.chmod(0o755)
    return f"{script} %s"


def opened():
    for _ in range(300):
        with suppress(FileNotFoundError):
            return Path("opened").read_text().strip()
        time.sleep(0.1)
    raise TimeoutError("No browser was opened")


def test_help_and_version_answer_and_touch_nothing():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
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
    assert notebooks(Path("Takenoko")) == notebooks(CHECKOUT / "notebooks")


@linux_only
def test_an_edit_is_kept_and_the_terminal_and_the_browser_say_so(capfd):
    folder = Path("mina spel/Åsa").resolve()
    folder.mkdir(parents=True)
    (folder / "spela.ipynb").write_text("my edits")
    options = "--folder", "~/mina spel/Åsa", "--IdentityProvider.token=mine"
    with started(*options, browser=stand_in_browser()) as server:
        assert (server["root_dir"], server["token"]) == (str(folder), "mine")
        with urlopen(opened()) as response:
            notice = response.read().decode()
        assert "heter spela_ny.ipynb" in notice and 'href="lab/tree/spela_ny.ipynb"' in notice
        assert get(server["port"], "/takenoko-notice")[1].startswith("/login")
    assert "beside it, as spela_ny.ipynb" in capfd.readouterr().out
    assert (folder / "spela.ipynb").read_text() == "my edits"
    assert json.loads((folder / "00_start.ipynb").read_bytes())["cells"]


def test_a_folder_that_cannot_be_written_is_named_in_one_line():
    Path("file").touch()  # permissions would not stop root
    result = run("--folder", "file/notebooks")
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert f"cannot put the notebooks in {Path('file/notebooks').resolve()}" in line


@linux_only
def test_the_browser_gets_no_file_and_no_token_but_an_address_that_works_once():
    with started("--ServerApp.base_url=/user/x/", browser=stand_in_browser()) as server:
        address, port, token = opened(), server["port"], server["token"]
        assert address.startswith(server["url"]) and token not in address
        ticket, start = (
            address.removeprefix(f"http://localhost:{port}"),
            "/user/x/lab/tree/00_start.ipynb",
        )
        for wrong in (ticket[:-1], ticket.partition("?")[0], f"{ticket}%C3%A5"):
            assert get(port, wrong) == (302, start)
        assert get(port, ticket) == (302, f"{start}?token={token}")
        assert get(port, ticket) == (302, start)


@linux_only
@pytest.mark.skipif(getuser() != "root", reason="only root can start a program as another user")
@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_another_user_who_is_first_to_the_address_gets_no_token():
    with started(browser=stand_in_browser()) as server:
        fetch = ["curl", "--silent", "--include", "--noproxy", "*", opened()]
        answer = subprocess.check_output(fetch, user="nobody", cwd="/", text=True, timeout=30)
    assert "Location: /lab/tree/00_start.ipynb" in answer
    assert server["token"] not in answer and "Set-Cookie" not in answer


def test_the_address_expires(monkeypatch):
    monkeypatch.setattr("takenoko.app.browser.TICKET_SECONDS", 0)
    ticket = Ticket()
    assert not ticket.spend(ticket.key)


@pytest.mark.parametrize(
    "slip, answer",
    [
        (["app"], "unknown argument app; try --app"),
        (["-app"], "unknown argument -app; try --app"),
        (["--ap"], "unknown argument --ap; try --app"),
        (["--fodler", "x"], "unknown argument --fodler; try --folder"),
        (["--prot=9000"], "unknown argument --prot=9000; try --port"),
        (["--nobrowser"], "unknown argument --nobrowser; try --no-browser"),
        (["--no-browser", "spela.ipynb"], "unknown argument spela.ipynb"),
        (["--ip", "--no-browser"], "--ip needs a value"),
        (["--port", "88888"], "88888 is not a number from 0 to 65535"),
        (["--folder", ""], "argument --folder/--notebook-dir: the name is empty"),
        pytest.param(
            ["--folder", "~nobody-here/x"],
            "found no home folder for ~nobody-here/x",
            marks=pytest.mark.skipif(os.name == "nt", reason="Windows guesses any user's folder"),
        ),
    ],
)
def test_a_slip_is_named_and_touches_nothing(slip, answer, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(slip)
    assert capsys.readouterr().err.endswith(f"{answer}\n")
    assert not Path("Takenoko").exists()


def test_a_start_that_fails_on_an_option_changes_no_notebook():
    result = run("--no-browser", "--port-retries", "many")
    assert result.returncode == 1 and "'many'" in result.stderr.splitlines()[-1]
    assert notebooks(Path("Takenoko")) == {}


def test_binder_gets_the_start_and_the_app_without_the_command(capfd):
    shutil.copytree(CHECKOUT / "notebooks", "notebooks")
    settings = f"--config={CHECKOUT / 'binder/jupyter_server_config.py'}"
    with started(settings, program=shutil.which("jupyter-lab", path=PYTHON.parent)) as server:
        query = f"?token={server['token']}"
        assert get(server["port"], f"/{query}")[1].startswith("/lab/tree/notebooks/00_start.ipynb")
        with urlopen(f"{server['url']}voila/render/notebooks/spela.ipynb{query}") as response:
            page = response.read().decode()
        with urlopen(f"{server['url']}lab{query}") as response:
            assert "apputils-extension:announcements" in response.read().decode()  # disabled
    assert 'href="regelbok.ipynb"' in page and "Klicka i cellen" not in page
    assert "Culling kernels with idle durations > 600 seconds" in capfd.readouterr().err
