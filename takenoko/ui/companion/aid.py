"""The aid on one screen: a picture for each thing, which a tap explains."""

from markupsafe import Markup

from ...rules.ending import cards_to_end
from ...rules.state import State
from ..lesson.aid import AID, aid_line
from .macros import html

ROWS = ("weather",), ("actions",), ("chips", "water"), ("cards", "end")
TOPICS = {
    f"{part}.{item}": (part, item)
    for row in ROWS
    for part in row
    for item, about in AID[part].items()
    if about.sprite
}


def told(topic: str, state: State, lang: str) -> list[str]:
    """A picture's line, and those of its part that have no picture. With no topic, the turn."""
    part, item = TOPICS.get(topic, ("turn", "roll"))
    items = item, *(other for other, about in AID[part].items() if not about.sprite)
    return [aid_line(part, each, state.rules, lang, cards_to_end(state)) for each in items]


def aid_page(topic: str, state: State, lang: str) -> Markup:
    part, item = TOPICS.get(topic, ("turn", "roll"))
    about = AID[part][item]
    rule = state.rules.version_of(about.rules[0]) if topic in TOPICS else None
    explained = html(lang, "told", about.sprite, told(topic, state, lang), rule)
    return explained + html(lang, "aid", ROWS, AID, topic)
