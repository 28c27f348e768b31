"""Imports point one way, no screen knows another, and the heavy ones wait."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import takenoko
from takenoko.ui.routes import ROUTES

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
# The screens stand under the routes.
UI_LAYERS = ["parts", "board", "widget", "lesson", "routes", "calls"]
MAY_LOAD_LAZILY = {PACKAGE / "game.py", PACKAGE / "results/bundles.py", PACKAGE / "__init__.py"}


def imports(node, package, lazy=False):
    """Each dotted name that is imported, and whether that waits for a call."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, lazy) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{module}.{alias.name}", lazy) for alias in node.names)
    for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in ast.iter_child_nodes(node):
        yield from imports(child, package, lazy or for_types or isinstance(node, ast.FunctionDef))


def rank(name):
    """Whatever is outside the layers, such as the command, stands above them all."""
    return LAYERS.index(name) if name in LAYERS else len(LAYERS)


def every_import(inside):
    """Each module's path below a folder, what it imports from there, and whether lazily."""
    for path in inside.rglob("*.py"):
        package = ".".join(path.relative_to(PACKAGE.parent).parts[:-1])
        prefix = ".".join(inside.relative_to(PACKAGE.parent).parts) + "."
        for name, lazy in imports(ast.parse(path.read_bytes()), package):
            if name.startswith(prefix):
                own = path.relative_to(inside).with_suffix("").parts[0]
                yield path, own, name.removeprefix(prefix).split(".")[0], lazy


def test_imports_point_toward_the_rules():
    found = [
        (path.name, own, other)
        for path, own, other, lazy in every_import(PACKAGE)
        if not (other in ("ui", "bots") and lazy and path in MAY_LOAD_LAZILY)
    ]
    assert ("journal.py", "explain", "rules") in found
    assert [each for each in found if rank(each[2]) > rank(each[1])] == []


def test_no_folder_of_the_ui_is_in_a_circle_and_only_the_routes_know_the_screens():
    found = {(own, other) for _, own, other, _ in every_import(PACKAGE / "ui") if own != other}
    screens = {route.partition(".")[0] for route in ROUTES}
    assert ("night", "lesson") in found and {own for own, _ in found} - screens <= {*UI_LAYERS}
    place = {name: n for n, name in enumerate(UI_LAYERS)}
    place |= dict.fromkeys(screens, place["routes"] - 0.5)
    assert [(a, b) for a, b in found if place[b] >= place[a] or b in screens] == []


def test_a_first_game_loads_no_widgets_catalogues_or_templates():
    script = "import sys, takenoko; takenoko.Game(['Alva', 'Bo']).play('roll'); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    heavy = {"anywidget", "ipywidgets", "IPython", "traitlets", "plotly", "fluent", "jinja2"}
    assert "takenoko.game" in loaded
    assert loaded & (heavy | {"takenoko.ui"}) == set()
