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
    def __init__(self, lang: str) -> None:
        super().__init__(Game.from_position(SHOWPIECE), None, lang)

    def controls(self, state: State) -> dict[str, ControlState]:
        return {"start": "next"}

    def scene(self) -> Scene:
        scene = super().scene()
        scene.flags.append("setup")
        scene.prompt = panel(self.lang, "prompt", None, self.say("ui-prompt-setup"))
        scene.sheets = panel(self.lang, "title")
        scene.hand = scene.supply = ""
        return scene
