"""What the table shows before a game: a garden to point at, beside the set-up form."""

from ...game import Game
from ...storage.games import DELETED, saved_files
from ..play import panels, presenter
from ..play.lookup import look_up
from ..play.messages import Message
from ..play.scene import Scene
from ..play.viewpoint import Viewpoint
from ..play.voice import Voice
from .library import Row
from .macros import html
from .messages import Menu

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


class SetupScreen:
    """Offers the latest game. The library has the rest, so their number costs nothing here."""

    def __init__(self, voice: Voice) -> None:
        self.voice, self._garden = voice, Game.from_position(SHOWPIECE).state
        try:
            self._latest = saved_files()[:1]
            self._has_library = bool(self._latest or saved_files(DELETED))
        except OSError as error:
            self._latest, self._has_library = [], False
            voice.warn("ui-no-library", voice.cause(error))

    @property
    def view(self) -> Viewpoint:
        return Viewpoint.of(self._garden, None, self.voice.lang)

    def handle(self, message: Message) -> None:
        self.voice.notice = look_up(message, self.view)

    def scene(self) -> Scene:
        lang, notice = self.voice.lang, self.voice.notice
        orders = self.voice.say("ui-prompt-resume" if self._latest else "ui-prompt-setup")
        rows = [Row.of(file, lang) for file in self._latest]
        return Scene(
            board=presenter.board(self.view, notice),
            panels={
                "title": html(lang, "title"),
                "prompt": panels.prompt(orders, lang, None),
                **({"latest": html(lang, "latest", rows)} if self._has_library else {}),
                "log": panels.notices(lang, notice),
            },
            controls={Menu.START: "next", Menu.DOWNLOAD_PROGRESS: "open", Menu.UPLOAD: "open"},
            flags=["setup", *presenter.tone(notice)],
            speech=presenter.speech(notice, (), orders),
        )
