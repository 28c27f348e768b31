"""The widget of a lesson: one visit at a time, under a heading and a rule set."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as widgets
from msgspec.structs import replace

from ...course.progress import store
from ...course.syllabus import Syllabus, syllabus
from ...draw.figure import garden_figure
from ...formats.house_rules import read_rules, spell_rules
from ...results.result import Result
from ...rules.rulebook import RULE_SETS
from ...storage.kept import Kept
from ...storage.settings import choose_rules, learners_rules
from ..board.showpiece import showpiece
from ..parts import places as go
from ..parts.messages import ChooseRules, Message, MoveButton, Reply, Share
from ..parts.scene import Scene
from ..parts.still import still_of
from ..parts.voice import Link, Voice
from ..widget.buttons import Areas
from ..widget.host import Host
from ..widget.router import Router
from .messages import AnswerButton, Help, PageButton
from .screen import html
from .visit import Visit

_REPLIES = MoveButton.SKIP, *Reply  # they come and go, so they stand apart
_AREAS: Areas = {
    "actions": [verb for verb in MoveButton if verb not in _REPLIES],
    "context": _REPLIES,
    "answers": list(AnswerButton),
    "help": list(Help),
    "steps": list(PageButton),
}


class LessonHost(Host):
    """A place's `rules` hold until the learner chooses a rule set in this very widget."""

    def __init__(self, place: go.Place, lang: str, search: Sequence[widgets.Widget] = ()) -> None:
        self.voice = Voice(lang)
        self.turn_to(place)
        super().__init__(self.voice, "course", {"search": search, **_AREAS})

    def visit_of(self, place: go.Place, course: Syllabus) -> Visit:
        raise NotImplementedError

    def remember(self) -> None:
        """Note where the learner has come to."""

    def kept(self) -> Sequence[Kept[Any]]:
        return [store()]

    def way_out(self) -> go.Place | None:
        """To the course's map."""
        return None if self.router.is_aside(self) else go.Map()

    @property
    def place(self) -> go.Place:
        return self._ruled(self.visit.place())

    @property
    def rules(self) -> str | None:
        fixed, given = self.visit.fixed_rules, self._given_rules
        return given if given and fixed in (None, "", read_rules(given).name) else fixed or None

    def _ruled(self, place: go.Place) -> go.Place:
        if isinstance(place, go.Ruled) and not place.rules:
            return replace(place, rules=self._given_rules)
        return place

    def turn_to(self, place: go.Place) -> bool:
        given = place.rules if isinstance(place, go.Ruled) else None
        rules = read_rules(given or learners_rules())
        course = syllabus(rules.name)
        self.visit, self.course = self.visit_of(place, course), course
        # Only the rule book follows house rules: the course and the exam stay with the sets.
        kept = spell_rules(rules) if isinstance(place, go.Book) else rules.name
        self._given_rules: str | None = kept if given else None
        return True

    def click(self, message: Message) -> None:
        with self.changing():
            super().click(message)
            if self.comm and self.router.showing is self:
                self.remember()

    def enter(self, router: Router) -> None:
        """Running a cell moves no bookmark, or the last of a notebook's cells would have it."""
        super().enter(router)
        if router.frame is not self:
            self.remember()

    def returned(self) -> None:
        self.remember()

    def lead(self, way: go.Way) -> None:
        super().lead(
            go.Aside(self._ruled(way.to)) if isinstance(way, go.Aside) else self._ruled(way)
        )

    def handle(self, message: Message) -> go.Way | None:
        match message:
            case ChooseRules(name) if name in RULE_SETS:
                self._given_rules = None
                choose_rules(name)
                return None
            case Share() if self.visit.share:
                return go.Aside(self.visit.share())
        return self.visit.screen.handle(message)

    def follow_rules(self) -> bool:
        """Open the same place under the learner's rule set, if that has changed."""
        if self.rules or self.course.rules == learners_rules():
            return False
        return self.turn_to(self.place)

    def scene(self) -> Scene:
        visit, say, (number, count) = self.visit, self.voice.say, self.visit.screen.page
        links: list[Link] = [*visit.links]
        if visit.share:
            links.append((say("share-button"), Share()))
        if out := self.way_out():
            links.append((say("course-link-map"), out))
        title = say("course-page", title=visit.title, number=number, count=count)
        rules = visit.fixed_rules or self.course.rules
        choices = [rules] if visit.fixed_rules else list(RULE_SETS)
        parts = visit, title, visit.stops(), links, rules, choices
        scene = visit.screen.scene()
        heading = Scene(
            panels={"heading": html(self.voice.lang, "heading", *parts)},
            speech="" if scene.speech else visit.title,
            position=(visit.screen, number),
        )
        return heading + scene

    def still(self) -> Result:
        if not self.visit.cover:
            return replace(super().still(), heading=self.visit.title)
        words = replace(self.visit.cover(), heading=self.visit.title)
        return still_of(words, None if words.cards else garden_figure(showpiece()), self.voice.lang)

    def close(self) -> None:
        if self.comm:
            super().close()
            del self.visit
