"""What both pages have: templates, a cover, and the fields that choose the class's game."""

from collections.abc import Callable

from ipywidgets import Dropdown, Text

from ...course.links import MAX_SEED, ClassLink
from ...draw.figure import garden_figure
from ...explain.catalogue import catalogue, complaint
from ...formats.house_rules import read_rules
from ...results.result import Result
from ...rules.rulebook import RULE_SETS
from ...school.class_game import USUAL
from ..board.showpiece import showpiece
from ..parts.macros import Macros
from ..parts.messages import Click
from ..parts.places import Pupil, Teacher
from ..parts.still import still_of
from ..widget import keeping
from . import messages
from .messages import Refresh

html = Macros("school.html", school=messages, keeping=keeping)


def cover(page: str, lang: str) -> Result:
    """What a notebook stores of a page, which has no name or link of anyone's in it."""
    say = catalogue(lang).say
    words = Result(heading=say(page), sentences=(say(f"{page}.about"),))
    return still_of(words, garden_figure(showpiece()), lang)


def class_game(place: Pupil | Teacher) -> ClassLink:
    seed = USUAL.seed if place.seed is None else place.seed
    return ClassLink(seed, read_rules(place.rules or USUAL.rules).name)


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
