"""A rule as a value."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..draw.overlay import overlay_of, refusal_overlay
from ..draw.tray import refused_shelf, tray_of
from ..explain.catalogue import catalogue
from ..explain.journal import Told, contrast, lines, rule_text
from ..rules.engine import Step
from ..rules.moves import Move
from ..rules.rulebook import Rule, RuleSet
from ..rules.state import State
from .cards import cards_in
from .illustration import illustrated
from .result import Result, Shown

DISPUTED = Rule.PATTERN_TURNING, Rule.GROVE_CARD, Rule.STORM  # the sources disagree on these


class Example(Struct, frozen=True):
    """A rule at work: `state` is reached by the steps, and there a move may be refused."""

    state: State
    steps: Sequence[Step]
    refused: Move | None
    told: Sequence[Told]


class RulePage(Shown, Struct, frozen=True):
    """A rule in general, for someone who plays by a rule set."""

    rule: Rule
    _example: Example | None
    _rules: RuleSet
    _lang: str

    @property
    def title(self) -> str:
        return rule_text(self.rule, self._lang).title

    @property
    def text(self) -> str:
        return rule_text(self.rule, self._lang).text

    def result(self) -> Result:
        rule, lang, say = self.rule, self._lang, catalogue(self._lang).say
        note = say("result-origin", origin=say(f"from-{self._rules.origin_of(rule)}"))
        result = Result(
            heading=self.title,
            sentences=tuple(filter(None, (self.text, contrast(rule, self._rules, lang)))),
            note=f"{note} {say('result-disputed', rule=rule.value)}" if rule in DISPUTED else note,
            lang=lang,
        )
        return _with_example(result, self._example) if self._example else result


def _with_example(result: Result, example: Example) -> Result:
    state, steps, lang = example.state, example.steps, result.lang
    seat, events = example.told[0].actor, [event for _, _, event in example.told]
    said = " ".join(line.sentence for line in lines(example.told, seat, {*Rule}, lang))
    caption = catalogue(lang).say("result-example", said=said)
    result = replace(result, sentences=(*result.sentences, caption), cards=cards_in(events, lang))
    tray = tray_of(state, seat, steps) if steps or example.refused else []
    if move := example.refused:
        overlay = refusal_overlay(steps, state, move, events[0])
        return illustrated(result, state, overlay, [*tray, refused_shelf(move)])
    return illustrated(result, state, overlay_of(steps, events), tray)
