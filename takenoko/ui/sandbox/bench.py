"""What the sandbox's tabs work on: the draft, its undo, and refusing an edit."""

from markupsafe import Markup
from msgspec.structs import replace

from ...explain.journal import explain
from ...game import Game
from ...rules.rulebook import Refusal
from ...rules.state import State
from ..board import panels
from ..parts.house_rules import HouseRules
from ..parts.macros import Macros
from ..parts.scene import Controls
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Notice, Voice
from . import messages
from .draft import Draft
from .messages import Edit
from .objections import objection

html = Macros("sandbox.html", sandbox=messages)


class Bench:
    def __init__(self, draft: Draft, voice: Voice, ready: State | None = None) -> None:
        """Clearing it leads back to a `ready` board, if it began as one."""
        self.draft, self.voice, self.ready = draft, voice, ready
        self.house = HouseRules()

    @property
    def state(self) -> State:
        return self.draft.game.state

    @property
    def view(self) -> Viewpoint:
        """The draft as the player in turn sees it."""
        return Viewpoint.of(self.state, self.state.current, self.voice.lang)

    def edit(self, edited: State | Refusal) -> None:
        """Every edit comes through here, so the draft is always sound."""
        if refusal := objection(self.state, edited):
            line = explain(self.view.narrator, refusal)
            title = self.voice.say("sandbox-impossible")
            self.voice.notice = Notice("refused", title, lines=(line,))
        elif isinstance(edited, State):
            self.draft.rebuild(edited)

    def press(self, button: Edit) -> None:
        if self.controls()[button] == "closed":
            self.voice.tell(f"{button}-closed")
        elif button == Edit.CLEAR:
            empty = self.ready or Game.from_position({}).state
            self.edit(replace(empty, rules=self.state.rules, seed=self.state.seed))
            self.voice.tell("sandbox-reset" if self.ready else "sandbox-cleared")
        elif button == Edit.REWIND:
            self.draft.push(Game.from_state(self.draft.built))
        else:
            self.draft.go(-1 if button == Edit.UNDO else 1)

    def controls(self) -> Controls:
        possible = {
            Edit.UNDO: self.draft.can_go(-1),
            Edit.REDO: self.draft.can_go(1),
            Edit.REWIND: bool(self.draft.game.history),
            Edit.CLEAR: True,
        }
        return {button: "open" if can else "closed" for button, can in possible.items()}

    def html(self, macro: str, *arguments: object) -> Markup:
        return html(self.voice.lang, macro, *arguments)

    def notice_or_help(self, tab: str) -> Markup:
        key = f"sandbox-help-{tab}{'-moved' if self.draft.game.history else ''}"
        key = f"sandbox-help-ready-{tab}" if self.ready else key
        return panels.notices(self.voice.lang, self.voice.notice) or self.html("help", key)
