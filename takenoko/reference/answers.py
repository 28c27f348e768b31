"""A question about the rules, in the player's own words."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue, complaint
from ..explain.journal import rule_text
from ..formats.arguments import checked
from ..formats.position import read_rules
from ..results.result import Result, Shown
from ..rules.rulebook import Rule
from ..storage.settings import learners_rules
from . import by_name
from .search.index import MAX_QUESTION, best_rules


class Hit(Shown, Struct, frozen=True):
    """A rule that may answer a question. Its example is worked out only when it is shown."""

    rule: Rule
    _rules: str
    _lang: str

    def result(self) -> Result:
        page = by_name.rule(self.rule, self._lang, self._rules).result()
        language = "" if self._lang == DEFAULT_LANGUAGE else f', lang="{self._lang}"'
        call = f'takenoko.practice("{self.rule}"{language}, rules="{self._rules}")'
        try_it = catalogue(self._lang).say("ask-try-in-a-cell", call=call)
        return replace(page, sentences=(*page.sentences, try_it))


class Answer(Shown, list[Hit]):
    """The hits, best first. A cell shows the best one, and names the others."""

    def __init__(self, hits: Iterable[Hit], lang: str) -> None:
        super().__init__(hits)
        self._lang = lang

    def result(self) -> Result:
        words = catalogue(self._lang)
        if not self:
            return Result(sentences=(words.say("ask-nothing"),), lang=self._lang)
        best = self[0].result()
        titles = (rule_text(hit.rule, self._lang).title for hit in self[1:])
        if others := [words.say("ask-title", title=title) for title in titles]:
            see_also = words.say("ask-see-also", titles=words.listing(others))
            return replace(best, sentences=(*best.sentences, see_also))
        return best

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Without this, IPython words every kind of list its own way."""
        printer.text(repr(self))


@checked
def ask(question: str, lang: str = DEFAULT_LANGUAGE, rules: str | None = None) -> Answer:
    """The rules that answer a question, best first. By default `rules` is the learner's rule set.

    >>> ask("får pandan svänga?")[0].rule.value
    'straight-line'
    >>> len(ask("vad blir det till middag?"))
    0
    """
    if not isinstance(question, str):
        raise complaint("ask-not-text")
    if len(question) > MAX_QUESTION:
        raise complaint("ask-too-long", limit=MAX_QUESTION)
    played = read_rules(rules or learners_rules()).name
    found = best_rules(question, played, lang)
    return Answer((Hit(rule, played, lang) for rule in found), lang)
