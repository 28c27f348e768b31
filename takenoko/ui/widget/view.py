"""The anywidget that draws a scene. Its script is static/view.js."""

from msgspec import to_builtins
from msgspec.json import encode
from traitlets import Dict, Int, Tuple, Unicode

from ..parts.scene import Board, Scene
from .assets import AssetsWidget


class SceneView(AssetsWidget):
    """A move sends the traits that it changed, in one message."""

    script = Unicode("view.js").tag(sync=True)
    words = Dict().tag(sync=True)  # what the browser must be able to say with no kernel to ask
    serial = Int().tag(sync=True)  # counts scenes, so that even an unchanged one is an answer
    moment = Int().tag(sync=True)  # counts positions, and comes back with every click

    # ipywidgets walks through every value that it sends, so the large ones go as JSON text.
    figure = Unicode().tag(sync=True)
    spots = Unicode().tag(sync=True)
    overlay = Dict().tag(sync=True)
    motion = Unicode().tag(sync=True)  # played whenever it is sent
    panels = Tuple().tag(sync=True)
    controls = Dict().tag(sync=True)
    flags = Tuple().tag(sync=True)
    timeline = Tuple().tag(sync=True)
    speech = Unicode().tag(sync=True)

    # The browser's own copies; see files.py.
    game_copy = Dict().tag(sync=True)
    progress_copy = Dict().tag(sync=True)

    _position: object = None
    _answer: object = None

    def show(self, scene: Scene) -> None:
        board = scene.board or Board({})
        with self.hold_sync():
            self.serial += 1
            moved = scene.position != self._position
            if moved or (board.answer and board.answer is not self._answer):
                self.motion = encode({"serial": self.serial, "effects": board.motion}).decode()
            self.moment += moved
            self._position, self._answer = scene.position, board.answer
            self.figure = encode(board.figure).decode() if scene.board else ""
            self.spots = encode(board.spots).decode()
            self.overlay = {
                "rings": board.rings,
                "pin": to_builtins(board.pin),
                "grips": board.grips,
            }
            self.panels = tuple((name, str(html)) for name, html in scene.panels.items())
            self.controls = to_builtins(scene.controls)
            self.flags, self.speech = tuple(scene.flags), scene.speech
            self.timeline = scene.timeline or ()
