"""Imports point one way, and the heavy ones wait until something is shown."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import takenoko

PACKAGE = Path(takenoko.__file__).parent
LAYERS = [
    "rules",
    "explain",
    "formats",
    "draw",
    "results",
    "game",
    "bots",
    "storage",
    "course",
    "reference",
    "school",
    "ui",
]
MAY_LOAD_LAZILY = {PACKAGE / "game.py", PACKAGE / "results/bundles.py", PACKAGE / "__init__.py"}


def imports(node, package, lazy=False):
    """Each dotted name that is imported, and whether that waits for a call."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, lazy) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{module}.{alias.name}", lazy) for alias in node.names)
    for child in ast.iter_child_nodes(node):
        yield from imports(child, package, lazy or isinstance(node, ast.FunctionDef))


def rank(name):
    """Whatever is outside the layers, such as the command, stands above them all."""
    return LAYERS.index(name) if name in LAYERS else len(LAYERS)


def test_imports_point_toward_the_rules():
    seen, upward = set(), []
    for path in PACKAGE.rglob("*.py"):
        parts = path.relative_to(PACKAGE).with_suffix("").parts
        package = ".".join(("takenoko", *parts[:-1]))
        for name, lazy in imports(ast.parse(path.read_bytes()), package):
            top, layer, *_ = [*name.split("."), ""]
            if top == "takenoko" and not (
                layer in ("ui", "bots") and lazy and path in MAY_LOAD_LAZILY
            ):
                seen.add((parts[0], layer))
                upward += [f"{path.name}: {name}"] * (rank(layer) > rank(parts[0]))
    assert ("explain", "rules") in seen
    assert upward == []


def test_a_first_game_loads_no_widgets_catalogues_or_templates():
    script = "import sys, takenoko; takenoko.Game(['Alva', 'Bo']).play('roll'); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    heavy = {"anywidget", "ipywidgets", "IPython", "traitlets", "plotly", "fluent", "jinja2"}
    assert "takenoko.game" in loaded
    assert loaded & (heavy | {"takenoko.ui"}) == set()
