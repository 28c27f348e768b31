"""The position in the sandbox. Edits and tried moves share one line of undo."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from ...formats.position import read_position, write_position
from ...game import Game
from ...rules.components import CARD_COPIES, DECK_OF, DECKS
from ...rules.dealing import cards_in_play, unseen_plots
from ...rules.rulebook import RuleSet
from ...rules.state import State

HIDDEN_KEYS = frozenset({"stack", "decks", "seed"})


def without_piles(state: State) -> State:
    return replace(state, stack=(), decks=((),) * len(DECKS))


def _restocked(pile: tuple[str, ...], was: Counter[str], now: Counter[str]) -> tuple[str, ...]:
    """A pile after a change in what the box has left. Freed pieces go to the bottom."""
    kept = list(pile)
    for piece in (Counter(pile) & (was - now)).elements():
        kept.remove(piece)
    return (*kept, *(now - was).elements())


def _unlike(given: Mapping[str, Any], usual: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in given.items() if value != usual[key]}


class Draft:
    def __init__(self, position: Mapping[str, Any]) -> None:
        game = Game.from_position(position)
        self._stages, self._at = [(game, game.start)], 0
        self._left_to_chance = {key for key in HIDDEN_KEYS if position.get(key) is None}

    @property
    def game(self) -> Game:
        """Its history is the moves tried since the last edit or loan."""
        return self._stages[self._at][0]

    @property
    def built(self) -> State:
        """The position before any move was tried."""
        return self._stages[self._at][1]

    def push(self, game: Game, built: State | None = None) -> None:
        self._at += 1
        self._stages[self._at :] = [(game, built or game.start)]

    def begin_with(self, game: Game, built: State | None) -> None:
        """Nothing before it can be reached by undoing."""
        self._stages, self._at = [(game, built or game.start)], 0

    def comes_of(self, game: Game) -> bool:
        return any(stage is game for stage, _ in self._stages[: self._at + 1])

    def rebuild(self, state: State) -> None:
        """Go on from an edited state, whose new pieces come out of the stack and the decks."""
        old = self.game.state
        was, now = without_piles(old), without_piles(state)
        stack = _restocked(old.stack, unseen_plots(was), unseen_plots(now))
        cards = _restocked(
            sum(old.decks, ()), CARD_COPIES - cards_in_play(was), CARD_COPIES - cards_in_play(now)
        )
        decks = tuple(tuple(card for card in cards if DECK_OF[card] == deck) for deck in DECKS)
        if (state := replace(state, stack=stack, decks=decks)) != old:
            self.push(Game.from_state(state))

    def use_rules(self, rules: RuleSet) -> None:
        """The moves that were tried may not hold under other rules, so their result is kept."""
        state = replace(self.game.state, rules=rules)
        self._stages[self._at] = Game.from_state(state), state

    def can_go(self, steps: int) -> bool:
        return 0 <= self._at + steps < len(self._stages)

    def go(self, steps: int) -> None:
        self._at += steps

    def position(self) -> dict[str, Any]:
        """Short enough to read: no defaults, and nothing face down unless it was given."""
        full = self.game.position()
        usual = write_position(read_position({"players": [{}] * len(full["players"])}))
        full["players"] = list(map(_unlike, full["players"], usual["players"]))
        short = _unlike(full, usual | {"players": [{}, {}]} | dict.fromkeys(HIDDEN_KEYS))
        return {key: value for key, value in short.items() if key not in self._left_to_chance}
