"""Every rule's stable slug and origin, the two rule sets, and the events that cite a rule."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from .hexes import Cell

# "house" is this program's own ruling, and "players" a house rule that the players have chosen.
Origin = Literal["text", "published", "house", "players"]


class Rule(StrEnum):
    """A rule is its slug. Its origin is the Swedish text, the published game or our own ruling."""

    origin: Origin

    def __new__(cls, slug: str, origin: Origin) -> Self:
        rule = str.__new__(cls, slug)
        rule._value_, rule.origin = slug, origin
        return rule

    SETUP_GARDEN = "setup-garden", "text"
    SETUP_SUPPLIES = "setup-supplies", "text"
    SETUP_CARDS = "setup-cards", "text"
    SETUP_FIGURES = "setup-figures", "published"
    SECRET_HANDS = "secret-hands", "published"
    TURN_ORDER = "turn-order", "published"

    ROLL_FIRST = "roll-first", "text"
    FIRST_ROUND_ROLL = "first-round-roll", "text"
    FIRST_ROUND_NO_ROLL = "first-round-no-roll", "published"
    TWO_ACTIONS = "two-actions", "text"
    DIFFERENT_ACTIONS = "different-actions", "text"
    ACTION_MARKERS = "action-markers", "published"
    FINISH_ACTION = "finish-action", "published"
    ACTION_LAPSES = "action-lapses", "house"
    END_TURN = "end-turn", "house"
    CLAIM_ANY_TIME = "claim-any-time", "text"
    FREE_CHANNEL = "free-channel", "text"
    FREE_CHIP = "free-chip", "published"
    FREE_TIMING = "free-timing", "published"

    SUN = "sun", "published"
    WIND = "wind", "text"
    RAIN = "rain", "published"
    STORM = "storm", "published"
    CLOUDS = "clouds", "published"
    CLOUDS_EMPTY = "clouds-empty", "published"
    WEATHER_CHOICE = "weather-choice", "published"
    WEATHER_FIRST = "weather-first", "published"

    DRAW_PLOTS = "draw-plots", "text"
    RETURN_ORDER = "return-order", "house"
    SHORT_STACK = "short-stack", "house"
    PLOT_PLACEMENT = "plot-placement", "text"
    PLACED_GROWTH = "placed-growth", "text"
    CHIP_WITH_PLOT = "chip-with-plot", "published"

    IRRIGATION = "irrigation", "text"
    CHANNEL_CORNER = "channel-corner", "published"
    TAKE_CHANNEL = "take-channel", "text"
    CHANNEL_SUPPLY = "channel-supply", "published"
    CHANNEL_IRRIGATES = "channel-irrigates", "text"
    CHANNEL_BETWEEN_PLOTS = "channel-between-plots", "published"
    CHANNEL_NETWORK = "channel-network", "published"
    WATERSHED_NO_NETWORK = "watershed-no-network", "published"
    FIRST_WATER = "first-water", "text"
    GROWTH = "growth", "text"
    GROWTH_NEEDS_WATER = "growth-needs-water", "text"
    MAX_HEIGHT = "max-height", "text"
    BAMBOO_UNLIMITED = "bamboo-unlimited", "published"

    STRAIGHT_LINE = "straight-line", "published"
    NO_GAPS = "no-gaps", "published"
    FREE_PASSAGE = "free-passage", "published"
    PANDA_EATS = "panda-eats", "text"
    GARDENER_GROWS = "gardener-grows", "text"
    GARDENER_NEIGHBOURS = "gardener-neighbours", "published"
    POND_BARREN = "pond-barren", "published"

    PRINTED_IMPROVEMENT = "printed-improvement", "published"
    CHIP_PLACEMENT = "chip-placement", "published"
    CHIP_SUPPLY = "chip-supply", "published"
    ENCLOSURE = "enclosure", "published"
    FERTILIZER = "fertilizer", "published"
    WATERSHED = "watershed", "text"
    WATERSHED_GROWTH = "watershed-growth", "published"

    DRAW_CARD = "draw-card", "text"
    HAND_LIMIT = "hand-limit", "published"
    EMPTY_DECK = "empty-deck", "published"
    PANDA_CARD = "panda-card", "text"
    PANDA_CARD_PAYMENT = "panda-card-payment", "published"
    GARDENER_CARD = "gardener-card", "text"
    STALK_CARD = "stalk-card", "published"
    GROVE_CARD = "grove-card", "published"
    PLOT_CARD = "plot-card", "text"
    PATTERN_IRRIGATED = "pattern-irrigated", "published"
    PATTERN_TURNING = "pattern-turning", "published"
    CLAIM_KEEPS_GARDEN = "claim-keeps-garden", "published"
    MET_WHEN_DRAWN = "met-when-drawn", "published"

    SEVENTH_CARD = "seventh-card", "text"
    LAST_CARD = "last-card", "published"
    EMPEROR_BONUS = "emperor-bonus", "text"
    EMPEROR_PLAYS_ON = "emperor-plays-on", "published"
    ROUND_PLAYED_OUT = "round-played-out", "house"
    LAST_TURNS = "last-turns", "published"
    MOST_POINTS = "most-points", "text"
    TIEBREAK = "tiebreak", "published"
    STALEMATE = "stalemate", "house"


# The house rules that choose between the sets: the point, and its rule if false and if true.
_SWITCHES = {
    "first_round_roll": ("first_round", (Rule.FIRST_ROUND_NO_ROLL, Rule.FIRST_ROUND_ROLL)),
    "gardener_neighbours": ("gardener", (Rule.GARDENER_GROWS, Rule.GARDENER_NEIGHBOURS)),
    "last_turns": ("last_round", (Rule.ROUND_PLAYED_OUT, Rule.LAST_TURNS)),
}
_POINTS = "trigger", "last_round", "first_round", "gardener"
SEVENTH = 7


class RuleSet(Struct, frozen=True, cache_hash=True):
    """The rule that is followed at each point where the sets differ, and any house rules.

    `name` is that of the set, whatever house rules have changed in it.
    """

    name: str
    trigger: Rule
    last_round: Rule
    first_round: Rule
    gardener: Rule
    cards_to_end: int | None = None  # in place of the trigger's own number
    redraw_met: bool = False

    def __repr__(self) -> str:
        changes = "".join(f", {key}={value}" for key, value in self.house_rules.items())
        return f"Rules({self.name!r}{changes})"

    @property
    def base(self) -> "RuleSet":
        """The set without its house rules."""
        return RULE_SETS[self.name]

    @property
    def settings(self) -> dict[str, Any]:
        """The value of every house rule's key, changed or not."""
        switches = {key: getattr(self, point) is on for key, (point, (_, on)) in _SWITCHES.items()}
        return {"cards_to_end": self.cards_to_end, **switches, "redraw_met": self.redraw_met}

    @property
    def house_rules(self) -> dict[str, Any]:
        """The settings that differ from the set's own."""
        usual = self.base.settings
        return {key: value for key, value in self.settings.items() if value != usual[key]}

    def with_house_rules(self, **settings: Any) -> "RuleSet":
        """
        >>> SVENSKA.with_house_rules(cards_to_end=7, first_round_roll=True, last_turns=True)
        Rules('svenska', last_turns=True)
        """
        for key, (point, choices) in _SWITCHES.items():
            if key in settings:
                settings[point] = choices[settings.pop(key)]
        if self.trigger is Rule.SEVENTH_CARD and settings.get("cards_to_end") == SEVENTH:
            settings["cards_to_end"] = None
        return replace(self, **settings)

    def house_rule_for(self, rule: Rule) -> str | None:
        """The key of the house rule that has brought in this rule, or rewritten it."""
        if self == self.base:
            return None
        rules = {key: getattr(self, point) for key, (point, _) in _SWITCHES.items()}
        rules |= {"cards_to_end": self.trigger, "redraw_met": Rule.MET_WHEN_DRAWN}
        return next((key for key in self.house_rules if rules[key] is rule), None)

    @property
    def own_rules(self) -> tuple[Rule, ...]:
        return self.trigger, self.last_round, self.first_round, self.gardener

    @property
    def unlike_the_box(self) -> set[Rule]:
        """The rules that would surprise someone at a real table."""
        return {*self.own_rules} - {*ORIGINAL.own_rules}

    @property
    def points(self) -> dict[str, str]:
        """Each point's slug, for a message to choose its words by."""
        return {point: str(getattr(self, point)) for point in _POINTS}

    def version_of(self, rule: Rule) -> Rule:
        """The rule itself, or the one that this set has in its place.

        >>> ORIGINAL.version_of(Rule.SEVENTH_CARD).value, ORIGINAL.version_of(Rule.SUN).value
        ('last-card', 'sun')
        """
        return next((own for own in self.own_rules if rule in rivals(own)), rule)

    def follows(self, rule: Rule) -> bool:
        return self.version_of(rule) is rule

    def home_of(self, rule: Rule) -> "RuleSet":
        """These rules if they follow it, or else the set that does."""
        return next(rules for rules in (self, *RULE_SETS.values()) if rules.follows(rule))

    def origin_of(self, rule: Rule) -> Origin:
        """Those who play by the box have never seen the text, and find its rules in the box."""
        if self.house_rule_for(rule):
            return "players"
        base = self.base
        in_the_box = rule.origin == "text" and base.follows(rule) and not base.unlike_the_box
        return "published" if in_the_box else rule.origin


SVENSKA = RuleSet(
    "svenska", Rule.SEVENTH_CARD, Rule.ROUND_PLAYED_OUT, Rule.FIRST_ROUND_ROLL, Rule.GARDENER_GROWS
)
ORIGINAL = RuleSet(
    "original", Rule.LAST_CARD, Rule.LAST_TURNS, Rule.FIRST_ROUND_NO_ROLL, Rule.GARDENER_NEIGHBOURS
)
RULE_SETS = {rules.name: rules for rules in (SVENSKA, ORIGINAL)}
BOX_FIRST = ORIGINAL.name, SVENSKA.name  # most people have the box


def rivals(rule: Rule) -> list[Rule]:
    """The rules that other sets have in this one's place. Most rules have none."""
    points = zip(*(rules.own_rules for rules in RULE_SETS.values()), strict=True)
    return sorted({other for point in points if rule in point for other in point} - {rule})


class Event(Struct, frozen=True, gc=False):
    """Something that happened, did not happen or was refused, with its rule and its tiles."""

    kind: str  # names the sentence in the catalogues
    rule: Rule
    cells: tuple[Cell, ...] = ()
    facts: Mapping[str, Any] = {}
    secret: bool = False  # only the player who moved may see it


Refusal = Event
