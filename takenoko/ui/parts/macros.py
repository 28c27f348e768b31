"""HTML from Jinja macros. All text is escaped on its way through, so a name stays text."""

import json
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial
from pathlib import Path
from types import ModuleType

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup
from msgspec import to_builtins

from ...draw.geometry import centre
from ...explain.catalogue import catalogue
from ...explain.sentences import card_title
from ...rules import components
from ...rules.hexes import Cell
from ...rules.rulebook import Rule
from ...rules.turn import actions_allowed
from . import messages, places

ACTION_ART = {
    "plot": "stack",
    "channel": "channel",
    "panda": "panda",
    "gardener": "gardener",
    "card": "back-plot",
}


@lru_cache(maxsize=1024)
def _send(click: messages.Click | places.Way) -> Markup:
    if isinstance(click, places.Aside):
        click = messages.Go(click.to.address, aside=True)
    elif isinstance(click, places.Place):
        click = messages.Go(click.address)
    content = htmlsafe_json_dumps(to_builtins(click), separators=(",", ":"))
    return Markup("data-send='{}'").format(content)


def _rings(cells: Iterable[Cell]) -> Markup:
    points = json.dumps(list(map(centre, cells)), separators=(",", ":"))
    return Markup('data-rings="{}"').format(points)


@cache
def _environment(lang: str) -> Environment:
    env = Environment(
        loader=FileSystemLoader(sorted(Path(__file__).parents[1].glob("*/templates"))),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
    )
    env.globals.update(
        say=catalogue(lang).say,
        send=_send,
        rings=_rings,
        play=messages,
        go=places,
        card_title=partial(card_title, lang=lang),
        actions_allowed=actions_allowed,
        ACTION_ART=ACTION_ART,
        Rule=Rule,
        box=components,
    )
    return env


def compile_templates(lang: str) -> Iterator[object]:
    """Ahead of their first use, one at a time."""
    return map(_environment(lang).get_template, _environment(lang).list_templates())


class Macros:
    """The macros of one template file, which knows the modules that it is given by name."""

    def __init__(self, file: str, **modules: ModuleType) -> None:
        self._file, self._modules = file, modules
        self.cached = lru_cache(maxsize=256)(self)  # for what most clicks leave as it was

    def __call__(self, lang: str, macro: str, *arguments: object) -> Markup:
        template = _environment(lang).get_template(self._file, globals=self._modules)
        return Markup(getattr(template.module, macro)(*arguments))
