"""The screens that are text and pictures with no board: the map, results, rule book and aid."""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence

from markupsafe import Markup
from msgspec import Struct

from ...course.exam import next_part, parts, under_way
from ...course.lessons import Chapter
from ...course.lookup import find_rules
from ...course.progress import Progress, store
from ...course.syllabus import chapters, lesson_for, next_exercise, number_of, taught_rules
from ...draw.sprites import address
from ...explain.catalogue import catalogue
from ...explain.journal import RuleText, rule_text
from ...game import Game
from ...rules.components import CARD_COPIES, CARDS, DECK_OF, DECKS
from ...rules.rulebook import RULE_SETS, Rule
from ...rules.state import State
from ..scene import Scene
from .view import Exit, Frame, LessonView, html


class Paper(LessonView):
    shows_turn = False

    def __init__(
        self, frame: Frame, content: Callable[[], str], lang: str, exits: Mapping[str, Exit] = {}
    ) -> None:
        super().__init__(Game.from_position({"seed": 0}), None, lang)
        self.frame, self.content, self.exits = frame, content, exits

    def log(self) -> str:
        return super().log() + str(self.content())

    def hand(self, state: State) -> str:
        return ""

    def flags(self, state: State) -> list[str]:
        return ["paper"]

    def scene(self) -> Scene:
        scene = super().scene()
        scene.spots, scene.prompt, scene.sheets = [], "", ""
        scene.speech = str(self.notice or self.frame.title)
        return scene


class Index(Paper):
    """The rule book's list of rules, narrowed by a search."""

    def __init__(self, frame: Frame, query: Callable[[], str], lang: str) -> None:
        super().__init__(frame, self._list, lang)
        self.query = query

    def _list(self) -> str:
        found = find_rules(self.query(), self.lang)
        groups = [
            (lesson.title(self.lang), [rule_text(r, self.lang) for r in lesson.rules if r in found])
            for lesson in chapters()
        ]
        return html(self.lang, "index", [group for group in groups if group[1]], self.query())

    def flags(self, state: State) -> list[str]:
        return ["paper", "searching"]

    def scene(self) -> Scene:
        scene = super().scene()
        scene.speech = self.say("course-found", count=len(find_rules(self.query(), self.lang)))
        return scene


class ChapterProgress(Struct, frozen=True):
    """How far the learner has come in a chapter."""

    number: int
    title: str
    stars: int
    most: int
    rules: Sequence[tuple[RuleText, str]]  # each with its status


def standing(lesson: Chapter, progress: Progress, lang: str) -> ChapterProgress:
    stars = sum(progress.stars.get(exercise.id, 0) for exercise in lesson.exercises)
    rules = [(rule_text(rule, lang), progress.status(rule)) for rule in lesson.rules]
    return ChapterProgress(
        number_of(lesson), lesson.title(lang), stars, 3 * len(lesson.exercises), rules
    )


def course_map(lang: str) -> Markup:
    progress = store().load()
    standings = [standing(lesson, progress, lang) for lesson in chapters()]
    here = next_exercise(progress)
    mastered = sum(progress.status(rule) == "mastered" for rule in taught_rules())
    place = number_of(here[0]) if here else 0
    return html(lang, "map", standings, place, mastered, len(taught_rules()), progress.exam)


def summary(lesson: Chapter, lang: str, *, linked: bool) -> Markup:
    return html(lang, "summary", standing(lesson, store().load(), lang), linked)


def all_cards(lang: str) -> Markup:
    cards = [(name, card.points, CARD_COPIES[name]) for name, card in CARDS.items()]
    decks = {deck: [card for card in cards if DECK_OF[card[0]] == deck] for deck in DECKS}
    return html(lang, "cards", decks)


def _printable(title: str, body: Markup, lang: str) -> Markup:
    """The body, with a button that prints it on a page of its own and a link that saves that."""
    page = str(html(lang, "document", title, body, lang))
    link = "data:text/html;charset=utf-8;base64," + b64encode(page.encode()).decode()
    return html(lang, "printable", title, body, page, link)


def aid(rules: str, lang: str) -> Markup:
    title = catalogue(lang).say("course-aid", rules=catalogue(lang).say(f"rules-{rules}"))
    return _printable(title, html(lang, "aid", title, RULE_SETS[rules].name, address), lang)


def exam_page(lang: str) -> Markup:
    result, answers = store().load().exam, under_way()
    resume = html(lang, "resume", answers, next_part(answers)[0], len(parts())) if answers else ""
    if not result:
        return html(lang, "exam", None, [], "", resume)
    missed = [rule for rule in taught_rules() if rule in result.missed]
    misses = [(rule_text(rule, lang), _lesson(rule, lang)) for rule in missed]
    body = html(lang, "diploma", result, misses, len(taught_rules()), address)
    printable = _printable(catalogue(lang).say("course-diploma"), body, lang)
    return html(lang, "exam", result, misses, printable, resume)


def _lesson(rule: Rule, lang: str) -> str:
    lesson = lesson_for(rule)
    return catalogue(lang).say("course-chapter", number=number_of(lesson), title=lesson.title(lang))
