"""The tab that shows the position as text to copy."""

import json
from typing import Any

from ...rules.state import State
from ..scene import Scene
from .tab import Tab

WIDTH = 40


def source(value: Any, indent: str = "") -> str:
    """A position without defaults as Python. It has no null or boolean, so its JSON will do.

    >>> print(source({"plots": {"1,0": "green 2"}, "panda": "1,0"}))
    {
        "plots": {"1,0": "green 2"},
        "panda": "1,0",
    }
    """
    line, inner = json.dumps(value, ensure_ascii=False), indent + "    "
    if len(line) <= WIDTH or isinstance(value, str | int):
        return line
    if isinstance(value, dict):
        rows = [f'"{key}": {source(part, inner)}' for key, part in value.items()]
    else:
        rows = [source(part, inner) for part in value]
    return "\n".join((line[0], *(f"{inner}{row}," for row in rows), indent + line[-1]))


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
