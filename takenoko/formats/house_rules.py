"""A rule set with its house rules: as it is given from code, and in a position or an address."""

import json
import re
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import asdict

from ..explain.catalogue import DEFAULT_LANGUAGE
from ..rules.rulebook import RULE_SETS, SVENSKA, RuleSet
from .arguments import checked
from .notation import known_word
from .shapes import shaped

CARDS_TO_END = range(3, 10)
_SPELT = re.compile(r"\w+(\.\w+-([1-9]?[0-9]|true|false))+")

GivenRules = str | Mapping[str, Any] | RuleSet


class _Written(Struct, forbid_unknown_fields=True):
    base: str = SVENSKA.name
    cards_to_end: Annotated[int, Meta(ge=CARDS_TO_END[0], le=CARDS_TO_END[-1])] | None = None
    first_round_roll: bool | None = None
    gardener_neighbours: bool | None = None
    last_turns: bool | None = None
    redraw_met: bool | None = None


@checked
def Rules(
    base: GivenRules = SVENSKA.name,
    *,
    cards_to_end: int | None = None,
    first_round_roll: bool | None = None,
    gardener_neighbours: bool | None = None,
    last_turns: bool | None = None,
    redraw_met: bool | None = None,
    lang: str = DEFAULT_LANGUAGE,
) -> RuleSet:
    """A rule set with house rules. What is not given stays as in `base`; `lang` words an error.

    >>> Rules("original", cards_to_end=5, last_turns=True)
    Rules('original', cards_to_end=5)
    """
    changes = {
        "cards_to_end": cards_to_end,
        "first_round_roll": first_round_roll,
        "gardener_neighbours": gardener_neighbours,
        "last_turns": last_turns,
        "redraw_met": redraw_met,
    }
    return _changed(read_rules(base), shaped(changes, _Written, "bad-house-rule"))


def read_rules(given: GivenRules) -> RuleSet:
    """Rules as they are, as a position or an address has them, or by a set's name on screen."""
    if isinstance(given, RuleSet):
        return given
    if isinstance(given, str) and _SPELT.fullmatch(given):
        base, *changes = given.split(".")
        given = {"base": base} | {k: json.loads(v) for k, v in (c.split("-") for c in changes)}
    if isinstance(given, Mapping):
        written = shaped(given, _Written, "bad-house-rule")
        return _changed(read_rules(written.base), written)
    return RULE_SETS[known_word(given, RULE_SETS)]


def write_rules(rules: RuleSet) -> str | dict[str, Any]:
    """With no house rule, a set is just its name."""
    return {"base": rules.name, **rules.house_rules} if rules.house_rules else rules.name


def spell_rules(rules: RuleSet) -> str:
    """One word, for an address.

    >>> spell_rules(Rules("original", cards_to_end=5, redraw_met=True))
    'original.cards_to_end-5.redraw_met-true'
    """
    return ".".join((rules.name, *(f"{k}-{json.dumps(v)}" for k, v in rules.house_rules.items())))


def _changed(rules: RuleSet, written: _Written) -> RuleSet:
    given = {k: v for k, v in asdict(written).items() if k != "base" and v is not None}
    return rules.with_house_rules(**given)
