"""The rules in brief: what is printed on the aid, and what the companion tells at a tap."""

from typing import NamedTuple

from ...explain.catalogue import catalogue
from ...explain.journal import house_notes
from ...rules import chips, weather
from ...rules.components import DIE, IMPROVEMENTS
from ...rules.rulebook import Rule, RuleSet


class Entry(NamedTuple):
    sprite: str = ""
    rules: tuple[Rule, ...] = ()  # of either set; the first has the example to show


# The words of an entry are the message course-aid-<part>.<item>.
AID: dict[str, dict[str, Entry]] = {
    "turn": {"roll": Entry("die", (Rule.FIRST_ROUND_ROLL,)), "actions": Entry(), "free": Entry()},
    "actions": {
        "plot": Entry("stack", (Rule.PLOT_PLACEMENT,)),
        "channel": Entry("channel", (Rule.TAKE_CHANNEL,)),
        "panda": Entry("panda", (Rule.STRAIGHT_LINE,)),
        "gardener": Entry("gardener", (Rule.GARDENER_GROWS,)),
        "card": Entry("back-plot", (Rule.DRAW_CARD, Rule.MET_WHEN_DRAWN)),
    },
    "weather": {face: Entry(face, (weather.RULE_OF[face],)) for face in DIE},
    "water": {
        "wet": Entry("pond", (Rule.IRRIGATION,)),
        "channels": Entry("channel", (Rule.CHANNEL_NETWORK,)),
        "growth": Entry("section-green", (Rule.FIRST_WATER,)),
    },
    "chips": {"laying": Entry()} | {c: Entry(c, (chips.RULE_OF[c],)) for c in IMPROVEMENTS},
    "cards": {
        "plot": Entry("back-plot", (Rule.PLOT_CARD,)),
        "gardener": Entry("back-gardener", (Rule.GARDENER_CARD,)),
        "panda": Entry("back-panda", (Rule.PANDA_CARD,)),
    },
    "end": {
        "trigger": Entry("emperor", (Rule.SEVENTH_CARD, Rule.ROUND_PLAYED_OUT)),
        "winner": Entry(),
    },
}


def aid_line(part: str, item: str, rules: RuleSet, lang: str, cards_to_end: int = 0) -> str:
    """`cards_to_end` can be given where the number of players is known."""
    count = cards_to_end or rules.cards_to_end or 0
    line = catalogue(lang).say(f"course-aid-{part}.{item}", count=count, **rules.points)
    return " ".join((line, *house_notes(AID[part][item].rules, rules, lang)))
