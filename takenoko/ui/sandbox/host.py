"""The sandbox as a widget: one draft, and a tab for each thing to do with it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from ...game import Game
from ...rules.rulebook import RULE_SETS
from ...rules.state import without
from ...storage.drafts import Built, KeptDraft
from ...storage.kept import Kept
from ...storage.settings import choose_rules, learners_rules
from ..parts import places as go
from ..parts import presenter
from ..parts.messages import TURN_BUTTONS, AskButton, ChooseRules, Message, Share
from ..parts.scene import Controls, Scene
from ..parts.voice import Voice
from ..widget.buttons import Areas
from ..widget.host import Host
from .bench import Bench
from .builder import Builder
from .cards import CardCheck
from .draft import Draft
from .export import Export, links_to
from .messages import ChooseCards, Discard, Edit, Tab
from .trial import Trial


class Sandbox(Host):
    """Without a position, it opens on what was last built and follows the learner's rule set."""

    def __init__(self, place: go.Sandbox | go.InSandbox, lang: str) -> None:
        position = place.position if isinstance(place, go.InSandbox) else None
        self.draft = Draft({"rules": learners_rules()} if position is None else position)
        self._origin = None if position is None else self.draft.position()
        self.bench = bench = Bench(self.draft, Voice(lang))
        self._trial = Trial(bench)
        self._tabs: dict[Tab, Builder | Trial | CardCheck | Export] = {
            Tab.BUILD: Builder(bench),
            Tab.TRY: self._trial,
            Tab.CARDS: CardCheck(bench),
            Tab.COPY: Export(bench),
        }
        self.tab, self._kept = Tab.BUILD, KeptDraft(self._origin)
        self._behind_redo: Game | None = None
        self._take_up_last_draft()
        self.follow_rules()
        if isinstance(place, go.InSandbox) and place.note and not bench.voice.notice:
            bench.voice.tell(place.note)
        areas: Areas = {
            "tabs": list(Tab),
            "steps": list(Edit),
            "ask": list(AskButton),
            **TURN_BUTTONS,
        }
        super().__init__(bench.voice, "sandbox", areas, before_view=("tabs", "steps", "ask"))

    def position(self) -> dict[str, Any]:
        """The position on the board, as `Game.from_position` takes it."""
        return self.draft.position()

    def _take_up_last_draft(self) -> None:
        last = self._kept.load()
        if not last or last.game.state == self.bench.state:
            return
        if self._origin is None:
            self.draft.begin_with(*last)
            return
        self.draft.push(*last)
        self.draft.go(-1)  # the position that was asked for is the one to show
        self._behind_redo = last.game
        self.bench.voice.tell("sandbox-last-draft")

    def kept(self) -> Sequence[Kept[Any]]:
        return [self._kept]

    def reopen(self) -> None:
        if last := self._kept.load():
            self.draft.begin_with(*last)
            self._behind_redo = None
            self._trial.input.moved(self.bench.state)
            self.follow_rules()

    def handle(self, message: Message) -> go.Way | None:
        before, state = self.draft.game, self.bench.state
        match message:
            case Tab() | ChooseCards():
                self.tab = message if isinstance(message, Tab) else Tab.CARDS
                self._trial.input.moved(state)
            case Edit():
                self.bench.press(message)
                self._trial.input.moved(self.bench.state)
            case ChooseRules(name) if self._origin is None:
                choose_rules(name)
            case ChooseRules(name):
                self.bench.edit(replace(state, rules=RULE_SETS[name]))
            case Share():
                return go.Aside(go.Share(*links_to(state)))
            case Discard(card) if card in state.player.hand:
                self.bench.edit(state.with_player(hand=without(state.player.hand, card)))
            case _:
                self._tabs[self.tab].handle(message)
        if self.draft.game is not before:
            self.follow_rules()  # an undo may lead to what was built under other rules
            self._save(self.draft.game)
        return None

    def _save(self, game: Game) -> None:
        passed_over = bool(self._behind_redo and not self.draft.comes_of(self._behind_redo))
        if passed_over:
            self._behind_redo = None
        self._kept.save(Built(game, self.draft.built), afresh=passed_over)

    def follow_rules(self) -> bool:
        rules = RULE_SETS[learners_rules()]
        if self._origin is not None or self.bench.state.rules == rules:
            return False
        self.draft.use_rules(rules)
        self._trial.input.moved(self.bench.state)
        return True

    @property
    def place(self) -> go.Place | None:
        return go.Sandbox() if self._origin is None else None

    @property
    def rules(self) -> str | None:
        return None if self._origin is None else self.bench.state.rules.name

    def scene(self) -> Scene:
        controls: Controls = {AskButton.ASK: "open"}
        controls |= {tab: "active" if tab == self.tab else "open" for tab in Tab}
        return self._tabs[self.tab].scene() + Scene(
            controls=self.bench.controls() | controls,
            flags=[self.tab.value, *presenter.tone(self.voice.notice)],
            position=self.bench.state,
        )
