"""The folder jupyter/: JupyterLite with our notebooks, on the site's own Pyodide."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import time

import msgspec
from jupyter_core.paths import jupyter_path
from markupsafe import Markup

from takenoko.app.copies import RECORD, Notebook, read_record, shipped, update_copies
from takenoko.explain.catalogue import DEFAULT_LANGUAGE, catalogue, languages

from . import wheels
from .addresses import JUPYTER
from .distribution import FOLDER, KERNEL_PACKAGES, LOADER
from .offline import MANIFEST
from .paths import WEB, cached

# Never "repl" or "consoles", which start a kernel on nothing but what their address says.
APPS = ["notebooks", "tree", "edit"]
KERNEL = "jupyterlite-pyodide-kernel==0.8.8"
EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "jupyterlab-plotly",  # for a tournament's chart
]

_UNUSED = shutil.ignore_patterns("doc", "rspack.*", "icon-*.png", MANIFEST)
_STORAGE = ["asyncStorage", "memoryStorageDriver"]  # IndexedDB, unless the browser refuses it
_SETTINGS = {
    "appName": "Takenoko",
    "appUrl": "./tree",
    "enableMemoryStorage": True,
    **{f"{what}StorageDrivers": _STORAGE for what in ("contents", "settings", "workspaces")},
    "exposeAppInBrowser": True,  # for the tests
    "showLoadingIndicator": True,
    "disabledExtensions": [
        "@jupyter-notebook/console-extension",
        "@jupyter-notebook/notebook-extension:tab-icon",  # JupyterLite lacks its pictures
        # scripts/jupyter/plugins.js has its own.
        "@jupyterlab/notebook-extension:cell-executor",
        "@jupyterlite/application-extension:service-worker-manager",
        "@jupyterlite/notebook-application-extension:logo",
    ],
    "settingsOverrides": {
        "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 2},  # seconds
        "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
        "@jupyter-notebook/application-extension:top": {"visible": "yes"},  # on a phone too
    },
    "litePluginSettings": {
        "@jupyterlite/pyodide-kernel-extension:kernel": {
            "pyodideUrl": f"./../{LOADER}",
            "disablePyPIFallback": True,
            "loadPyodideOptions": {"packages": KERNEL_PACKAGES},
        }
    },
}


def _write(path: Path, data: object) -> None:
    path.write_bytes(msgspec.json.encode(data))


def installed(extension: str) -> Path:
    found = (Path(folder) / extension for folder in jupyter_path("labextensions"))
    return next((path for path in found if path.is_dir()), None) or sys.exit(
        f"The JupyterLab extension {extension} is missing: install '.[site]'."
    )


def kernel_extension() -> Path:
    """It is kept out of the environment, where JupyterLab would load it too, and fail."""

    def install(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
        subprocess.run([*pip, f"--target={folder}", KERNEL], check=True)

    folder = cached("kernel", install, KERNEL.encode())
    return folder / "share/jupyter/labextensions/@jupyterlite/pyodide-kernel-extension"


def _anywidget_extension(folder: Path) -> Path:
    """From the wheel that the kernel gets, since the two ends must be of one version."""
    for name, data in wheels.pinned_files("anywidget").items():
        if inside := name.partition("/share/jupyter/labextensions/anywidget/")[2]:
            (folder / inside).parent.mkdir(parents=True, exist_ok=True)
            (folder / inside).write_bytes(data)
    return folder


def _our_extension(folder: Path, notebooks: Path, built_at: int) -> Path:
    static = shutil.copytree(WEB / "scripts" / "jupyter", folder / "static")
    shutil.copy(WEB / "saved_copies.py", static)
    spoken = {
        name: msgspec.json.decode(
            (notebooks / name).read_bytes(), type=Notebook
        ).metadata.takenoko.lang
        for name in shipped()
    }
    unkept = {lang: catalogue(lang).say("reading-notebooks-unkept") for lang in spoken.values()}
    given = {"builtAt": built_at, "record": read_record(notebooks), "languages": spoken}
    _write(static / "notebooks.json", given | {"unkept": unkept, "firstLanguage": DEFAULT_LANGUAGE})
    entry = {"_build": {"load": "static/container.js", "extension": "./plugins"}}
    _write(folder / "package.json", {"name": "takenoko", "version": "1.0.0", "jupyterlab": entry})
    return folder


def _lite(source: Path) -> Path:
    """Run JupyterLite's own build in an empty folder, and give its output."""
    built_at = int(time()) - 1  # every file gets this date, so a saved notebook stands out
    (notebooks := source / "files").mkdir()
    update_copies(notebooks)
    ours = _our_extension(source / "ours", notebooks, built_at)
    anywidget = _anywidget_extension(source / "anywidget")
    extensions = [kernel_extension(), *map(installed, EXTENSIONS), anywidget, ours]
    (notebooks / RECORD).unlink()
    options = {
        "apps": APPS,
        "federated_extensions": list(map(str, extensions)),
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "source_date_epoch": built_at,
    }
    _write(source / "jupyter_lite_config.json", {"LiteBuildConfig": options})
    _write(source / "jupyter-lite.json", {"jupyter-config-data": _SETTINGS})
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir=output"]
    done = subprocess.run(command, cwd=source, capture_output=True, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}JupyterLite's build failed.")
    return source / "output"


def _host_check(site: Path) -> str:
    """In the page itself, since such a host may keep any other script from running."""
    wheel = min((site / FOLDER).glob("*.whl")).name
    words = {
        fault: {lang: catalogue(lang).say(f"site-host.{fault}") for lang in reversed(languages())}
        for fault in ("scripts", "wheels")
    }
    given = {"script": f"../../{LOADER}", "wheel": f"../../{FOLDER}/{wheel}", "words": words}
    script = Markup((WEB / "scripts/jupyter/check-host.js").read_text("utf-8"))
    tag = Markup('<script data-given="{}">{}</script>')
    return str(tag.format(msgspec.json.encode(given).decode(), script))


def build(site: Path) -> None:
    with TemporaryDirectory() as scratch:
        output = _lite(Path(scratch))
        # The copies get new dates, by which a server tells whether a browser's copy will do.
        shutil.copytree(output, site / JUPYTER, ignore=_UNUSED, copy_function=shutil.copy)
    # On a home screen, a notebook is part of the site.
    for app in APPS:
        page, theirs = site / JUPYTER / app / "index.html", f'href="../{MANIFEST}">'
        ours = f'href="../../{MANIFEST}"><link rel="icon" href="favicon.ico">{_host_check(site)}'
        page.write_text(page.read_text("utf-8").replace(theirs, ours), "utf-8")
