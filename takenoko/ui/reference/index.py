"""The rule book's list of rules, and its answer to a question."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from ...course.syllabus import Syllabus
from ...draw.sprites import data_url
from ...draw.still import size, still
from ...explain.journal import rule_text
from ...reference.listing import listed_rules
from ...reference.rule_pages import rule_page
from ...reference.search.index import best_rules
from ...rules.components import CARD_COPIES, CARDS, DECK_OF, DECKS
from ...rules.rulebook import RULE_SETS, Rule, RuleSet
from ..lesson.texts import TextScreen
from ..parts import places as go
from ..parts.macros import Macros
from ..parts.messages import Message
from ..parts.scene import Scene
from ..parts.voice import Voice
from .messages import ChooseAnswer, Search

html, lists = Macros("answers.html"), Macros("book.html")


@lru_cache(maxsize=32)  # the hits change little while a question is typed
def answer(rule: Rule, rules: RuleSet, lang: str) -> Markup:
    """The ruling, a small board that shows it, and a way to try it."""
    page = rule_page(rule, rules, lang)
    example = page.example()
    picture = example.picture and (data_url(still(example.picture)), *size(example.picture))
    return html(lang, "answer", page, example, picture, go.Aside(go.Practice(rule)))


class RuleIndex:
    """The rule book's list of rules, or its answer to a question."""

    page = 1, 1

    def __init__(self, course: Syllabus, query: str, voice: Voice) -> None:
        self._course, self._query, self.voice = course, query, voice
        self._rules = RULE_SETS[course.rules]
        self._chosen: Rule | None = None

    def handle(self, message: Message) -> None:
        match message:
            case Search(query):
                self._query, self._chosen = query, None
            case ChooseAnswer(rule):
                self._chosen = rule

    def scene(self) -> Scene:
        course, lang = self._course, self.voice.lang
        listed = listed_rules(course, self._query, lang)
        hits = [] if listed else best_rules(self._query, course.rules, lang)
        content, speech = self._answer(hits) if hits else self._list(listed)
        scene = TextScreen(lambda: content, self.voice).scene()
        scene.flags.append("searching")
        scene.speech = scene.speech or speech
        return scene

    def _answer(self, hits: Sequence[Rule]) -> tuple[Markup, str]:
        lang, texts = self.voice.lang, {rule: rule_text(rule, self.voice.lang) for rule in hits}
        shown = texts.pop(self._chosen if self._chosen in texts else hits[0])
        others = [(about.title, ChooseAnswer(rule)) for rule, about in texts.items()]
        content = answer(shown.rule, self._rules, lang)
        return content + html(lang, "others", others), f"{shown.title}: {shown.text}"

    def _list(self, rules: Sequence[Rule]) -> tuple[Markup, str]:
        lang = self.voice.lang
        parts = [
            (lesson.title(lang), [rule_text(rule, lang, self._rules) for rule in own])
            for lesson in self._course.chapters
            if (own := [rule for rule in lesson.rules if rule in rules])
        ]
        speech = self.voice.say("course-found", count=len(rules))
        return lists(lang, "index", parts, self._query, self._rules), speech


def all_cards(lang: str) -> Markup:
    cards = [(name, card.points, CARD_COPIES[name]) for name, card in CARDS.items()]
    decks = {deck: [card for card in cards if DECK_OF[card[0]] == deck] for deck in DECKS}
    return lists(lang, "cards", decks)
