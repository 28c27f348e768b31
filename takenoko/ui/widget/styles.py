"""The style sheet: every .css file under ui/, in layers, so that none needs a heavy selector."""

import re
from collections.abc import Iterable
from pathlib import Path

UI = Path(__file__).parents[1]

# The shapes of a frame, which a file asks for with `@container tk (--upright)`.
# A frame is wide, upright or low. The last two are small, and show their pieces in strips.
SHAPES = {
    "wide": "(width >= 800px) and (height >= 480px) and (aspect-ratio >= 1)",
    "small": "(width < 800px) or (height < 480px) or (aspect-ratio < 1)",
    "upright": "(aspect-ratio < 1) or ((width < 800px) and (aspect-ratio < 5/4))",
    "low": "((width < 800px) and (aspect-ratio >= 5/4)) or ((width >= 800px) and (height < 480px))",
    "tablet": "(width >= 700px) and (height >= 900px) and (aspect-ratio < 1)",  # upright, with room
}

# What the page and ipywidgets say is in no layer, and would win over ours. This sets it all aside,
# with the weight of an id, so a widget looks the same in JupyterLab, in app mode and on the site.
RESET = ":is(.tk-host, #tk), :is(.tk-host, #tk) :where(:not(svg, svg *, .tk-view *))"


def _layer(name: str, paths: Iterable[Path]) -> str:
    rules = "\n".join(path.read_text(encoding="utf-8") for path in sorted(paths))
    return f"@layer {name} {{\n{rules}}}\n"


def style_sheet() -> str:
    """A screen's own rules win over the shared ones, whatever their selectors."""
    shared = _layer("tk-shared", UI.glob("widget/static/[!.]*.css"))
    layers = shared + _layer("tk-screens", UI.glob("*/[!.]*.css"))
    shaped = re.sub(r"(?<!var)\(--(\w+)\)", lambda shape: f"({SHAPES[shape[1]]})", layers)
    return f"{RESET} {{ all: revert-layer; }}\n{shaped}"
