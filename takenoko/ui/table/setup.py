"""What the table shows before a game: a garden to point at, beside the set-up form."""

from markupsafe import Markup

from ...bots import LEVELS
from ...course.progress.levels import results
from ...storage.games import DELETED, saved_files
from ..board import panels, presenter
from ..board.showpiece import showpiece
from ..board.what_is import look_up
from ..parts.messages import Message
from ..parts.scene import Scene
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Voice
from .library import Row
from .macros import html
from .messages import Menu


class SetupScreen:
    """Offers the latest game. The library has the rest, so their number costs nothing here."""

    def __init__(self, voice: Voice) -> None:
        self.voice, self._garden = voice, showpiece()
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
        rows = [Row.of(file, lang) for file in self._latest]
        waits = any(file.game and not file.game.over for file in self._latest)
        orders = self.voice.say("ui-prompt-resume" if waits else "ui-prompt-setup")
        latest = html(lang, "latest", rows) if self._has_library else Markup()
        if (record := results().load()).games:
            latest += html(lang, "record", record, LEVELS)
        return Scene(
            board=presenter.board(self.view, notice),
            panels={
                "title": html(lang, "title"),
                "prompt": panels.prompt(orders, lang, None),
                **({"latest": latest} if latest else {}),
                "news": panels.notices(lang, notice),
            },
            controls={Menu.START: "next", Menu.DOWNLOAD_PROGRESS: "open", Menu.UPLOAD: "open"},
            flags=["setup", *presenter.tone(notice)],
            caption=self.voice.say("ui-tagline"),
            speech=presenter.speech(notice, (), orders),
        )
