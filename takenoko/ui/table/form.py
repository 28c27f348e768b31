"""The fields of the set-up form and the menu: seats, rules, pace and language."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ipywidgets import Dropdown, Layout, RadioButtons, Text

from ...bots import LEVELS, Bot
from ...explain.catalogue import catalogue, languages
from ...game import Game
from ...rules.components import PLAYER_COUNTS
from ...rules.rulebook import RULE_SETS, RuleSet
from ..parts.messages import ChooseRules, Click
from ..widget.buttons import group
from .computers import PACES, USUAL_PACE
from .messages import SetLanguage, SetPace

SEATS = range(max(PLAYER_COUNTS))


class Form:
    """Its defaults are a game to learn by: one human against the gentlest computer."""

    def __init__(self, lang: str, rules: RuleSet, send: Callable[[Click], None]) -> None:
        self.kinds = [Dropdown() for _ in SEATS]
        self.names = [Text() for _ in SEATS]
        self.rules, self.pace = RadioButtons(), Dropdown()
        names = [(catalogue(each).say("language"), each) for each in languages()]
        self.language = Dropdown(options=names, value=lang)
        self._seats, layout = list(zip(self.kinds, self.names, strict=True)), Layout()
        self.rows = [group("seat", layout, *seat) for seat in self._seats]
        self._send = send
        self.relabel(lang)
        self.rules.value, self.pace.value = rules.name, USUAL_PACE
        self.house_rules = rules.house_rules
        for field, click in (
            (self.rules, ChooseRules),
            (self.pace, SetPace),
            (self.language, SetLanguage),
        ):
            field.observe(lambda change, click=click: self._send(click(change.new)), "value")
        for field, kind in zip(self.kinds, ("human", LEVELS[0], "empty", "empty"), strict=True):
            field.value = kind
            field.observe(lambda _: self._suggest_names(), "value")
        self._suggest_names()

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        """What the program changes is no choice of the player's."""
        send, self._send = self._send, lambda click: None
        yield
        self._send = send

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.rules.value].with_house_rules(**self.house_rules)

    def show_rules(self, rules: str) -> None:
        with self._quietly():
            self.rules.value = rules

    def meet(self, level: str) -> None:
        """Every computer gets this level. If there is none, the second seat becomes one."""
        for kind in [kind for kind in self.kinds if kind.value in LEVELS] or self.kinds[1:2]:
            kind.value = level

    def relabel(self, lang: str) -> None:
        self._say = say = catalogue(lang).say
        for seat, (kind, name) in enumerate(self._seats, 1):
            kinds = ("human", *LEVELS, *["empty"] * (seat > min(PLAYER_COUNTS)))
            _reword(kind, {say(f"ui-seat-{each}"): each for each in kinds})
            kind.description, name.description = say("ui-seat", number=seat), say("ui-seat-name")
        with self._quietly():
            _reword(self.rules, {say(f"rules-{rules}"): rules for rules in RULE_SETS})
            _reword(self.pace, {say(f"ui-pace-{pace}"): pace for pace in PACES})
        self.rules.description, self.pace.description = say("ui-rules"), say("ui-pace")
        self.language.description = say("ui-language")
        self._suggest_names()

    def _suggest_names(self) -> None:
        computers = [seat for seat in SEATS if self.kinds[seat].value in LEVELS]
        for seat, name in enumerate(self.names):
            if self.kinds[seat].value == "empty":
                name.placeholder = ""
            elif seat in computers:
                number = computers.index(seat) + 1
                name.placeholder = self._say("ui-computer", number=number, count=len(computers))
            else:
                name.placeholder = self._say("default-name", number=seat + 1)

    def game(self, seed: int | None) -> Game:
        seats = [
            (k.value, n.value.strip() or n.placeholder)
            for k, n in self._seats
            if k.value != "empty"
        ]
        game = Game([name for _, name in seats], self.rule_set, seed, self.language.value)
        for seat, (kind, _) in enumerate(seats):
            if kind in LEVELS:
                game.computers[seat] = Bot(kind, seed=seat)
        return game


def _reword(field: Dropdown | RadioButtons, options: dict[str, str]) -> None:
    """Reword a field's options and keep what is chosen."""
    index = field.index or 0
    with field.hold_sync():
        field.options = list(options.items())
        field.index = index
