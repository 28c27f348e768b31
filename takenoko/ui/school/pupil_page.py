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
from ..parts import places as go
from ..parts.messages import Message
from ..parts.scene import Scene
from ..parts.voice import Notice, Voice
from ..widget.host import Host
from .messages import HandItIn, PlayClassGame, Refresh, Study
from .parts import chosen_game, class_game, cover, game_fields, html


class PupilPage(Host):
    """Without a class game in its place it has fields for one, filled in as they were last time."""

    def __init__(self, place: go.Pupil, lang: str) -> None:
        voice, pupil, self._place = Voice(lang), last_pupil(), place
        given = None if place == go.Pupil() else class_game(place)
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

    @property
    def place(self) -> go.Place:
        return self._place

    def turn_to(self, place: go.Place) -> bool:
        return place in (self._place, go.Pupil())

    def returned(self) -> None:
        """The table may have gone on from another save."""
        self.handle(Refresh())

    def handle(self, message: Message) -> go.Way | None:
        try:
            match message:
                case Refresh():
                    with suppress(ValueError):  # the number is being typed
                        self._look_up()
                case Study(what):
                    return self._study(what)
                case PlayClassGame(afresh):
                    return self._play(self._sit_down(), afresh=afresh)
                case HandItIn():
                    self._hand_in(self._sit_down())
        except ValueError as error:
            self.voice.warn("school-not-yet", str(error))
        return None

    def _sit_down(self) -> str:
        """The pupil's name. The game is looked up again, since another tab may have played it."""
        name = read_name(self.name.value)
        self._look_up()
        remember(Pupil(name, self.link))
        return name

    def _study(self, what: str) -> go.Aside:
        with suppress(ValueError):  # a name can wait, but one that is typed is kept
            self._sit_down()
        return go.Aside((go.Night if what == "night" else go.Left)(rules=self.link.rules))

    def _play(self, name: str, *, afresh: bool) -> go.Aside:
        if afresh or not self.game:
            self.game = deal(self.link, name, self.voice.lang)
        self._played[self.link] = Begun(self.game, newest_save(self.link))
        return go.Aside(go.AtTable(self.game))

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
