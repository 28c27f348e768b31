"""What the sandbox's tabs have in common: the draft, its undo, and refusing an edit."""

from msgspec.structs import replace

from ...explain.journal import Line, explain
from ...game import Game
from ...rules.rulebook import Refusal
from ...rules.state import State, without
from ..panels import Notice, panel
from ..scene import ControlState
from ..viewer import Viewer
from .draft import Draft
from .objections import objection

TABS = ("sandbox-build", "sandbox-try", "sandbox-cards", "sandbox-copy")


class Tab(Viewer):
    """Shows the draft to whoever is in turn."""

    name: str  # of its button, and of its flag for the style sheet

    def __init__(self, draft: Draft, lang: str) -> None:
        super().__init__(draft.game, None, lang)
        self.draft = draft

    def moved(self) -> None:
        self.game = self.draft.game
        super().moved()

    @property
    def watcher(self) -> int:
        return self.game.state.current

    def panel(self, macro: str, *arguments: object) -> str:
        return panel(self.lang, macro, *arguments, file="sandbox.html")

    def edit(self, edited: State | Refusal) -> None:
        """Every edit comes through here, so the draft is always sound."""
        if refusal := objection(self.game.state, edited):
            line = explain(self.narrator(self.state), refusal)
            self.notice = Notice("refused", self.say("sandbox-impossible"), lines=(line,))
        elif isinstance(edited, State):
            self.draft.rebuild(edited)
            self.moved()

    # Answers

    def _go(self, steps: int, at_end: str) -> None:
        if self.draft.can_go(steps):
            self.draft.go(steps)
            self.moved()
        else:
            self.tell(at_end)

    def on_sandbox_undo(self) -> None:
        self._go(-1, "sandbox-nothing-to-undo")

    def on_sandbox_redo(self) -> None:
        self._go(1, "sandbox-nothing-to-redo")

    def on_sandbox_rewind(self) -> None:
        if self.game.history:
            self.draft.push(Game.from_state(self.game.start))
            self.moved()
        else:
            self.tell("sandbox-nothing-tried")

    def on_sandbox_clear(self) -> None:
        state = self.game.state
        self.edit(replace(Game.from_position({}).state, rules=state.rules, seed=state.seed))
        self.tell("sandbox-cleared")

    def on_discard(self, card: str) -> None:
        state = self.game.state
        if card in state.player.hand:
            self.edit(state.with_player(hand=without(state.player.hand, card)))

    # The scene

    def lines(self, number: int) -> list[Line]:
        """Only a tab that plays moves has any to tell."""
        return []

    def controls(self, state: State) -> dict[str, ControlState]:
        controls = super().controls(state)
        for name in TABS:
            controls[name] = "active" if name == self.name else "open"
        for name, steps in (("sandbox-undo", -1), ("sandbox-redo", 1)):
            controls[name] = "open" if self.draft.can_go(steps) else "closed"
        controls["sandbox-rewind"] = "open" if self.game.history else "closed"
        return controls | {"sandbox-clear": "open"}

    def flags(self, state: State) -> list[str]:
        # The table's layout for a finished game would hide the tabs.
        return [self.name, *(flag for flag in super().flags(state) if flag != "over")]
