"""What players ask about: each fact, the rules that it rests on, and the case that shows it."""

import tomllib
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct, convert

from ..explain.catalogue import catalogue
from ..rules import components as box
from ..rules.ending import STALEMATE_ROUNDS, cards_to_end
from ..rules.rulebook import ORIGINAL, Rule, RuleSet
from ..rules.state import Player, State

T = TypeVar("T")


class Case(Struct, frozen=True, forbid_unknown_fields=True):
    """Moves in one of the gardens, of which the last may be refused."""

    moves: Sequence[str]
    garden: str = "usual"
    position: Mapping[str, Any] = {}  # what differs from the garden
    player: Mapping[str, Any] = {}  # the one in turn
    rival: Mapping[str, Any] = {}
    near_end: bool = False  # both have claimed all but one of the cards that end the game


class Fact(Struct, frozen=True, forbid_unknown_fields=True):
    cues: str  # one to a line
    rules: Sequence[Rule] = ()  # the first is the one to show; none where the rules are silent
    case: Case | None = None

    def rule_in(self, rules: RuleSet) -> Rule | None:
        return rules.version_of(self.rules[0]) if self.rules else None


class _Data(Struct, frozen=True, forbid_unknown_fields=True):
    kinds: Mapping[str, str]
    gardens: Mapping[str, Mapping[str, Any]]
    facts: Mapping[str, Fact]


def read_data(name: str, shape: type[T]) -> T:
    text = (Path(__file__).parent / f"data/{name}.toml").read_text(encoding="utf-8")
    return convert(tomllib.loads(text), shape)


@cache
def _data() -> _Data:
    return read_data("facts", _Data)


def facts() -> Mapping[str, Fact]:
    return _data().facts


def kinds() -> Mapping[str, str]:
    return _data().kinds


def garden(name: str) -> Mapping[str, Any]:
    return _data().gardens[name]


def threshold(rules: RuleSet, players: int) -> int:
    """The claims that trigger the end."""
    return cards_to_end(State(rules, (Player(""),) * players))


def _counts() -> dict[str, str | int]:
    plots = [box.PLOTS[name] for name in box.PLOT_COPIES.elements()]
    counts: Counter[str] = Counter(f"plots_{plot.colour}" for plot in plots)
    counts.update(f"printed_{plot.improvement}" for plot in plots)
    worth = {d: [c.points for n, c in box.CARDS.items() if box.DECK_OF[n] == d] for d in box.DECKS}
    return {
        **counts,
        **{f"sections_{colour}": count for colour, count in box.SECTIONS._asdict().items()},
        **{f"points_{deck}": f"{min(p)}\N{EN DASH}{max(p)}" for deck, p in worth.items()},
        "plots": len(plots),
        "sections": sum(box.SECTIONS),
        "channels": box.CHANNELS,
        "chips": box.CHIPS_OF_A_KIND * len(box.IMPROVEMENTS),
        "chips_each": box.CHIPS_OF_A_KIND,
        "cards": box.CARD_COPIES.total(),
        "deck": box.CARD_COPIES.total() // len(box.DECKS),
        "markers": box.MARKERS * max(box.PLAYER_COUNTS),
        "fewest": min(box.PLAYER_COUNTS),
        "most": max(box.PLAYER_COUNTS),
        "hand": box.HAND_LIMIT,
        "height": box.MAX_HEIGHT,
        "emperor": box.EMPEROR_POINTS,
        "stalemate": STALEMATE_ROUNDS,
        "age": box.FROM_AGE,
        "minutes": box.MINUTES,
    }


@lru_cache(maxsize=16)
def _arguments(rules: RuleSet) -> dict[str, str | int]:
    """What the facts' messages may mention or choose their words by."""
    settings = rules.settings
    switches = {
        "roll": settings["first_round_roll"],
        "neighbours": settings["gardener_neighbours"],
        "last_turns": settings["last_turns"],
        "redraw": settings["redraw_met"],
        "varies": len({threshold(rules, count) for count in box.PLAYER_COUNTS}) > 1,
        # With a house rule, the box is not what the players would compare with.
        "compare": rules.unlike_the_box and not rules.house_rules,
    }
    return {
        **_counts(),
        **{name: "yes" if on else "no" for name, on in switches.items()},
        **{f"boxed{count}": threshold(ORIGINAL, count) for count in box.PLAYER_COUNTS},
        "target": threshold(rules, min(box.PLAYER_COUNTS)),
    }


def stated(name: str, rules: RuleSet, lang: str) -> str:
    """A fact as it is under a rule set, and whether that is the house's doing.

    >>> stated("max-height", ORIGINAL, "en")[:36]
    'A stalk grows to 4 sections at most,'
    """

    def under(rules: RuleSet) -> str:
        return say(f"fact-{name}", **_arguments(rules) | {"compare": "no"})

    say = catalogue(lang).say
    said = say(f"fact-{name}", **_arguments(rules))
    return said if under(rules) == under(rules.base) else f"{said} {say('house-source')}"


def asked_as(name: str, lang: str) -> str:
    """The plain question that a fact answers."""
    return catalogue(lang).say(f"fact-{name}.question")
