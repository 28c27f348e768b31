"""The pupils' page: say who you are, learn the rules, play the class's game and hand in."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ipywidgets import Text
from markupsafe import Markup

from ...course.links import ClassLink
from ...course.progress import store
from ...course.progress.bookmarks import CHECK, left
from ...course.questions.practice import rules_to_check
from ...course.syllabus import syllabus
from ...explain.catalogue import complaint
from ...game import Game
from ...results.result import Result
from ...school import class_game as games
from ...school.class_game import Begun, Latest, kept_latest
from ...school.hand_in import HandIn, go_on_from, read_hand_in, read_name, write_hand_in
from ...school.seating import has_unclaimed_work, sit_down
from ...storage.home import pupils
from ...storage.kept import Kept
from ..board import panels
from ..parts import places as go
from ..parts.messages import Message
from ..parts.scene import Scene
from ..parts.voice import Notice, Voice
from ..widget.files import Restore, Upload
from ..widget.host import Host
from .messages import HandItIn, IsOwner, NoPupil, PlayClassGame, Refresh, SitDown, StartOver
from .parts import chosen_game, class_game, cover, game_fields, html


class PupilPage(Host):
    """It asks who is there each time that it is opened, since the device may be shared.

    Without a class game in its place it has fields for one, filled in as they were last time.
    """

    is_personal = False
    game: Game | None  # the one to go on with
    furthest: Game | None  # the one to hand in

    def __init__(self, place: go.Pupil, lang: str) -> None:
        voice, latest = Voice(lang), kept_latest().load()
        self._place = go.Pupil(place.seed, place.rules)
        given = None if self._place == go.Pupil() else class_game(place)
        typed = "" if pupils().load().names else latest.name
        self.name = Text(typed, description=voice.say("school-name"))
        self.name.on_msg(lambda *_: self.click(SitDown()))  # Enter is all that it sends
        self.link = given or latest.game
        self.fields = None if given else game_fields(self.link, lang, self.click)
        self.pupil = ""
        self._newcomer: tuple[str, HandIn | None] | None = None  # who may be the device's owner
        self._played: dict[tuple[str, ClassLink], Begun] = {}  # here, so a full disk loses none
        super().__init__(voice, "pupil", {"fields": [self.name, *(self.fields or ())]})

    @property
    def place(self) -> go.Place:
        return self._place

    def turn_to(self, place: go.Place) -> bool:
        if isinstance(place, go.Pupil) and place.who:
            self.pupil, self._newcomer = "", None
            return True
        return place in (self._place, go.Pupil())

    def kept(self) -> Sequence[Kept[Any]]:
        return [store()] if self.pupil else []

    def returned(self) -> None:
        """The table may have gone on from another save."""
        self.handle(Refresh())

    def handle(self, message: Message) -> go.Way | None:
        say = self.voice.say
        try:
            match message:
                case SitDown(name) if not self.pupil:
                    self._arrive(read_name(name or self.name.value))
                case IsOwner(yes) if self._newcomer:
                    self._sit_down(*self._newcomer, is_owner=yes)
                case NoPupil():
                    self.folder = sit_down("")
                    return go.Map()
                case Refresh() if self.pupil:
                    with suppress(ValueError):  # the number is being typed
                        self._look_up()
                case StartOver():
                    sure = say("school-afresh.yes"), PlayClassGame(afresh=True)
                    links = sure, (say("school-afresh.no"), Refresh())
                    text = say("school-afresh.text")
                    self.voice.notice = Notice("info", say("school-afresh"), (text,), links=links)
                case PlayClassGame(afresh) if self.pupil:
                    return self._play(afresh=afresh)
                case HandItIn() if self.pupil:
                    self._hand_in()
        except ValueError as error:
            self.voice.warn("school-not-yet", str(error))
        return None

    # Who is there

    def take_in(self, files: Upload | Restore) -> None:
        """A hand-in from another device, to go on from."""
        if isinstance(files, Restore):
            return super().take_in(files)
        try:
            if len(files.files) != 1:
                raise complaint("hand-in-one")
            file = read_hand_in(files.files[0])
            self._arrive(file.name, file)
        except ValueError as error:
            self.voice.warn("ui-bad-file", str(error))
        return None

    def _arrive(self, name: str, file: HandIn | None = None) -> None:
        if not pupils().load().named(name) and has_unclaimed_work():
            self.pupil, self._newcomer = "", (name, file)
        else:
            self._sit_down(name, file)

    def _sit_down(self, name: str, file: HandIn | None, *, is_owner: bool = False) -> None:
        self.folder = sit_down(name, is_owner=is_owner, came_from=file.device if file else "")
        self.pupil, self._newcomer, self.name.value = pupils().load().named(name), None, ""
        self.game = self.furthest = None
        if file:
            self._go_on_from(file)
        self.handle(Refresh())
        self.files.ask_for_copies()

    def _go_on_from(self, file: HandIn) -> None:
        if self.fields and file.game and (link := games.dealt_by(file.game)):
            self.fields[0].value, self.fields[1].value = str(link.seed), link.rules
        try:
            go_on_from(file)
            self.voice.tell("school-gone-on")
        except OSError as error:
            advice = self.voice.say("ui-keep-the-file")
            self.voice.warn("ui-not-saved", advice, self.voice.cause(error))

    # The class's game

    def _look_up(self) -> None:
        """Done anew for each use, since another tab may have played."""
        if self.fields:
            self.link = chosen_game(*self.fields)
        if kept_latest().load().game != self.link:
            kept_latest().save(Latest(game=self.link))
        self.game = games.latest_game(self.link, self._played.get((self.pupil, self.link)))
        self.furthest = games.furthest_game(self.link, self.game)

    def _play(self, *, afresh: bool) -> go.Aside:
        self._look_up()
        game = (not afresh and self.game) or games.deal(self.link, self.pupil, self.voice.lang)
        self._played[self.pupil, self.link] = Begun(game, games.newest_save(self.link))
        return go.Aside(go.AtTable(game))

    def _hand_in(self) -> None:
        self._look_up()
        say, name = self.voice.say, self.pupil
        file = say("school-file", name="-".join(re.findall(r"\w+", name))[:40]) + ".json"
        self.files.download(file, write_hand_in(name, self.link.rules, self.furthest))
        text = say("school-handed-in.text", file=file, game="yes" if self.furthest else "no")
        self.voice.notice = Notice("praise", say("school-handed-in"), (text,))

    # The scene

    def _page(self) -> Markup:
        lang, known = self.voice.lang, pupils().load()
        if self._newcomer:
            return html(lang, "is_owner", self._newcomer[0])
        if not self.pupil:
            has_other_owner = bool(known.names and not known.owner)
            return html(lang, "who", sorted(known.names, key=str.casefold), has_other_owner)
        course, progress = syllabus(self.link.rules), store().load()
        learnt = progress.count_mastered(course.taught_rules), len(course.taught_rules)
        check = left(progress, CHECK), len(rules_to_check(course, progress))
        return html(lang, "steps", course.rules, *learnt, *check, self.game, self.furthest)

    def scene(self) -> Scene:
        voice, link = self.voice, None if self.fields else self.link
        title = voice.say("school-pupil-page")
        return Scene(
            panels={
                "heading": html(voice.lang, "heading", title, link, self.pupil),
                "news": panels.notices(voice.lang, voice.notice),
                "page": self._page(),
            },
            flags=["page", "seated" if self.pupil else "newcomer" if self._newcomer else "who"],
            speech=str(voice.notice or title),
        )

    def still(self) -> Result:
        return cover("school-pupil-page", self.voice.lang)
