"""The way through the course: the map, the chapters, practice and the exam."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from ...course import examples, syllabus, walkthroughs
from ...course.attempts import PuzzleAttempt, QuizAttempt
from ...course.exam import ExamPart, parts
from ...course.lessons import Chapter, Exercise, Puzzle
from ...course.practice import fresh_question, vary, weakest_rule
from ...course.progress import store
from ...course.questions import questions
from ...explain.journal import rule_text
from ...rules.rulebook import Rule
from ...storage.settings import learners_rules
from . import paper
from .paper import Paper
from .puzzle import PuzzleView
from .reference import Reference
from .view import Exit, Frame, Stop, html


class Guide(Reference):
    leads_on = False  # to the next part of the course; a notebook's own cells do that

    # The map

    def open_map(self) -> None:
        self.leads_on = True
        self._detours.clear()
        frame = Frame(self.say("course-name"), self.say("course-map"), links=[self.link("refresh")])
        self.view = Paper(frame, partial(paper.course_map, self.lang), self.lang)

    open_refresh = open_map

    def open_continue(self) -> None:
        match syllabus.next_exercise(store().load()):
            case None:
                self.open_exam()
            case lesson, 0:
                self.open_example(lesson.id)
            case lesson, index:
                self.open_exercise(lesson.id, index)

    def open_reset(self, sure: bool = False) -> None:
        if sure:
            store().reset()
            self.open_map()
        else:
            frame = self.frame(self.say("course-name"), self.say("course-link-reset"))
            self.view = Paper(frame, partial(html, self.lang, "reset"), self.lang)

    # Chapters

    def _in_chapter(self, lesson: Chapter, title: str, current: int | None) -> Frame:
        def stops() -> list[Stop]:
            stars, here = store().load().stars, {"do": "go", "chapter": lesson.id}
            label = self.say("course-example")
            found = [Stop(label, label, None, current == -1, here | {"to": "example"})]
            for index, exercise in enumerate(lesson.exercises):
                name, earned = exercise.text("title", self.lang), stars.get(exercise.id, 0)
                message = here | {"to": "exercise", "index": index}
                found.append(Stop(str(index + 1), name, earned, index == current, message))
            return found

        facts = {"number": syllabus.number_of(lesson), "title": lesson.title(self.lang)}
        context, boxed = self.say("course-chapter", **facts), syllabus.chapter("boxed")
        if learners_rules() == "original" and lesson is not boxed:
            number = syllabus.number_of(boxed)
            context = self.say("course-short-text", chapter=context, number=number)
        return replace(self.frame(context, title), stops=stops)

    def open_example(self, chapter: int | str) -> None:
        lesson = syllabus.chapter(chapter)
        pages = walkthroughs.example(lesson, "svenska", self.lang)
        then = partial(self.open_exercise, chapter, 0) if self.leads_on else None
        frame = self._in_chapter(lesson, self.say("course-worked-example"), -1)
        self.leaf(pages, 0, frame, then, last_note="" if then else self.say("course-scroll-on"))

    def open_exercise(self, chapter: int | str, index: int | None = None) -> None:
        """By default the chapter's first exercise without a star."""
        lesson = syllabus.chapter(chapter)
        if index is None:
            stars = store().load().stars
            index = next((i for i, e in enumerate(lesson.exercises) if e.id not in stars), 0)
        if index == len(lesson.exercises):
            self._sum_up(lesson)
            return
        exercise = lesson.exercises[index]
        title = self.say(
            "course-exercise", kind=exercise.kind, title=exercise.text("title", self.lang)
        )
        then = partial(self.open_exercise, chapter, index + 1)
        self.set_exercise(exercise, self._in_chapter(lesson, title, index), then)

    def open_lesson(self, rule: str) -> None:
        """The exercise that teaches a rule."""
        exercise = syllabus.exercise_for(syllabus.rule_named(rule))
        lesson = next(c for c in syllabus.chapters() if exercise in c.exercises)
        self.open_exercise(lesson.id, lesson.exercises.index(exercise))

    def _sum_up(self, lesson: Chapter) -> None:
        number = syllabus.number_of(lesson)
        last = number == len(syllabus.chapters())
        then = self.open_exam if last else partial(self.open_example, number + 1)
        content = partial(paper.summary, lesson, self.lang, linked=self.leads_on)
        frame = self._in_chapter(lesson, self.say("course-summary"), None)
        self.view = Paper(frame, content, self.lang, {"course-next": then} if self.leads_on else {})

    def open_own(self, exercise: Exercise) -> None:
        title, task = exercise.text("title"), exercise.text("task")
        lead = "" if isinstance(exercise, Puzzle) else task
        self.set_exercise(exercise, Frame(self.say("course-own"), title, lead=lead), None)

    def set_exercise(
        self, exercise: Exercise, frame: Frame, then: Exit | None, *, again: bool = False
    ) -> None:
        onward = {"course-next": then} if then else {}
        if isinstance(exercise, Puzzle):
            trial = PuzzleAttempt(exercise, self.lang)
            self.view = PuzzleView(trial, frame, onward, self._show_solution)
        else:
            asked = questions(exercise)
            if again and exercise.id:  # the answers are known by now; a teacher's board stays as is
                asked = [
                    vary(question, self.rng) for question in self.rng.sample(asked, len(asked))
                ]
            retry: Exit = partial(self.set_exercise, exercise, frame, then, again=True)
            quiz = QuizAttempt(asked, exercise.id, self.lang)
            self.ask(quiz, frame, onward | {"course-retry": retry})

    def _show_solution(self, puzzle: PuzzleView) -> None:
        def back() -> None:
            self.view = puzzle

        pages = examples.solution(puzzle.trial.puzzle, self.lang)
        self.leaf(pages, 0, puzzle.frame, back, last_note=self.say("course-your-turn"))

    # Practice and the exam

    def open_practice(self, rule: str = "", chapter: int | str = "") -> None:
        """Questions without end: on one rule, or on the weakest of a chapter or of the course."""
        if rule:
            self._practise([syllabus.rule_named(rule)], 0, 0)
        else:
            rules = syllabus.chapter(chapter).rules if chapter else syllabus.taught_rules()
            self._practise(rules, 0, 0)

    def _practise(self, rules: Sequence[Rule], right: int, asked: int, last: str = "") -> None:
        def again() -> None:
            self._practise(rules, right + (not quiz.misses), asked + 1, rule)

        progress = store().load()
        rule = weakest_rule(progress, [r for r in rules if r != last] or rules, self.rng)
        quiz = QuizAttempt([fresh_question(rule, self.rng, progress)], lang=self.lang)
        # Naming the rule would answer a referee's question, unless the learner chose it.
        title = rule_text(rule, self.lang).title if len(rules) == 1 else self.say("course-weakest")
        frame = self.frame(self.say("course-practice", right=right, count=asked), title)
        self.ask(quiz, frame, {"course-next": again})

    def open_exam(self, begin: bool = False) -> None:
        frame = self.frame(self.say("course-name"), self.say("course-exam"))
        if begin:
            part = ExamPart(self.rng, self.lang)
            title = self.say("course-exam-part", number=part.number, count=len(parts()))
            self.ask(part, replace(frame, title=title), {"course-next": self.open_exam})
        else:
            self.view = Paper(frame, partial(paper.exam_page, self.lang), self.lang)
