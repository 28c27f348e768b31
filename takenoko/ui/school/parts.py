"""What both pages have: their templates, and the fields that choose the class's game."""

from collections.abc import Callable

from ipywidgets import Dropdown, Text

from ...course.links import MAX_SEED, ClassLink
from ...explain.catalogue import catalogue, complaint
from ...rules.rulebook import RULE_SETS
from ..play.macros import Macros
from ..play.messages import Click
from . import messages
from .messages import Refresh

html = Macros("school.html", school=messages)


def game_fields(link: ClassLink, lang: str, send: Callable[[Click], None]) -> tuple[Text, Dropdown]:
    say = catalogue(lang).say
    sets = [(say(f"rules-{name}"), name) for name in RULE_SETS]
    number = Text(str(link.seed), description=say("school-number"))
    rules = Dropdown(options=sets, value=link.rules, description=say("ui-rules"))

    for field in (number, rules):
        field.observe(lambda _: send(Refresh()), "value")
    return number, rules


def chosen_game(number: Text, rules: Dropdown) -> ClassLink:
    digits = "".join(number.value.split())
    if not (digits.isdecimal() and len(digits) <= len(str(MAX_SEED))):
        raise complaint("class-number", limit=len(str(MAX_SEED)))
    return ClassLink(int(digits), rules.value)
