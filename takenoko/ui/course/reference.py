"""For those at a real table: the rule book and the player aid."""

from functools import partial

from ...explain.journal import rule_text
from ...reference.examples import rule_example
from ...results.rules import doubt
from ...rules.rulebook import RULE_SETS, Rule
from ..parts.voice import Link
from . import messages as go
from . import texts
from .screen import Screen
from .slides import Slides
from .texts import RuleIndex, TextScreen
from .visit import Context, Visit


def book(context: Context) -> Visit:
    screen = RuleIndex(context.course, context.query, context.voice)
    return _in_book(screen, "book", context)


def cards(context: Context) -> Visit:
    screen = TextScreen(partial(texts.all_cards, context.voice.lang), context.voice)
    return _in_book(screen, "cards", context)


def aid(context: Context) -> Visit:
    screen = TextScreen(partial(texts.aid, context.course.rules, context.voice.lang), context.voice)
    return _in_book(screen, "aid", context)


def _in_book(screen: Screen, name: str, context: Context) -> Visit:
    others: dict[str, go.Place] = {"book": go.Book(), "cards": go.Cards(), "aid": go.Aid()}
    links = [context.link(to, place) for to, place in others.items() if to != name]
    say = context.voice.say
    return Visit(screen, say("course-book"), say(f"course-link-{name}"), links)


def rule_page(rule: Rule, context: Context) -> Visit:
    voice = context.voice
    about = rule_text(rule, voice.lang, RULE_SETS[context.course.rules])
    practice = go.Detour(go.Practice(rule))
    links: list[Link] = [
        context.link("lesson", go.Detour(go.Lesson(rule))),
        context.link("practice", practice),
        context.link("book", go.Book()),
    ]
    pages = rule_example(context.course, rule, voice.lang)
    screen = Slides(pages, voice, practice, last_button=voice.say("course-practise-rule"))
    lead = voice.say("course-rule", text=about.text, origin=about.origin)
    lead = f"{lead} {doubt(rule, voice.lang)}".strip()
    return Visit(screen, voice.say("course-book"), about.title, links, lead)
