"""The teacher's page: the class game's link, and what the pupils hand in. It keeps nothing."""

import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from datetime import date
from hashlib import blake2b
from typing import get_args

from markupsafe import Markup

from ...course.links import site
from ...explain.journal import rule_text
from ...results.result import Result
from ...school.delivery import Delivered, Source, in_memory, on_disk, unpack
from ...school.roster import Roster
from ...storage.folder import ScratchFolder
from ..board import panels
from ..board.link_panel import link_panel
from ..parts import places as go
from ..parts.messages import Message
from ..parts.scene import Board, Scene
from ..parts.voice import Notice, Voice
from ..widget.files import Restore, Upload
from ..widget.host import Host
from .chart import mastery_chart
from .gardens import gardens
from .messages import ForgetRefused, RemovePupil, SaveTable, ShowRound, ShowTab, Tab, WatchPupil
from .parts import chosen_game, class_game, cover, game_fields, html


class TeacherPage(Host):
    """What is tried from here, such as playing on in a pupil's garden, is nobody's work."""

    is_personal = False

    def __init__(self, place: go.Teacher | go.Marking, lang: str) -> None:
        page, paths = (place.page, place.files) if isinstance(place, go.Marking) else (place, [])
        self.voice, self.roster = Voice(lang), Roster()
        self.tab: Tab = "link"
        self.refused: Counter[Delivered] = Counter()  # a file that comes again counts once
        self._added: list[bool] = []  # of the latest delivery, whether each pupil was new
        self._round: int | None = None
        self.fields = game_fields(class_game(page), lang, self.click)
        if paths:
            self._read(on_disk(paths))
        super().__init__(self.voice, "teacher", {"fields": self.fields})
        self.folder = ScratchFolder()

    @property
    def place(self) -> go.Place:
        with suppress(ValueError):  # the number is being typed
            link = chosen_game(*self.fields)
            return go.Teacher(link.seed, link.rules)
        return go.Teacher()

    @property
    def rules(self) -> str:
        return self.roster.course.rules

    def turn_to(self, place: go.Place) -> bool:
        """The files stay, whichever game is asked for."""
        if isinstance(place, go.Teacher) and place != go.Teacher():
            link, (number, rules) = class_game(place), self.fields
            number.value, rules.value = str(link.seed), link.rules
        return isinstance(place, go.Teacher)

    def handle(self, message: Message) -> go.Way | None:
        files = {row.name: row.file for row in self.roster.rows()}
        match message:
            case ForgetRefused():
                self.refused.clear()
            case ShowTab(tab):
                self.tab = tab
            case ShowRound(number):
                self._round = number
            case RemovePupil(name) if name in files:
                self.roster.remove(files[name])
            case WatchPupil(name) if name in files and (game := files[name].game):
                return go.Aside(go.AtTable(copy(game), from_start=True))
            case SaveTable():
                name = self.voice.say("school-table-file", date=date.today().isoformat())
                self.files.download(f"{name}.csv", self.roster.csv(self.voice.lang))
        return None

    # Files

    def take_in(self, files: Upload | Restore) -> None:
        if isinstance(files, Upload):
            self._added *= files.continued
            self._read(in_memory(files.names, files.files))

    def _read(self, sources: Iterable[Source]) -> None:
        try:
            files = unpack(sources)
        except ValueError as error:
            return self.voice.warn("school-none-read", str(error))
        self.refused |= Counter(filter(None, map(self._add, files)))
        if self.tab == "link":
            self.tab = "rules"
        say, added, refused = self.voice.say, self._added, [*self.refused.elements()]
        texts = [say("school-repeats", count=added.count(False))] if False in added else []
        texts += [f"{file.name}: {file.fault}" for file in refused]
        title = say("school-taken-in", count=len(added), bad=len(refused))
        self.voice.notice = Notice("refused" if refused else "info", title, tuple(texts))
        return None

    def _add(self, file: Delivered) -> Delivered | None:
        """Returns a file that is refused."""
        if file.fault:
            return file
        try:
            self._added.append(self.roster.add(file.data))
        except ValueError as error:
            return Delivered(file.name, blake2b(file.data).digest(), str(error))
        return None

    # The scene

    def _page(self) -> Markup:
        lang, roster = self.voice.lang, self.roster
        match self.tab:
            case "link":
                return self._link()
            case _ if not roster:
                return html(lang, "no_files", sys.platform)
            case "rules":
                tallies, title = roster.tallies(), lambda rule: rule_text(rule, lang).title
                return html(lang, "rules", tallies, roster.to_go_over(), len(roster), title)
            case "gardens":
                return gardens(roster.rows(), self._round, lang)
            case "pupils":
                return html(lang, "pupils", roster.rows(), [*self.refused.elements()])

    def _link(self) -> Markup:
        try:
            link = chosen_game(*self.fields)
        except ValueError as error:
            return html(self.voice.lang, "paragraph", str(error))
        return link_panel(link, self.voice, html(self.voice.lang, "invitation", link, site()))

    def scene(self) -> Scene:
        voice, charted = self.voice, self.tab == "rules" and bool(self.roster)
        return Scene(
            board=Board(mastery_chart(self.roster.tallies(), voice.lang)) if charted else None,
            panels={
                "heading": html(voice.lang, "tabs", get_args(Tab), self.tab, len(self.roster)),
                "news": panels.notices(voice.lang, voice.notice),
                "page": self._page(),
            },
            flags=["page", f"school-{self.tab}", *["charted"] * charted],
            speech=str(voice.notice or voice.say(f"school-tab-{self.tab}")),
        )

    def still(self) -> Result:
        return cover("school-teacher-page", self.voice.lang)
