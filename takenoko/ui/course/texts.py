"""The screens that are text and pictures with no board: results, rule book and aid."""

from base64 import b64encode
from collections.abc import Callable, Sequence

from markupsafe import Markup

from ...course.lessons.exercises import Chapter
from ...course.progress import store
from ...course.questions.exam import next_part, parts, under_way
from ...course.syllabus import Syllabus
from ...draw.sprites import address
from ...explain.catalogue import catalogue
from ...explain.journal import rule_text
from ...reference.listing import listed_rules
from ...rules.components import CARD_COPIES, CARDS, DECK_OF, DECKS
from ...rules.rulebook import RULE_SETS, Rule
from ..parts import panels
from ..parts.macros import Macros
from ..parts.messages import Message
from ..parts.scene import Scene
from ..parts.voice import Voice
from . import answers
from .messages import PageButton, Place, Search
from .screen import html

paper = Macros("print.html")


class TextScreen:
    """`content` is asked at each draw, as progress may have been made elsewhere."""

    page = 1, 1

    def __init__(
        self, content: Callable[[], Markup], voice: Voice, then: Place | None = None
    ) -> None:
        self._content, self.voice, self.then = content, voice, then

    def handle(self, message: Message) -> Place | None:
        return self.then if message == PageButton.NEXT else None

    def scene(self) -> Scene:
        notice = self.voice.notice
        return Scene(
            panels={"news": panels.notices(self.voice.lang, notice), "page": self._content()},
            controls={PageButton.NEXT: "next"} if self.then else {},
            flags=["page"],
            speech=str(notice or ""),
        )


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
            case answers.ChooseAnswer(rule):
                self._chosen = rule

    def scene(self) -> Scene:
        from ...reference.search.index import best_rules  # slow to import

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
        others = [(about.title, answers.ChooseAnswer(rule)) for rule, about in texts.items()]
        content = answers.answer(shown.rule, self._rules, lang)
        return content + answers.html(lang, "others", others), f"{shown.title}: {shown.text}"

    def _list(self, rules: Sequence[Rule]) -> tuple[Markup, str]:
        lang = self.voice.lang
        parts = [
            (lesson.title(lang), [rule_text(rule, lang, self._rules) for rule in own])
            for lesson in self._course.chapters
            if (own := [rule for rule in lesson.rules if rule in rules])
        ]
        speech = self.voice.say("course-found", count=len(rules))
        return html(lang, "index", parts, self._query, self._rules), speech


def chapter_title(course: Syllabus, lesson: Chapter, lang: str) -> str:
    number = course.number_of(lesson)
    return catalogue(lang).say("course-chapter", number=number, title=lesson.title(lang))


def all_cards(lang: str) -> Markup:
    cards = [(name, card.points, CARD_COPIES[name]) for name, card in CARDS.items()]
    decks = {deck: [card for card in cards if DECK_OF[card[0]] == deck] for deck in DECKS}
    return html(lang, "cards", decks)


def _printable(title: str, body: Markup, lang: str) -> Markup:
    """The body, with a button that prints it on a page of its own and a link that saves that."""
    page = str(paper(lang, "document", title, body, lang))
    link = "data:text/html;charset=utf-8;base64," + b64encode(page.encode()).decode()
    return paper(lang, "printable", title, body, page, link)


def aid(rules: str, lang: str) -> Markup:
    say = catalogue(lang).say
    title = say("course-aid", rules=say(f"rules-{rules}"))
    return _printable(title, paper(lang, "aid", title, RULE_SETS[rules], address), lang)


def exam_page(course: Syllabus, lang: str) -> Markup:
    result, answers, resume = store().load().exam, under_way(course), Markup()
    if answers:
        resume = html(lang, "resume", answers, next_part(course, answers)[0], len(parts(course)))
    if not result:
        return html(lang, "exam", None, [], "", resume)
    missed = [rule for rule in course.taught_rules if rule in result.missed]
    misses = [
        (rule_text(rule, lang), chapter_title(course, course.lesson_for(rule), lang))
        for rule in missed
    ]
    body = paper(lang, "diploma", result, misses, len(course.taught_rules), address)
    printable = _printable(catalogue(lang).say("course-diploma"), body, lang)
    return html(lang, "exam", result, misses, printable, resume)
