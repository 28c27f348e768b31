"""The pupils' page: learn the rules, play the class's game and hand in."""

import re
from contextlib import suppress

from ipywidgets import Text

from ...course.links import ClassLink
from ...course.progress import store
from ...course.syllabus import syllabus
from ...results.result import Result
from ...school.class_game import Begun, Pupil, deal, last_pupil, latest_game, newest_save, remember
from ...school.hand_in import read_name, write_hand_in
from ..parts import panels
from ..parts.messages import Message
from ..parts.scene import Scene
from ..parts.voice import Notice, Voice
from ..widget.host import CloseAnnex, Host
from .messages import HandItIn, PlayClassGame, Refresh, Study
from .parts import chosen_game, cover, game_fields, html


class PupilPage(Host):
    """Without a `given` class game it has fields for one, filled in as they were last time."""

    def __init__(self, given: ClassLink | None, lang: str) -> None:
        voice, pupil = Voice(lang), last_pupil()
        self.name = Text(pupil.name, description=voice.say("school-name"))
        self.link = given or pupil.game
        self.fields = None if given else game_fields(self.link, lang, self.click)
        self._played: dict[ClassLink, Begun] = {}  # here, so that a full disk loses none
        self._look_up()
        super().__init__(voice, "pupil", {"fields": [self.name, *(self.fields or ())]})

    def _look_up(self) -> None:
        if self.fields:
            self.link = chosen_game(*self.fields)
        self.game = latest_game(self.link, self._played.get(self.link))

    def click(self, message: Message) -> None:
        super().click(message)
        if isinstance(message, CloseAnnex):  # the table may have gone on from another save
            super().click(Refresh())

    def handle(self, message: Message) -> None:
        try:
            match message:
                case Refresh():
                    with suppress(ValueError):  # the number is being typed
                        self._look_up()
                case Study(what):
                    self._study(what)
                case PlayClassGame(afresh):
                    self._play(self._sit_down(), afresh=afresh)
                case HandItIn():
                    self._hand_in(self._sit_down())
        except ValueError as error:
            self.voice.warn("school-not-yet", str(error))

    def _sit_down(self) -> str:
        """The pupil's name. The game is looked up again, since another tab may have played it."""
        name = read_name(self.name.value)
        self._look_up()
        remember(Pupil(name, self.link))
        return name

    def _study(self, what: str) -> None:
        from ..course import game_night, learn

        with suppress(ValueError):  # a name can wait, but one that is typed is kept
            self._sit_down()
        call = game_night if what == "night" else learn
        self._open(call(rules=self.link.rules, lang=self.voice.lang))

    def _play(self, name: str, *, afresh: bool) -> None:
        from ..table import play

        if afresh or not self.game:
            self.game = deal(self.link, name, self.voice.lang)
        self._played[self.link] = Begun(self.game, newest_save(self.link))
        self._open(play(self.game, lang=self.voice.lang))

    def _open(self, widget: Host) -> None:
        self.open_annex(widget, self.voice.say("school-leave"))

    def _hand_in(self, name: str) -> None:
        say = self.voice.say
        file = say("school-file", name="-".join(re.findall(r"\w+", name))[:40]) + ".json"
        self.files.download_as(file, write_hand_in(name, self.link.rules, self.game))
        text = say("school-handed-in.text", file=file, game="yes" if self.game else "no")
        self.voice.notice = Notice("praise", say("school-handed-in"), (text,))

    def scene(self) -> Scene:
        voice, rules = self.voice, syllabus(self.link.rules).taught_rules
        mastered = store().load().count_mastered(rules)
        title = voice.say("school-pupil-page")
        return Scene(
            panels={
                "heading": html(voice.lang, "heading", title, None if self.fields else self.link),
                "news": panels.notices(voice.lang, voice.notice),
                "page": html(voice.lang, "steps", mastered, len(rules), self.game),
            },
            flags=["page"],
            speech=str(voice.notice or title),
        )

    def still(self) -> Result:
        return cover("school-pupil-page", self.voice.lang)
