"""The set-up form: who plays, and by which rules."""

from ipywidgets import Dropdown, RadioButtons, Text

from ..bots import LEVELS, Bot
from ..explain.catalogue import catalogue
from ..game import Game
from ..rules.components import PLAYER_COUNTS
from ..rules.rulebook import RULE_SETS
from ..storage.games import Saved

SEATS = range(max(PLAYER_COUNTS))


class Form:
    """Its defaults are a game to learn by: one human against the easy computer."""

    def __init__(self, lang: str) -> None:
        self.kinds = [Dropdown() for _ in SEATS]
        self.names = [Text() for _ in SEATS]
        self.rules = RadioButtons()
        self.rows = list(zip(self.kinds, self.names, strict=True))
        self.relabel(lang)
        for field, kind in zip(self.kinds, ("human", LEVELS[0], "empty", "empty"), strict=True):
            field.value = kind
            field.observe(lambda _: self._suggest_names(), "value")
        self._suggest_names()

    def relabel(self, lang: str) -> None:
        self._say = say = catalogue(lang).say
        for seat, (kind, name) in enumerate(self.rows, 1):
            kinds = ("human", *LEVELS, *["empty"] * (seat > min(PLAYER_COUNTS)))
            offer(kind, {say(f"ui-seat-{each}"): each for each in kinds})
            kind.description, name.description = say("ui-seat", number=seat), say("ui-seat-name")
        offer(self.rules, {say(f"rules-{rules}"): rules for rules in RULE_SETS})
        self.rules.description = say("ui-rules")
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
            (k.value, n.value.strip() or n.placeholder) for k, n in self.rows if k.value != "empty"
        ]
        game = Game([name for _, name in seats], self.rules.value, seed)
        for seat, (kind, _) in enumerate(seats):
            if kind in LEVELS:
                game.computers[seat] = Bot(kind, seed=seat)
        return game


def offer(field: Dropdown | RadioButtons, options: dict[str, str]) -> None:
    """Reword a field's options and keep what is chosen."""
    index = field.index or 0
    with field.hold_sync():
        field.options = list(options.items())
        field.index = index


def saved_label(saved: Saved, lang: str) -> str:
    say, game = catalogue(lang).say, saved.game
    if not game:
        return say("ui-saved-unreadable", file=saved.path.name)
    state = game.state
    points = (say("ui-points", points=score) for score in state.scores)
    scores = ", ".join(f"{p.name}: {s}" for p, s in zip(state.players, points, strict=True))
    when = f"{saved.when:%Y-%m-%d %H:%M}"
    return say("ui-saved-game", when=when, scores=scores, round=state.round, phase=state.phase)
