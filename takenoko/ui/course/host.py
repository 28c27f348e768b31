"""The widget of the course, which shows whatever screen its guide has come to."""

from ipywidgets import Text
from msgspec.structs import replace

from ...course.lessons.exercises import NAMES, Exercise
from ...course.night import LEARNER, OPPONENT
from ...course.syllabus import rule_named
from ...results.result import Result
from ..parts.messages import Message, MoveButton, OpenRule, Reply, Share
from ..parts.scene import Scene
from ..parts.voice import Voice
from ..share import share
from ..widget.buttons import Areas
from ..widget.host import Host
from .covers import cover
from .guide import Guide
from .messages import AnswerButton, Detour, Help, OpenTable, PageButton, Place, Search
from .sharing import link_to, with_secrets


class Course(Host):
    def __init__(
        self, place: Place, lang: str, rules: str | None, own: Exercise | None = None
    ) -> None:
        voice = Voice(lang)
        self.guide = Guide(place, voice, rules, own)
        say = voice.say
        self.search = Text(description=say("course-search"), placeholder=say("course-search.hint"))
        self.search.observe(lambda change: self.click(Search(change.new)), "value")
        replies = MoveButton.SKIP, *Reply  # they come and go, so they stand apart
        areas: Areas = {
            "search": [self.search],
            "actions": [verb for verb in MoveButton if verb not in replies],
            "context": replies,
            "answers": list(AnswerButton),
            "help": list(Help),
            "steps": list(PageButton),
        }
        super().__init__(voice, "course", areas)

    def handle(self, message: Message) -> None:
        if isinstance(message, OpenTable):
            self._open_table(message.rules)
        elif isinstance(message, Share):
            if link := link_to(self.guide.place, self.guide.visit, self.guide.context):
                share(self, link, with_secrets(link, self.guide.context))
        else:
            self.guide.handle(message)

    def open_rule(self, rule: str, rules: str | None = None) -> None:
        self.guide.handle(Detour(OpenRule(rule_named(rule))))

    def _open_table(self, rules: str) -> None:
        from ..table import play  # most boards of a course never need a table

        lang = self.voice.lang
        if rules:  # the learner keeps their name from the game night
            names = NAMES[LEARNER], self.voice.say("night-computer")
            table = play(names, computers=[OPPONENT], rules=rules, lang=lang)
        else:
            table = play(lang=lang)
        self.open_annex(table, self.voice.say("course-leave-table"))

    def follow_rules(self) -> bool:
        return self.guide.follow_rules()

    def scene(self) -> Scene:
        return self.guide.scene()

    def still(self) -> Result:
        guide = self.guide
        own = cover(guide.place, guide.visit.title, guide.context)
        return own or replace(super().still(), heading=guide.visit.title)

    def close(self) -> None:
        if self.comm:
            super().close()
            del self.guide, self.search
