"""A rule as a value."""

from msgspec import Struct

from ..explain.catalogue import catalogue
from ..explain.journal import rule_text
from ..rules.rulebook import Rule, RuleSet
from .result import Result, Shown


class RulePage(Shown, Struct, frozen=True):
    """A rule in general, for someone who plays by a rule set."""

    rule: Rule
    _rules: RuleSet
    _lang: str

    @property
    def title(self) -> str:
        return rule_text(self.rule, self._lang).title

    @property
    def text(self) -> str:
        return rule_text(self.rule, self._lang).text

    def result(self) -> Result:
        about, say = rule_text(self.rule, self._lang), catalogue(self._lang).say
        differs = self.rule in self._rules.unlike_the_box
        contrast = (say(f"rule-{self.rule}.contrast"),) if differs else ()
        return Result(
            heading=about.title,
            sentences=(about.text, *contrast),
            note=say("result-origin", origin=about.origin),
            lang=self._lang,
        )
