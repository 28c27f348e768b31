"""The anywidget that draws a scene. Its script is static/view.js."""

from msgspec import to_builtins
from msgspec.json import encode
from traitlets import Dict, Int, Tuple, Unicode

from ..play.scene import Board, Scene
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
    panels = Tuple().tag(sync=True)
    controls = Dict().tag(sync=True)
    flags = Tuple().tag(sync=True)
    timeline = Tuple().tag(sync=True)
    speech = Unicode().tag(sync=True)

    # The browser's own copies; see files.py.
    game_copy = Dict().tag(sync=True)
    progress_copy = Dict().tag(sync=True)

    _position: object = None

    def show(self, scene: Scene) -> None:
        board = scene.board or Board({})
        with self.hold_sync():
            self.serial += 1
            self.moment += scene.position != self._position
            self._position = scene.position
            self.figure = encode(board.figure).decode() if scene.board else ""
            self.spots = encode(board.spots).decode()
            self.overlay = {"rings": board.rings, "trail": board.trail, "marks": board.marks}
            self.panels = tuple((name, str(html)) for name, html in scene.panels.items())
            self.controls = to_builtins(scene.controls)
            self.flags, self.speech = tuple(scene.flags), scene.speech
            self.timeline = scene.timeline or ()
