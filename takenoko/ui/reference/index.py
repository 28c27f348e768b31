"""The rule book's list of rules, and its answer to a question."""

from collections.abc import Sequence

from markupsafe import Markup

from ...course.syllabus import Syllabus
from ...draw.sprites import data_url
from ...draw.still import size, still
from ...explain.journal import rule_text
from ...reference.answers import Answer, answer
from ...reference.in_game import Seen
from ...reference.listing import listed_rules
from ...rules.components import CARD_COPIES, CARDS, DECK_OF, DECKS
from ...rules.rulebook import Rule, RuleSet
from ..lesson.texts import TextScreen
from ..parts import places as go
from ..parts.macros import Macros
from ..parts.messages import Message
from ..parts.scene import Scene
from ..parts.voice import Voice
from .messages import AskInstead, Search

html, lists = Macros("answers.html"), Macros("book.html")


def answer_page(found: Answer, lang: str) -> Markup:
    """What settles the question, a small board that shows it, the rule, and the near questions."""
    shown, page = found.picture(), found.page
    picture = shown.picture and (data_url(still(shown.picture)), *size(shown.picture))
    practice = page and go.Aside(go.Practice(page.rule))
    near = [(question, AskInstead(question)) for question in found.near]
    return html(lang, "answer", found, page, shown, picture, practice, near)


class RuleIndex:
    """The rule book's list of rules, or its answer to a question."""

    page = 1, 1

    def __init__(
        self, course: Syllabus, query: str, voice: Voice, rules: RuleSet, seen: Seen | None
    ) -> None:
        self._course, self._query, self.voice = course, query, voice
        self._rules, self._seen = rules, seen

    def handle(self, message: Message) -> None:
        if isinstance(message, Search):
            self._query = message.query

    def scene(self) -> Scene:
        listed = listed_rules(self._course, self._query, self.voice.lang)
        content, speech = self._list(listed) if listed else self._answer()
        page = TextScreen(lambda: content, self.voice).scene()
        return page + Scene(flags=["searching"], speech="" if page.speech else speech)

    def _answer(self) -> tuple[Markup, str]:
        found = answer(self._query, self._rules, self.voice.lang, self._seen)
        return answer_page(found, self.voice.lang), found.text

    def _list(self, rules: Sequence[Rule]) -> tuple[Markup, str]:
        lang = self.voice.lang
        parts = [
            (lesson.title(lang), [rule_text(rule, lang, self._rules) for rule in own])
            for lesson in self._course.chapters
            if (own := [self._rules.version_of(rule) for rule in lesson.rules if rule in rules])
        ]
        speech = self.voice.say("course-found", count=len(rules))
        return lists(lang, "index", parts, self._query, self._rules), speech


def all_cards(lang: str) -> Markup:
    cards = [(name, card.points, CARD_COPIES[name]) for name, card in CARDS.items()]
    decks = {deck: [card for card in cards if DECK_OF[card[0]] == deck] for deck in DECKS}
    return lists(lang, "cards", decks)
