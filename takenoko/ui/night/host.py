"""The game night's widget."""

from collections.abc import Sequence
from typing import Any

from ...course.progress.bookmarks import FINISHED, note_place
from ...course.syllabus import Syllabus
from ...storage.kept import Kept
from ..lesson.host import LessonHost
from ..lesson.visit import Visit
from ..parts import places as go
from .screen import NightScreen


class GameNight(LessonHost):
    """With `rules` in its place, it does not ask which."""

    def visit_of(self, place: go.Place, course: Syllabus) -> Visit:
        assert isinstance(place, go.Night)
        self.screen = NightScreen(place.rules and course.rules, self.voice)
        return Visit(
            screen=self.screen,
            section=self.voice.say("course-name"),
            title=self.voice.say("course-night"),
            place=go.Night,
            shows_rules=False,
        )

    @property
    def rules(self) -> str:
        """A game under way keeps its rules, whatever is chosen elsewhere."""
        return self.screen.game.night.rules if self.screen.game else self.course.rules

    def way_out(self) -> go.Place:
        return go.Map(after_night=True)

    def remember(self) -> None:
        if game := self.screen.game:
            note_place(go.Night.name, FINISHED if game.night.finished else "")

    def kept(self) -> Sequence[Kept[Any]]:
        return [self.screen.kept, *super().kept()]

    def reopen(self) -> None:
        self.turn_to(go.Night())  # under the rules that it was begun with

    def returned(self) -> None:
        if self.screen.kept.is_gone:
            self.turn_to(self.place)
        super().returned()
