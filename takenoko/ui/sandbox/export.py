"""The tab that shows the position as text to copy."""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any

from ...rules.state import State
from ..scene import Scene
from .tab import Tab

_literal = partial(json.dumps, ensure_ascii=False)


def source(position: Mapping[str, Any]) -> str:
    """A position without defaults as Python, with a line for each plot and player.

    It has no null and no boolean, so its JSON is Python too.

    >>> print(source({"plots": {"1,0": "green 2"}, "panda": "1,0"}))
    {
        "plots": {
            "1,0": "green 2",
        },
        "panda": "1,0",
    }
    """
    lines = []
    for key, value in position.items():
        if key == "plots":
            rows = (f'    "{cell}": "{plot}",' for cell, plot in value.items())
            lines += ['"plots": {', *rows, "},"]
        elif key == "players":
            lines += ['"players": [', *(f"    {_literal(sheet)}," for sheet in value), "],"]
        else:
            lines.append(f'"{key}": {_literal(value)},')
    return "\n".join(("{", *(f"    {line}" for line in lines), "}")) if lines else "{}"


class Export(Tab):
    name = "sandbox-copy"

    def orders(self, state: State) -> str:
        return self.say("sandbox-prompt-copy")

    def hand(self, state: State) -> str:
        return self.panel("source", source(self.draft.position()))

    def log(self) -> str:
        key = "sandbox-help-copy-moved" if self.game.history else "sandbox-help-copy"
        return super().log() or self.panel("help", key)

    def scene(self) -> Scene:
        scene = super().scene()
        scene.prompt = self.panel("prompt", self.orders(self.state), "stack")
        return scene
