"""The sandbox as a widget: one draft, and a tab for each thing to do with it."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from ...formats.house_rules import spell_rules
from ...formats.notation import known_word
from ...game import Game
from ...rules.rulebook import RULE_SETS
from ...rules.state import without
from ...storage.drafts import Built, KeptDraft
from ...storage.kept import Kept
from ...storage.settings import choose_rules, learners_rules
from ..board import presenter
from ..board.disputes import DISPUTES, Dispute
from ..parts import places as go
from ..parts.messages import TURN_BUTTONS, AskButton, Button, ChooseRules, Message, Share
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

_REWORDED: tuple[Button, ...] = Tab.BUILD, Edit.CLEAR


def _position(
    place: go.Sandbox | go.InSandbox, dispute: Dispute | None
) -> Mapping[str, Any] | None:
    if isinstance(place, go.InSandbox):
        return place.position
    if dispute or place.rules:
        return {**(dispute.position if dispute else {}), "rules": place.rules or learners_rules()}
    return None


class Sandbox(Host):
    """Without a position, it opens on what was last built and follows the learner's rule set."""

    def __init__(self, place: go.Sandbox | go.InSandbox, lang: str) -> None:
        self._place = place if isinstance(place, go.Sandbox) else None
        name = self._place and self._place.dispute
        self._dispute = dispute = DISPUTES[known_word(name, DISPUTES)] if name else None
        position = _position(place, dispute)
        self.draft = Draft({"rules": learners_rules()} if position is None else position)
        self._origin = None if position is None else self.draft.position()
        self.bench = bench = Bench(self.draft, Voice(lang), dispute and self.draft.built)
        self._trial = Trial(bench, dispute and dispute.aim)
        self._cards = CardCheck(bench, dispute.card if dispute else "")
        self._tabs: dict[Tab, Builder | Trial | CardCheck | Export] = {
            Tab.BUILD: Builder(bench),
            Tab.TRY: self._trial,
            Tab.CARDS: self._cards,
            Tab.COPY: Export(bench),
        }
        self._first_tab = Tab.BUILD if not dispute else Tab.CARDS if dispute.card else Tab.TRY
        self.tab = self._first_tab
        self._kept = KeptDraft({"dispute": self._origin} if dispute else self._origin)
        self._behind_redo: Game | None = None
        self._take_up_last_draft()
        self.follow_rules()
        self._moved()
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
        if self._origin is None or self._dispute:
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
            self._moved()
            self.follow_rules()

    def handle(self, message: Message) -> go.Way | None:
        before, state = self.draft.game, self.bench.state
        match message:
            case Tab() | ChooseCards():
                if self._dispute and before.history:  # it is the garden that is changed
                    self.bench.press(Edit.REWIND)
                self.tab = message if isinstance(message, Tab) else Tab.CARDS
                self._moved()
            case Edit():
                self.bench.press(message)
                self._moved()
            case ChooseRules(name) if self._origin is None:
                choose_rules(name)
            case _ if rules := self.bench.house.handle(message, state.rules):
                self.bench.edit(replace(state, rules=rules))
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

    def _moved(self) -> None:
        self._trial.moved()
        self._cards.moved()

    def _save(self, game: Game) -> None:
        if self._dispute:  # the next to ask wants the garden, and not the moves that were tried
            game = Game.from_state(self.draft.built)
        passed_over = bool(self._behind_redo and not self.draft.comes_of(self._behind_redo))
        if passed_over:
            self._behind_redo = None
        self._kept.save(Built(game, self.draft.built), afresh=passed_over)

    def follow_rules(self) -> bool:
        rules, chosen = self.bench.state.rules, learners_rules()
        if self._origin is not None or rules.name == chosen:
            return False
        self.draft.use_rules(RULE_SETS[chosen].with_house_rules(**rules.house_rules))
        self._moved()
        return True

    @property
    def place(self) -> go.Place | None:
        return self._place

    @property
    def rules(self) -> str | None:
        rules = self.bench.state.rules
        return spell_rules(rules) if self._origin is not None or rules.house_rules else None

    def book(self) -> go.Book:
        return go.Asking(state=self.bench.state, seat=self.bench.state.current)

    def scene(self) -> Scene:
        controls: Controls = {AskButton.ASK: "open"}
        controls |= {tab: "active" if tab == self.tab else "open" for tab in Tab}
        controls |= self.bench.controls()
        if self._dispute:  # a phone has no room for what a dispute does not need
            controls = {b: controls[b] for b in (Tab.BUILD, self._first_tab, Edit.UNDO, Edit.CLEAR)}
        labels = {b: self.voice.say(f"do-{b}.dispute") for b in _REWORDED if self._dispute}
        return self._tabs[self.tab].scene() + Scene(
            controls=controls,
            labels=labels,
            flags=[
                self.tab.value,
                *["dispute"] * bool(self._dispute),
                *presenter.tone(self.voice.notice),
            ],
            position=self.bench.state,
        )
