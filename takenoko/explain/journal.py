"""The story of a game for one reader: each rule in full the first time, briefly afterwards."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from ..rules.dealing import opening
from ..rules.engine import Step
from ..rules.hexes import Cell
from ..rules.rulebook import SVENSKA, Event, Rule, RuleSet
from ..rules.state import State
from .catalogue import DEFAULT_LANGUAGE, catalogue
from .sentences import Narrator

# Reminders that would be noise on every turn, so they are given only with a rule not yet told.
ROUTINE = frozenset(
    {
        "first-action",
        "second-action",
        "free-channel",
        "free-chip",
        "free-timing",
        "garden-kept",
        "returned-plots",
        "crossed-pond",
        "shared-tile",
    }
)


class RuleText(Struct, frozen=True):
    """A rule in general, as the rule book words it."""

    rule: Rule
    title: str
    text: str
    origin: str


class Line(Struct, frozen=True):
    """An event explained."""

    sentence: str
    about: RuleText
    cells: tuple[Cell, ...]
    in_full: bool  # the rule is new to the reader
    contrast: str  # that the rule is the house's, or how the boxed game differs
    kind: str  # of the event

    def __str__(self) -> str:
        rule = f"{self.about.title}: {self.about.text}" if self.in_full else ""
        return "\n    ".join(filter(None, (self.sentence, rule, self.contrast)))


def rule_text(rule: Rule, lang: str = DEFAULT_LANGUAGE, rules: RuleSet = SVENSKA) -> RuleText:
    say, origin = catalogue(lang).say, rules.origin_of(rule)
    rewritten = rules.house_rule_for(rule) in ("cards_to_end", "redraw_met")
    key = f"house-{rules.house_rule_for(rule)}" if rewritten else f"rule-{rule}"
    text = say(f"{key}.text", count=rules.cards_to_end or 0)
    return RuleText(rule, say(key), text, say(f"from-{origin}"))


def contrast(rule: Rule, rules: RuleSet, lang: str = DEFAULT_LANGUAGE) -> str:
    """That a rule is the house's, or else how the boxed game differs from it, if it does."""
    if key := rules.house_rule_for(rule):
        return catalogue(lang).say(f"house-{key}.otherwise", **rules.base.points)
    return catalogue(lang).say(f"rule-{rule}.contrast") if rule in rules.unlike_the_box else ""


def house_notes(about: Iterable[Rule], rules: RuleSet, lang: str = DEFAULT_LANGUAGE) -> list[str]:
    """A few words on each house rule that bears on these rules, or on their rivals."""
    say, keys = catalogue(lang).say, (rules.house_rule_for(rules.version_of(r)) for r in about)
    changes = (say(f"house-{key}.briefly", count=int(rules.settings[key])) for key in keys if key)
    return [say("house-note", change=change) for change in changes]


def explain(narrator: Narrator, event: Event, *, in_full: bool = False) -> Line:
    differs = contrast(event.rule, narrator.state.rules, narrator.lang)
    about = rule_text(event.rule, narrator.lang, narrator.state.rules)
    return Line(narrator.sentence(event), about, event.cells, in_full, differs, event.kind)


def rules_title(rules: RuleSet, lang: str = DEFAULT_LANGUAGE) -> str:
    """What a rule set is called, with its house rules.

    >>> rules_title(SVENSKA.with_house_rules(cards_to_end=5))
    'Den korta regeltexten, med husregel: 5 kort avslutar spelet'
    """
    words = catalogue(lang)
    name = words.say(f"rules-{rules.name}")
    changes = [
        words.say(f"house-{key}.briefly", count=int(value))
        for key, value in rules.house_rules.items()
    ]
    if not changes:
        return name
    return words.say("house-title", name=name, count=len(changes), changes=words.listing(changes))


class Told(NamedTuple):
    """An event, with the state to word it in and the seat that acted."""

    state: State
    actor: int
    event: Event


def told_by(steps: Iterable[Step], reader: int | None) -> list[Told]:
    return [Told(s.after, s.before.current, event) for s in steps for event in s.seen_by(reader)]


def lines(told: Iterable[Told], reader: int | None, new: Collection[Rule], lang: str) -> list[Line]:
    """The events as sentences. Each `new` rule is told in full once; other routine is left out."""
    untold, found = set(new), []
    for state, actor, event in told:
        if event.rule in untold or event.kind not in ROUTINE:
            narrator = Narrator(state, actor=actor, reader=reader, lang=lang)
            found.append(explain(narrator, event, in_full=event.rule in untold))
            untold.discard(event.rule)
    return found


class _Page(Struct, eq=False):
    step: Step
    told: list[Told]
    new: frozenset[Rule]  # the rules that no earlier page has told

    @property
    def still_new(self) -> frozenset[Rule]:
        met = self.new.intersection(event.rule for _, _, event in self.told)
        return self.new - met if met else self.new  # most pages share one set


class Journal:
    """Keeps events, not text, and follows a history as it grows or is undone."""

    def __init__(self, start: State, reader: int | None) -> None:
        self.start, self.reader = start, reader
        self._pages: list[_Page] = []

    def lines(self, steps: Sequence[Step], number: int, lang: str = DEFAULT_LANGUAGE) -> list[Line]:
        """The explanation of move `number`, counted from 1; number 0 is the set-up."""
        if not number:
            narrator = Narrator(self.start, reader=self.reader, lang=lang)
            return [explain(narrator, event) for event in opening(self.start)]
        self._catch_up(steps, number)
        return list(_worded(self._pages[number - 1], self.reader, lang))

    def untold(self, steps: Sequence[Step]) -> frozenset[Rule]:
        """The rules that none of these steps has told."""
        self._catch_up(steps, len(steps))
        return self._pages[-1].still_new if steps else frozenset(Rule)

    def _catch_up(self, steps: Sequence[Step], number: int) -> None:
        pages = self._pages
        while pages and (len(pages) > len(steps) or pages[-1].step is not steps[len(pages) - 1]):
            pages.pop()
        for step in steps[len(pages) : number]:
            new = pages[-1].still_new if pages else frozenset(Rule)
            pages.append(_Page(step, told_by([step], self.reader), new))


@lru_cache(maxsize=64)  # a table shows its latest moves over and over
def _worded(page: _Page, reader: int | None, lang: str) -> tuple[Line, ...]:
    return tuple(lines(page.told, reader, page.new, lang))
