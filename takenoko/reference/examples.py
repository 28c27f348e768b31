"""A rule at work, as pages that the engine writes by itself."""

from msgspec.structs import replace

from ..course.questions.phrasing import background
from ..course.questions.practice import models
from ..course.stories.walkthroughs import Page
from ..course.syllabus import Syllabus
from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ..explain.journal import explain, lines
from ..explain.moves import move_phrase
from ..explain.sentences import Narrator
from ..rules.rulebook import Event, Rule


def rule_example(course: Syllabus, rule: Rule, lang: str = DEFAULT_LANGUAGE) -> list[Page]:
    """The rule at work: before and after the course's first questions about it."""
    words, found = catalogue(lang), []
    for model in models(course, rule)[:2]:
        text, seat = background(model, lang), model.seat
        if model.ask == "fact":
            right = Event(f"course-fact-{model.about}.right", rule)
            line = explain(Narrator(model.start, lang=lang), right)
            found.append(Page(model.start, seat, words.say(f"course-fact-{model.about}"), [line]))
            continue
        if moves := model.proposed:
            plan = words.listing(move_phrase(state, move, lang) for state, move in moves)
            key = "course-example-next-player" if model.passes_turn else "course-example-plan"
            text = f"{text} {words.say(key, moves=plan)}".strip()
            found.append(Page(model.shown, seat, text, cells=model.proposed_cells))
        key = "refused" if model.stop else "played" if moves else "look"
        told = model.told if moves else [t for t in model.told if t.event.rule == rule][:4]
        outcome = words.say(f"course-example-{key}")
        said = lines(told, seat, (), lang)
        found.append(Page(model.after, seat, outcome, said, model.steps, refused=model.refused))
    return [replace(page, example=True) for page in found]
