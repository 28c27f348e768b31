"""The folders read/: the chapters, the rules and the cards as pages that need no Python."""

import os
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

import takenoko
from takenoko.app.metadata import MENUS
from takenoko.course.syllabus import syllabus
from takenoko.explain.catalogue import catalogue, languages
from takenoko.results.bundles import html
from takenoko.results.cards import Card, faces
from takenoko.results.result import Result
from takenoko.rules.components import CARDS, DECK_OF, DECKS
from takenoko.rules.rulebook import ORIGINAL, RULE_SETS, SVENSKA, Rule
from takenoko.ui.parts.places import Book

from .addresses import reading_page
from .chapters import Chapter, about_code, chapters
from .layout import write_page


class Entry(Struct, frozen=True):
    slug: str
    title: str
    body: Markup
    place: str  # in the live rule book


def _rule(rule: Rule, rules: str, lang: str) -> Entry:
    page = takenoko.rule(rule.value, lang, rules)
    body = Markup(html(replace(page.result(), heading="")))
    # Both rule sets are on this page, so a rule that only one has must say which.
    is_shared = all(each.follows(rule) for each in RULE_SETS.values())
    place = Book(rule.value, rules=None if is_shared else rules)
    return Entry(rule.value, page.title, body, place.address)


def _rules(lang: str) -> dict[str, list[Entry]]:
    """By chapter. The one that compares the rule sets has the rules that only the box has."""
    return {
        lesson.title(lang): [
            _rule(rule, (ORIGINAL if lesson.compares else SVENSKA).name, lang)
            for rule in lesson.rules
        ]
        for lesson in syllabus(SVENSKA.name).chapters
        if lesson.rules
    }


def _deck(deck: str, lang: str) -> Markup:
    cards = faces(Card(name, lang) for name in CARDS if DECK_OF[name] == deck)
    return Markup(html(Result(cards=cards, lang=lang)))


def _repository_links(lang: str) -> dict[str, str]:
    """The Pages workflow says where the repository is. Binder knows GitHub's by owner and name."""
    repository = os.environ.get("TAKENOKO_REPOSITORY", "").rstrip("/")
    _, on_github, name = repository.partition("://github.com/")
    start = f"lab/tree/notebooks/{MENUS[lang]['start']}"
    binder = on_github and f"https://mybinder.org/v2/gh/{name}/HEAD?urlpath={start}"
    return {"repository": repository, "binder": binder}


def _write(site: Path, lang: str, name: str, title: str, notebook: str, **more: Any) -> None:
    write_page(
        site,
        reading_page(name, lang),
        f"reading-{name}.html",
        lang=lang,
        title=catalogue(lang).say(title),
        translations={other: reading_page(name, other) for other in languages()},
        notebook=MENUS[lang][notebook],
        **more,
    )


def _write_chapter(site: Path, chapter: Chapter, everything: list[Chapter]) -> None:
    write_page(
        site,
        chapter.address,
        "reading-chapter.html",
        lang=chapter.lang,
        title=chapter.title,
        translations={c.lang: c.address for c in everything if c.place == chapter.place},
        notebook=chapter.name,
        parts=chapter.parts(everything),
    )


def build(site: Path) -> None:
    everything = chapters()
    for chapter in everything:
        _write_chapter(site, chapter, everything)
    for lang in languages():
        write, own = partial(_write, site, lang), [c for c in everything if c.lang == lang]
        more = _repository_links(lang) | {"about_code": about_code(lang)}
        write("index", "site-read", "start", chapters=own, **more)
        write("rules", "course-link-book", "rules", groups=_rules(lang))
        write("cards", "course-link-cards", "rules", decks={d: _deck(d, lang) for d in DECKS})
