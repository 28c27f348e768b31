"""The story of a game for one reader: each rule in full the first time, briefly afterwards."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from ..rules.dealing import opening
from ..rules.engine import Step
from ..rules.hexes import Cell
from ..rules.rulebook import Event, Rule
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
    contrast: str  # how the other rule set differs, if it does

    def __str__(self) -> str:
        rule = f"{self.about.title}: {self.about.text}" if self.in_full else ""
        return "\n    ".join(filter(None, (self.sentence, rule, self.contrast)))


def rule_text(rule: Rule, lang: str = DEFAULT_LANGUAGE) -> RuleText:
    say = catalogue(lang).say
    return RuleText(rule, say(f"rule-{rule}"), say(f"rule-{rule}.text"), say(f"from-{rule.origin}"))


def explain(narrator: Narrator, event: Event, *, in_full: bool = False) -> Line:
    differs = event.rule in narrator.state.rules.own_rules
    contrast = narrator.words.say(f"rule-{event.rule}.contrast") if differs else ""
    about = rule_text(event.rule, narrator.lang)
    return Line(narrator.sentence(event), about, event.cells, in_full, contrast)


class _Page(Struct, eq=False):
    step: Step
    events: list[tuple[Event, bool]]  # each with whether its rule is new
    told: frozenset[Rule]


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

    def _catch_up(self, steps: Sequence[Step], number: int) -> None:
        pages = self._pages
        while pages and (len(pages) > len(steps) or pages[-1].step is not steps[len(pages) - 1]):
            pages.pop()
        for step in steps[len(pages) : number]:
            told = pages[-1].told if pages else frozenset()
            pages.append(_page(step, step.seen_by(self.reader), told))


@lru_cache(maxsize=64)  # a table shows its latest moves over and over
def _worded(page: _Page, reader: int | None, lang: str) -> tuple[Line, ...]:
    narrator = Narrator(page.step.after, actor=page.step.before.current, reader=reader, lang=lang)
    return tuple(explain(narrator, event, in_full=new) for event, new in page.events)


def _page(step: Step, events: Iterable[Event], told: frozenset[Rule]) -> _Page:
    kept = []
    for event in events:
        new = event.rule not in told
        if new:
            told |= {event.rule}
        if new or event.kind not in ROUTINE:
            kept.append((event, new))
    return _Page(step, kept, told)
