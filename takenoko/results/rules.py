"""A rule as a value."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..draw.overlay import overlay_of, refusal_overlay
from ..draw.tray import Shelf, refused_shelf, tray_of
from ..explain.catalogue import catalogue
from ..explain.journal import Told, contrast, lines, rule_text
from ..rules.engine import Step
from ..rules.moves import Move
from ..rules.rulebook import Rule, RuleSet
from ..rules.state import State
from .cards import cards_in
from .illustration import illustrated
from .result import Result, Shown

DISPUTED = Rule.PATTERN_TURNING, Rule.GROVE_CARD, Rule.STORM, Rule.PRINTED_IMPROVEMENT


class Example(Struct, frozen=True):
    """A rule at work: `state` is reached by the steps, and there a move may be refused."""

    state: State
    steps: Sequence[Step]
    refused: Move | None
    told: Sequence[Told]


class Exhibit(Struct, frozen=True):
    """Things laid out to show a rule. The message result-exhibit-<slug> is its caption."""

    state: State
    tray: Sequence[Shelf] = ()
    steps: Sequence[Step] = ()


def doubt(rule: Rule, lang: str) -> str:
    """What our sources disagree on in a rule, if anything."""
    return catalogue(lang).say("result-disputed", rule=rule.value) if rule in DISPUTED else ""


def variant(rule: Rule, rules: RuleSet, lang: str) -> str:
    """The box's variant of a rule, for those who do not play with it."""
    offered = rule is Rule.MET_WHEN_DRAWN and not rules.redraw_met
    return catalogue(lang).say("house-variant") if offered else ""


class RulePage(Shown, Struct, frozen=True):
    """A rule in general, for someone who plays by a rule set."""

    rule: Rule
    _example: Example | Exhibit | None
    _rules: RuleSet
    _lang: str

    @property
    def title(self) -> str:
        return rule_text(self.rule, self._lang, self._rules).title

    @property
    def text(self) -> str:
        return rule_text(self.rule, self._lang, self._rules).text

    @property
    def ruling(self) -> tuple[str, ...]:
        """The text, and how the boxed game, or the game without a house rule, differs."""
        rule, rules, lang = self.rule, self._rules, self._lang
        return tuple(
            filter(None, (self.text, contrast(rule, rules, lang), variant(rule, rules, lang)))
        )

    @property
    def source(self) -> str:
        origin = rule_text(self.rule, self._lang, self._rules).origin
        kind = str(self._rules.origin_of(self.rule))
        if kind == "players":
            return catalogue(self._lang).say("house-source")
        return catalogue(self._lang).say("result-origin", origin=origin, kind=kind)

    @property
    def doubt(self) -> str:
        return doubt(self.rule, self._lang)

    def example(self) -> Result:
        """The picture with its caption."""
        match self._example:
            case Example():
                return _at_work(self._example, self._lang)
            case Exhibit(state, tray, steps):
                said = catalogue(self._lang).say(f"result-exhibit-{self.rule}")
                return illustrated(_captioned(said, self._lang), state, overlay_of(steps, ()), tray)
        return Result(lang=self._lang)

    def result(self) -> Result:
        example, note = self.example(), f"{self.source} {self.doubt}".strip()
        sentences = *self.ruling, *example.sentences
        return replace(example, heading=self.title, sentences=sentences, note=note)


def _captioned(said: str, lang: str) -> Result:
    return Result(sentences=(catalogue(lang).say("result-example", said=said),), lang=lang)


def _at_work(example: Example, lang: str) -> Result:
    state, steps = example.state, example.steps
    seat, events = example.told[0].actor, [event for _, _, event in example.told]
    said = " ".join(line.sentence for line in lines(example.told, seat, {*Rule}, lang))
    result = replace(_captioned(said, lang), cards=cards_in(events, lang))
    tray = tray_of(state, seat, steps) if steps or example.refused else []
    if move := example.refused:
        overlay = refusal_overlay(steps, state, move, events[0])
        return illustrated(result, state, overlay, [*tray, refused_shelf(move)])
    return illustrated(result, state, overlay_of(steps, events), tray)
