"""The teacher's page: the class game's link, and what the pupils hand in. It keeps nothing."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from datetime import date
from pathlib import Path
from typing import get_args

from markupsafe import Markup

from ...explain.journal import rule_text
from ...formats.files import read_at_most
from ...results.result import Result
from ...school.hand_in import HAND_IN
from ...school.roster import Roster
from ..parts import panels
from ..parts import places as go
from ..parts.link_panel import link_panel
from ..parts.messages import Message
from ..parts.scene import Board, Scene
from ..parts.voice import Notice, Voice
from ..widget.courier import Courier, Delivery
from ..widget.host import Host
from .chart import mastery_chart
from .gardens import gardens
from .messages import RemovePupil, SaveTable, ShowRound, ShowTab, Tab, WatchPupil
from .parts import chosen_game, class_game, cover, game_fields, html

RULES_TO_GO_OVER = 3


class TeacherPage(Host):
    def __init__(self, place: go.Teacher | go.Marking, lang: str) -> None:
        page, paths = (place.page, place.files) if isinstance(place, go.Marking) else (place, [])
        self.voice, self.roster = Voice(lang), Roster()
        self.tab: Tab = "link"
        self.refused: dict[str, str] = {}  # why, by the file's name
        self._round: int | None = None
        self.fields = game_fields(class_game(page), lang, self.click)
        if paths:
            self._read(paths)
        courier = Courier(max_bytes=HAND_IN.max_bytes)
        courier.on_msg(self.receive)
        super().__init__(self.voice, "teacher", {"fields": self.fields, "courier": [courier]})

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
            case Delivery(names, contents):
                self._take_in(zip(names, contents, strict=True))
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
                self.files.download_as(f"{name}.csv", self.roster.csv(self.voice.lang))
        return None

    # Files

    def _read(self, paths: Sequence[Path]) -> None:
        found = []
        for path in paths:
            for file in sorted(path.glob("[!.]*.json")) if path.is_dir() else [path]:
                try:
                    found.append((file.name, read_at_most(file, HAND_IN.max_bytes)))
                except OSError as error:
                    self.refused[file.name] = f"{error.strerror}."
        self._take_in(found)

    def _take_in(self, files: Iterable[tuple[str, bytes]]) -> None:
        added, clashing = [], set()
        for name, data in files:
            try:
                added.append(self.roster.add(data))
                if name not in clashing:  # a mended file clears its name, but a namesake does not
                    self.refused.pop(name, None)
            except ValueError as error:
                self.refused[name] = str(error)
                clashing.add(name)
        if self.tab == "link":
            self.tab = "rules"
        say = self.voice.say
        texts = [say("school-repeats", count=added.count(False))] if False in added else []
        texts += [f"{name}: {why}" for name, why in self.refused.items()]
        title = say("school-taken-in", count=len(added), bad=len(self.refused))
        self.voice.notice = Notice("refused" if self.refused else "info", title, tuple(texts))

    # The scene

    def _page(self) -> Markup:
        lang, roster = self.voice.lang, self.roster
        match self.tab:
            case "link":
                return self._link()
            case _ if not roster:
                return html(lang, "no_files", sys.platform)
            case "rules":
                tallies = [(rule_text(t.rule, lang), t.counts) for t in roster.tallies()]
                missed = [tally for tally in tallies if tally[1]["missed"]]
                missed.sort(key=lambda tally: -tally[1]["missed"])
                return html(lang, "rules", tallies, missed[:RULES_TO_GO_OVER], len(roster))
            case "gardens":
                return gardens(roster.rows(), self._round, lang)
            case "pupils":
                return html(lang, "pupils", roster.rows(), self.refused)

    def _link(self) -> Markup:
        try:
            link = chosen_game(*self.fields)
        except ValueError as error:
            return html(self.voice.lang, "paragraph", str(error))
        return link_panel(link, self.voice, html(self.voice.lang, "invitation", link))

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
