"""The answer to a question, in the rule book. The table and the sandbox open that to ask."""

from functools import lru_cache

from markupsafe import Markup

from ...draw.sprites import data_url
from ...draw.still import size, still
from ...reference.rule_pages import rule_page
from ...rules.rulebook import Rule, RuleSet
from ..parts.macros import Macros
from ..parts.messages import Click
from . import messages as go

html = Macros("answers.html")


class ChooseAnswer(Click, frozen=True):
    """Another of the hits is the one to show."""

    rule: Rule


@lru_cache(maxsize=32)  # the hits change little while a question is typed
def answer(rule: Rule, rules: RuleSet, lang: str) -> Markup:
    """The ruling, a small board that shows it, and a way to try it."""
    page = rule_page(rule, rules, lang)
    example = page.example()
    picture = example.picture and (data_url(still(example.picture)), *size(example.picture))
    return html(lang, "answer", page, example, picture, go.Detour(go.Practice(rule)))
