"""The sandbox as a widget: one draft, and a tab for each thing to do with it."""

from collections.abc import Mapping
from typing import Any

from ...explain.catalogue import DEFAULT_LANGUAGE, speaking
from ...storage.settings import learners_rules
from ..buttons import PLAY_BUTTONS
from ..desk import Desk
from .builder import Builder
from .cards import CardCheck
from .draft import Draft
from .export import Export
from .tab import TABS
from .trial import Trial

BUTTONS = PLAY_BUTTONS | {
    "tabs": TABS,
    "steps": ("sandbox-undo", "sandbox-redo", "sandbox-rewind", "sandbox-clear"),
}


class Sandbox(Desk):
    def __init__(self, draft: Draft, lang: str) -> None:
        self._draft = draft
        self._tabs = {tab.name: tab(draft, lang) for tab in (Builder, Trial, CardCheck, Export)}
        super().__init__(self._tabs[Builder.name], BUTTONS, kind="sandbox")
        *rest, tabs, steps = self.grid.children
        self.grid.children = (tabs, steps, *rest)  # the Tab key follows the page from the top

    def position(self) -> dict[str, Any]:
        """The position on the board, as `Game.from_position` takes it."""
        return self._draft.position()

    def send_click(self, do: str, **details: Any) -> None:
        if tab := self._tabs.get(do):
            tab.moved()
            self.watch(tab)
        else:
            super().send_click(do, **details)


def sandbox(position: Mapping[str, Any] | None = None, *, lang: str = DEFAULT_LANGUAGE) -> Sandbox:
    """A sandbox on `position`, or on an empty garden. Nothing in it is ever saved."""
    with speaking(lang):
        return Sandbox(Draft({"rules": learners_rules()} if position is None else position), lang)
