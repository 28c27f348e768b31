"""The exam's own page: how far it has come, and the latest result."""

from markupsafe import Markup

from ...course.progress import store
from ...course.questions.exam import next_part, parts, under_way
from ...course.syllabus import Syllabus
from ...draw.sprites import address
from ...explain.catalogue import catalogue
from ...explain.journal import rule_text
from ..lesson.texts import paper, printable
from .macros import html
from .overview import chapter_title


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
    diploma = printable(catalogue(lang).say("course-diploma"), body, lang)
    return html(lang, "exam", result, misses, diploma, resume)
