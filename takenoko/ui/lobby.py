"""What the table shows before a game: a garden to point at, beside the set-up form."""

from ..game import Game
from ..rules.state import State
from .panels import panel
from .scene import ControlState, Scene
from .viewer import Viewer

SHOWPIECE = {
    "plots": {
        "1,0": "green 3",
        "1,-1": "green/enclosure 4",
        "0,-1": "pink 2",
        "-1,0": "yellow 1",
        "-1,1": "yellow/fertilizer 4",
        "0,1": "pink 1",
        "2,-1": "yellow 2",
        "1,1": "green 0",
        "-1,-1": "pink/watershed 3",
        "-2,1": "green 0",
    },
    "channels": ["1,-1 1,0", "1,0 2,-1"],
    "panda": "0,1",
    "gardener": "-1,0",
    "seed": 0,
}


class Lobby(Viewer):
    def __init__(self, lang: str, has_saves: bool) -> None:
        super().__init__(Game.from_position(SHOWPIECE), None, lang)
        self.has_saves = has_saves

    def controls(self, state: State) -> dict[str, ControlState]:
        saves: dict[str, ControlState] = {"resume": "next", "replay": "open"}
        return {"start": "next", **(saves if self.has_saves else {})}

    def flags(self, state: State) -> list[str]:
        return super().flags(state) + ["setup"] + ["saved"] * self.has_saves

    def orders(self, state: State) -> str:
        return self.say("ui-prompt-resume" if self.has_saves else "ui-prompt-setup")

    def scene(self) -> Scene:
        scene = super().scene()
        scene.prompt = panel(self.lang, "prompt", None, self.orders(self.state))
        scene.sheets = panel(self.lang, "title")
        scene.hand = scene.supply = ""
        return scene
