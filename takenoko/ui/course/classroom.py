"""The widgets of the course: a stage that shows whatever screen its guide has come to."""

from typing import Any

from ipywidgets import Box, Text

from ...course.walkthroughs import game_night_garden
from ...explain.catalogue import DEFAULT_LANGUAGE
from ..buttons import PLAY_BUTTONS
from ..desk import Desk
from ..scene import Scene
from .guide import Guide

ANSWERS = tuple(f"course-answer-{number}" for number in range(1, 7))
_TURN = [name for area in ("actions", "free", "finish", "context") for name in PLAY_BUTTONS[area]]
BUTTONS = {
    "actions": tuple(_TURN),
    "answers": (*ANSWERS, "course-submit"),
    "help": ("course-hint", "course-solution", "course-retry"),
    "steps": ("course-back", "course-next"),
}


class Classroom(Desk):
    """Opens on `Guide.open_<to>(**details)`."""

    def __init__(self, to: str, lang: str = DEFAULT_LANGUAGE, **details: Any) -> None:
        self.guide = Guide(lang)
        self.guide.go(to, **details)
        self._areas: dict[str, Box] = {}
        self._search: Text | None = None
        super().__init__(self.guide.view, kind="course")
        self._areas = {area: self.group(area) for area in ("search", *BUTTONS)}
        self._furnish(self.guide.view.scene())
        self.grid.children += tuple(self._areas.values())

    def send_click(self, do: str, **details: Any) -> None:
        with self.changing():
            # A second click may arrive for a button that the first one has taken away.
            if do not in self.buttons or do in self.screen.controls:
                super().send_click(do, **details)
            if self.viewer is not self.guide.view:
                self.watch(self.guide.view)

    def on_go(self, to: str, **details: Any) -> None:
        self.guide.go(to, **details)

    def on_detour(self, to: str, **details: Any) -> None:
        self.guide.detour(to, **details)

    def on_rule(self, rule: str) -> None:
        self.guide.detour("rule", rule=rule)

    def on_table(self, rules: str = "") -> None:
        """Put a table in the course's place: a new game, or the game night's to play on."""
        from ...bots import Bot  # most boards of a course need neither of these
        from ..table import play

        game, lang = game_night_garden(rules) if rules else None, self.viewer.lang
        table = play(game, computers={1: Bot("easy")} if game else None, lang=lang)
        self.open_annex(table, self.viewer.say("course-leave-table"))

    def scene(self) -> Scene:
        scene = super().scene()
        if self._areas:
            self._furnish(scene)
        return scene

    def _furnish(self, scene: Scene) -> None:
        """Make an area's widgets when first needed: a notebook of boards would send hundreds."""
        for area, names in BUTTONS.items():
            if not self._areas[area].children and not scene.controls.keys().isdisjoint(names):
                self._areas[area].children = list(map(self.button, names))
        for name, label in zip(ANSWERS, self.guide.view.answers, strict=False):
            self.buttons[name].description = label
        if "searching" in scene.flags and not self._search:
            say = self.viewer.say
            self._search = Text(
                description=say("course-search"), placeholder=say("course-search.hint")
            )
            self._search.observe(lambda change: self._searched(change.new), "value")
            self._areas["search"].children = [self._search]

    def _searched(self, query: str) -> None:
        with self.changing():
            self.guide.query = query
