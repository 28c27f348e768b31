"""A rule as a value."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..draw.overlay import Attempt, overlay_of, refusal_overlay
from ..draw.tray import Shelf, refused_shelf, tray_of
from ..explain.catalogue import catalogue
from ..explain.journal import Line, Told, contrast, lines, rule_text
from ..explain.moves import move_phrase
from ..rules.engine import Step
from ..rules.rulebook import Event, Rule, RuleSet
from ..rules.state import State
from .cards import cards_in
from .illustration import illustrated
from .result import Result, Shown

DISPUTED = Rule.PATTERN_TURNING, Rule.GROVE_CARD, Rule.STORM, Rule.PRINTED_IMPROVEMENT
_SHOWING_A_CARD = "claimed", "card-not-met", "met-when-drawn", "went-under"


class Example(Struct, frozen=True):
    """A rule at work: moves from a start, after which one more may be refused."""

    rule: Rule
    start: State
    steps: Sequence[Step] = ()
    refused: Attempt | None = None
    tray: Sequence[Shelf] = ()  # things laid out, in place of the player's own
    caption: str = ""  # the message that tells it, in place of the events

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.start

    @property
    def events(self) -> list[Event]:
        """As the player who moved has seen them."""
        seen = [event for step in self.steps for event in step.seen_by(step.before.current)]
        return seen + ([self.refused.refusal] if self.refused else [])

    @property
    def cites_its_rule(self) -> bool:
        return any(event.rule is self.rule for event in self.events)

    def lines(self, lang: str) -> list[Line]:
        """In the third person, so that nobody takes it for an answer about their own game."""
        return lines(self._told(lang), None, {self.rule}, lang)

    def _told(self, lang: str) -> Iterator[Told]:
        state, seat = self.state, self.state.current
        if self.caption:
            yield Told(state, seat, Event(self.caption, self.rule))
            return
        for step in self.steps:
            mover, last = step.before.current, step is self.steps[-1] and not self.refused
            for number, event in enumerate(step.seen_by(None)):
                if last or not number or event.rule is self.rule or event.kind in ("ate", "grew"):
                    yield Told(step.after, mover, event)
            for event in step.seen_by(mover):
                if event.kind == "met-when-drawn":
                    yield Told(step.after, mover, replace(event, kind="example-met-when-drawn"))
        if self.refused:
            refusal, facts = (
                self.refused.refusal,
                {"move": move_phrase(state, self.refused.move, lang)},
            )
            yield Told(state, seat, Event("ask-refused", refusal.rule, refusal.cells, facts))
            if refusal.cells:  # a reason that is not in the garden is worded for the player
                yield Told(state, seat, refusal.facts.get("why", refusal))

    def picture(self, lang: str) -> Result:
        state, steps, events = self.state, self.steps, self.events
        said = " ".join(line.sentence for line in self.lines(lang))
        caption = catalogue(lang).say("result-example", said=said)
        if self.caption:
            exhibit = Result(sentences=(caption,), lang=lang)
            return illustrated(exhibit, state, overlay_of(steps[-1:], ()), self.tray)
        about = [event for event in events if event.kind in _SHOWING_A_CARD]
        result = Result(sentences=(caption,), cards=cards_in(about, lang), lang=lang)
        tray = tray_of(state, self.start.current, steps)
        if refused := self.refused:
            overlay = refusal_overlay(steps, state, refused.move, refused.refusal)
            return illustrated(result, state, overlay, [*tray, refused_shelf(refused.move)])
        return illustrated(result, state, overlay_of(steps, events), tray)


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
    _example: Example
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
        return self._example.picture(self._lang)

    def result(self) -> Result:
        example, note = self.example(), f"{self.source} {self.doubt}".strip()
        sentences = *self.ruling, *example.sentences
        return replace(example, heading=self.title, sentences=sentences, note=note)
