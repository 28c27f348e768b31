"""The way through the course: which screen a place is, and how to get back."""

from random import Random

from msgspec.structs import replace

from ...course.lessons.exercises import Exercise
from ...course.progress import store
from ...course.syllabus import syllabus
from ...formats.position import read_rules
from ...rules.rulebook import RULE_SETS, RuleSet
from ...storage.settings import learners_rules
from ..parts.messages import ChooseRules, Message, OpenRule, Share
from ..parts.scene import Scene
from ..parts.voice import Voice, choose_rules
from . import bookmarks, chapters, night, reference
from . import messages as go
from .sharing import link_to
from .visit import Context, Visit, heading


class Guide:
    """`rules`, if given, holds until the learner chooses a rule set in this very widget."""

    def __init__(
        self, place: go.Place, voice: Voice, rules: str | None, own: Exercise | None = None
    ) -> None:
        self._given_rules = read_rules(rules).name if rules else None
        self.context = Context(
            syllabus(self._given_rules or learners_rules()), voice, Random(), own
        )
        self._detours: list[tuple[go.Place, Visit]] = []
        self._widgets = [bookmarks.WHOLE]  # the bookmarks that say where this one is
        self.open(place)

    def open(self, place: go.Place) -> None:
        course, progress = self.context.course, store().load()
        match place:
            case go.Continue():
                place = bookmarks.onward(course, progress, been_to_night=self.context.been_to_night)
            case go.LastShown():
                self.context.leads_on = True
                place = bookmarks.last_shown(course, progress)
            case go.Tonight():
                left = bookmarks.left_tonight(course, progress)
                self._widgets.append(bookmarks.TONIGHT)
                self.context.leads_on, self.context.been_to_night = bool(left), True
                place = left or go.Night()
        if isinstance(place, go.Review) and not chapters.left_to_review(place, course):
            place = go.Map()
        self.place, self.visit = place, self._visit(place)

    def handle(self, message: Message) -> None:
        self._follow(message)
        if not self._detours:
            bookmarks.remember(
                self.place, self.visit, self._widgets if self.context.leads_on else ()
            )

    def _follow(self, message: Message) -> None:
        match message:
            case go.Detour(place):
                self._detours.append((self.place, self.visit))
                self.open(place)
            case go.Return() if self._detours:
                self.place, self.visit = self._detours.pop()
            case ChooseRules(name) if name in RULE_SETS:
                self._given_rules = None
                choose_rules(name, self.context.voice)
            case go.Reset(sure=True):
                self._reset()
            case go.Search(query):
                self.context.query = query
                self.visit.screen.handle(message)
            case _ if isinstance(message, go.Place):
                self.open(message)
            case _:
                if onward := self.visit.screen.handle(message):
                    self._follow(onward)

    def follow_rules(self) -> bool:
        """Open the same place under the learner's rule set, if that has changed."""
        new = self._given_rules or learners_rules()
        if new == self.context.course.rules:
            return False
        self.context.course = syllabus(new)
        places = [_with_rule(place, RULE_SETS[new]) for place, _ in self._detours]
        self._detours = [(place, self._visit(place)) for place in places]
        if self.visit.fixed_rules:
            return False
        self.open(_with_rule(self.place, RULE_SETS[new]))
        return True

    def _reset(self) -> None:
        voice = self.context.voice
        try:
            store().reset()
        except OSError as error:
            voice.warn("ui-not-saved", voice.cause(error))
        self.open(go.Map())

    def _visit(self, place: go.Place) -> Visit:
        context, course = self.context, self.context.course
        match place:
            case go.Map() | go.Continue() | go.LastShown() | go.Tonight():
                context.leads_on = True
                self._detours.clear()
                return chapters.course_map(context)
            case go.Reset():
                return chapters.reset_question(context)
            case go.Example():
                return chapters.example(place, context)
            case go.Exercise():
                return chapters.exercise(place, context)
            case go.OwnExercise():
                assert context.own
                return chapters.own_exercise(context.own, context)
            case go.Lesson(rule):
                task = course.exercise_for(rule)
                lesson = next(lesson for lesson in course.chapters if task in lesson.exercises)
                return self._visit(go.Exercise(lesson.id, lesson.exercises.index(task)))
            case go.Practice():
                return chapters.practice(place, context)
            case go.Review():
                return chapters.review(place, context)
            case go.Exam():
                return chapters.exam(place, context)
            case go.Night():
                context.been_to_night = True
                return night.night(place, context)
            case go.Book():
                return reference.book(context)
            case go.Cards():
                return reference.cards(context)
            case go.Aid():
                return reference.aid(context)
            case OpenRule(rule):
                return reference.rule_page(rule, context)

    def scene(self) -> Scene:
        scene, link = self.visit.screen.scene(), self.context.link
        if self._detours:
            way_out = [link("return", go.Return())]
        else:
            way_out = (
                [] if isinstance(self.place, go.Map | go.OwnExercise) else [link("map", go.Map())]
            )
        if link_to(self.place, self.visit, self.context):
            way_out.insert(0, (self.context.voice.say("share-button"), Share()))
        scene.panels = {"heading": heading(self.visit, way_out, self.context)} | scene.panels
        scene.speech = scene.speech or self.visit.title
        scene.position = self.visit.screen, self.visit.screen.page, scene.position
        return scene


def _with_rule(place: go.Place, rules: RuleSet) -> go.Place:
    """A place that is about a rule of the old set moves to its twin in the new."""
    if isinstance(place, OpenRule | go.Lesson | go.Practice) and place.rule:
        return replace(place, rule=rules.version_of(place.rule))
    return place
