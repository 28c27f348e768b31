"""The screens for those at a real table: the game night, the rule book and the player aid."""

from functools import partial

from msgspec.structs import replace

from ...course import examples, syllabus, walkthroughs
from ...course.walkthroughs import Page
from ...explain.journal import rule_text
from ...formats.notation import known_word
from ...rules.rulebook import RULE_SETS
from ...storage.settings import choose_rules, learners_rules
from . import paper
from .navigator import Link, Navigator
from .pages import ChoiceView
from .paper import Index, Paper
from .view import Exit, Frame, html


class Reference(Navigator):
    query = ""  # what the rule book is searched for

    # Game night

    def open_night(self, rules: str = "") -> None:
        frame = self.frame(self.say("course-name"), self.say("course-night"))
        if rules:
            pages = walkthroughs.game_night(known_word(rules, RULE_SETS), self.lang)
            frame = replace(frame, context=self.say(f"rules-{rules}"))
            self.leaf(pages, 0, frame, partial(self.open_aid, rules, play_on=True))
            return
        ways: dict[str, Exit] = {
            self.say(f"course-night-{name}"): partial(self._choose_rules, name)
            for name in ("original", "svenska")
        }
        garden = [p.state for p in walkthroughs.game_night("svenska", self.lang) if p.wanted][-1]
        page = Page(garden, None, self.say("course-night-question"))
        self.view = ChoiceView(page, frame, ways, self.lang)

    def _choose_rules(self, rules: str) -> None:
        choose_rules(rules)
        self.open_night(rules)

    # The rule book

    def _in_book(self, title: str, *links: Link, lead: str = "") -> Frame:
        return self.frame(self.say("course-book"), title, *links, lead=lead)

    def open_book(self) -> None:
        frame = self._in_book(self.say("course-link-book"), self.link("cards"), self.link("aid"))
        self.view = Index(frame, lambda: self.query, self.lang)

    def open_cards(self) -> None:
        frame = self._in_book(self.say("course-link-cards"), self.link("book"), self.link("aid"))
        self.view = Paper(frame, partial(paper.all_cards, self.lang), self.lang)

    def open_aid(self, rules: str = "", play_on: bool = False) -> None:
        rules = rules or learners_rules()
        (other,) = RULE_SETS.keys() - {known_word(rules, RULE_SETS)}
        switch = self.say(f"rules-{other}"), {"do": "go", "to": "aid", "rules": other}
        links = [] if play_on else [self.link("book"), self.link("cards"), switch]
        content = html(self.lang, "play_on", rules) if play_on else ""
        frame = self._in_book(self.say("course-link-aid"), *links)
        self.view = Paper(frame, lambda: content + paper.aid(rules, self.lang), self.lang)

    def open_rule(self, rule: str) -> None:
        about = rule_text(syllabus.rule_named(rule), self.lang)
        links = [self.link(to, "detour", rule=rule) for to in ("lesson", "practice")]
        lead = self.say("course-rule", text=about.text, origin=about.origin)
        frame = self._in_book(about.title, *links, self.link("book"), lead=lead)
        self.leaf(examples.rule_example(about.rule, self.lang), 0, frame, None)
