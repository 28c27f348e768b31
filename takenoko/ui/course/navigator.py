"""Going from screen to screen: links, detours, pages to leaf through and questions in turn."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace

from ...course.attempts import QuizAttempt
from ...course.progress import note_seen
from ...course.walkthroughs import Page
from ...explain.catalogue import catalogue
from .pages import GuidedView, PageView
from .quiz import AnswerView, QuestionView
from .view import Exit, Frame, LessonView, html

Link = tuple[str, dict[str, Any]]


class Navigator:
    """Each `open_...` method replaces `view`."""

    view: LessonView

    def __init__(self, lang: str) -> None:
        self.lang, self.say, self.rng = lang, catalogue(lang).say, Random()
        self._detours: list[LessonView] = []

    def go(self, to: str, **details: Any) -> None:
        getattr(self, "open_" + to.replace("-", "_"))(**details)

    def detour(self, to: str, **details: Any) -> None:
        """Go somewhere, with a link back to this very screen."""
        self._detours.append(self.view)
        self.go(to, **details)

    def open_return(self) -> None:
        if self._detours:
            self.view = self._detours.pop()

    def link(self, to: str, do: str = "go", **details: Any) -> Link:
        return self.say(f"course-link-{to}"), {"do": do, "to": to, **details}

    def frame(self, context: str, title: str, *links: Link, lead: str = "") -> Frame:
        way_out = self.link("return" if self._detours else "map")
        return Frame(context, title, links=(*links, way_out), lead=lead)

    def leaf(
        self,
        pages: Sequence[Page],
        index: int,
        frame: Frame,
        then: Exit | None,
        last_note: str = "",
    ) -> None:
        def turn_to(other: int) -> None:
            note_seen(line.about.rule for line in pages[other].lines)
            self.leaf(pages, other, frame, then, last_note)

        exits: dict[str, Exit] = {"course-back": partial(turn_to, index - 1)} if index else {}
        last = index == len(pages) - 1
        if onward := then if last else partial(turn_to, index + 1):
            exits["course-next"] = onward
        counted = self.say("course-page", title=frame.title, number=index + 1, count=len(pages))
        shape = GuidedView if pages[index].wanted else PageView
        self.view = view = shape(pages[index], replace(frame, title=counted), exits, self.lang)
        view.note = last_note if last else ""
        if view.page.sets_up:
            view.aside = html(self.lang, "setup")

    def ask(self, quiz: QuizAttempt, frame: Frame, afterwards: dict[str, Exit]) -> None:
        def advance() -> None:
            quiz.advance()
            self.ask(quiz, frame, afterwards)

        def answered() -> None:
            exits: dict[str, Exit] = afterwards if quiz.finished else {"course-next": advance}
            self.view = AnswerView(quiz, counted, exits)

        facts = {"number": quiz.index + 1, "count": len(quiz.questions)}
        counted = replace(frame, title=self.say("course-page", title=frame.title, **facts))
        self.view = QuestionView(quiz, counted, answered)
