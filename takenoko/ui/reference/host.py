"""The rule book's widget: the search, a rule's page, the cards and the aid."""

from collections.abc import Callable
from functools import partial

from ipywidgets import Text
from msgspec.structs import replace

from ...course.links import RuleLink
from ...course.syllabus import Syllabus, rule_named
from ...explain.catalogue import catalogue
from ...explain.journal import rule_text
from ...formats.house_rules import read_rules, spell_rules
from ...formats.vocabulary import recognised
from ...reference.examples import rule_example
from ...reference.in_game import Seen
from ...reference.search.index import MAX_QUESTION
from ...results.cards import Card
from ...results.result import Result
from ...results.rules import doubt, variant
from ...rules.components import CARDS
from ...rules.dealing import conceal
from ...rules.rulebook import Rule, RuleSet
from ...rules.state import ACTIONS
from ..lesson.host import LessonHost
from ..lesson.screen import Screen
from ..lesson.slides import Slides
from ..lesson.texts import TextScreen, aid
from ..lesson.visit import Visit
from ..parts import places as go
from ..parts.messages import Message
from ..parts.voice import Link
from .index import RuleIndex, all_cards
from .messages import AskInstead, Search

PAGES = "book", "cards", "aid"


class RuleBook(LessonHost):
    def __init__(self, place: go.Book, lang: str) -> None:
        say = catalogue(lang).say
        label, hint = say("course-search"), say("course-search.hint")
        self._game = place if isinstance(place, go.Asking) else None
        self.search = Text(place.q, description=label, placeholder=hint)
        self.search.observe(lambda change: self.click(Search(change.new)), "value")
        super().__init__(place, lang, [self.search])

    def turn_to(self, place: go.Place) -> bool:
        """Another question takes a new screen. Every page keeps to the game, if there is one."""
        assert isinstance(place, go.Book)
        if self._game:
            place = replace(place, rules=spell_rules(self._game.state.rules))
        return place.q in ("", self.search.value) and super().turn_to(place)

    def handle(self, message: Message) -> go.Way | None:
        if isinstance(message, AskInstead):
            self.search.value = message.question
        return super().handle(message)

    def visit_of(self, place: go.Place, course: Syllabus) -> Visit:
        assert isinstance(place, go.Book)
        if not (game := self._game):
            return self._visit(place, course, None)
        visit = self._visit(place, course, Seen(conceal(game.state, game.seat), game.seat))
        return replace(visit, fixed_rules=course.rules, place=lambda: game)

    def _visit(self, place: go.Book, course: Syllabus, seen: Seen | None) -> Visit:
        voice, rules = self.voice, read_rules(place.rules or course.rules)
        match recognised(place.about, PAGES):
            case "book":
                some = (rule_text(rule, voice.lang) for rule in course.chapter("panda").rules[:3])
                texts = tuple(f"{about.title}: {about.text}" for about in some)
                screen = RuleIndex(course, self.search.value, voice, rules, seen)
                return self._page("book", screen, lambda: Result(sentences=texts))
            case "cards":
                faces = tuple(Card(name, voice.lang).face() for name in list(CARDS)[::6])
                cards = TextScreen(partial(all_cards, voice.lang), voice)
                return self._page("cards", cards, lambda: Result(cards=faces))
            case "aid":
                plan = tuple(voice.say(f"course-aid-actions.{a}", **rules.points) for a in ACTIONS)
                sheet = TextScreen(partial(aid, rules, voice.lang), voice)
                return self._page("aid", sheet, lambda: Result(plan=plan))
        return self._rule(rules.version_of(rule_named(place.about)), place.page, rules)

    @property
    def _question(self) -> str:
        return str(self.search.value[:MAX_QUESTION])

    def _link(self, name: str, way: go.Way) -> Link:
        return self.voice.say(f"course-link-{name}"), way

    def _page(self, name: str, screen: Screen, cover: Callable[[], Result]) -> Visit:
        return Visit(
            screen=screen,
            section=self.voice.say("course-book"),
            title=self.voice.say(f"course-link-{name}"),
            place=lambda: go.Book(name, q=self._question if name == "book" else ""),
            links=[self._link(other, go.Book(other)) for other in PAGES if other != name],
            cover=cover,
        )

    def _rule(self, rule: Rule, page: int, rules: RuleSet) -> Visit:
        voice, practice = self.voice, go.Aside(go.Practice(rule))
        about = rule_text(rule, voice.lang, rules)
        pages, last_button = (
            rule_example(rule, rules, voice.lang),
            voice.say("course-practise-rule"),
        )
        slides = Slides(pages, voice, practice, last_button=last_button, page=page)
        lead = voice.say("course-rule", text=about.text, origin=about.origin)
        notes = doubt(rule, voice.lang), variant(rule, rules, voice.lang)
        return Visit(
            screen=slides,
            section=voice.say("course-book"),
            title=about.title,
            place=lambda: go.Book(rule, slides.page[0] if slides.index else 0),
            links=[
                self._link("lesson", go.Aside(go.Lesson(rule))),
                self._link("practice", practice),
                self._link("book", go.Book()),
            ],
            lead=" ".join(filter(None, (lead, *notes))),
            share=lambda: go.Share(RuleLink(rule, rules.base.home_of(rule).name)),
        )

    def close(self) -> None:
        if self.comm:
            super().close()
            del self.search
