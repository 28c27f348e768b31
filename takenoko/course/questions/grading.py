"""Whether an answer is right, and the reasons that the learner is given."""

from collections.abc import Container

from msgspec import Struct

from ...explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ...explain.journal import Line, Told, lines
from ...explain.sentences import Narrator
from ...rules.hexes import Cell
from ...rules.rulebook import Event
from ..syllabus import rule_named
from .phrasing import misreadings, outcome_in_words
from .question import ALLOWED, Answer, Question


class Verdict(Struct, frozen=True):
    right: bool
    answer: str  # the right one, in words
    lines: list[Line]


def judge(question: Question, given: Answer, lang: str = DEFAULT_LANGUAGE) -> Verdict:
    words, outcome, right = catalogue(lang), question.outcome, given == question.answer
    if isinstance(outcome, str):
        told = question.told if right else _refuted(question, str(given)) + question.told
    else:
        told = _about_tiles(question, outcome, given if question.claim is None else question.claim)
    # After a slip, the rules at stake and the one behind the first reason are told in full.
    brief = right or question.ask == "fact"
    in_full = () if brief else (*question.rules, *(event.rule for _, _, event in told[:1]))
    key = "course-the-answer" if right else "course-the-right-answer"
    if question.claim is not None:
        key = f"course-claim-{question.answer}.verdict"
    stated = words.say(key, answer=outcome_in_words(question, outcome, lang))
    return Verdict(right, stated, lines(told, question.seat, in_full, lang))


def corrections(question: Question, given: Container[object], lang: str) -> list[str]:
    """For each kind of slip among the marks: its tiles, and the reason for the first of them."""
    answer = question.outcome
    assert not isinstance(answer, str)
    kinds: dict[object, list[tuple[Cell, Told]]] = {}
    for cell in _slips(question, answer, given):
        why = _deciding(question, answer, cell)[0]
        kinds.setdefault(kind_of(why), []).append((cell, why))
    found = []
    for alike in kinds.values():
        state, actor, event = alike[0][1]
        narrator = Narrator(state, actor=actor, reader=question.seat, lang=lang)
        tiles = narrator.words.listing(narrator.labels[cell] for cell, _ in alike)
        found.append(f"{tiles}: {narrator.sentence(event)}")
    return found


def _slips(question: Question, answer: Container[object], given: Container[object]) -> list[Cell]:
    return [cell for cell in question.tiles if (cell in answer) != (cell in given)]


def _deciding(question: Question, answer: Container[object], cell: Cell) -> list[Told]:
    """That the gardener tends a plot is no reason for nothing to grow there."""
    reasons = question.reasons(cell)
    return [why for why in reasons if cell in answer or why.event.kind != "tended-neighbours"]


def kind_of(told: Told) -> object:
    """Equal for two tiles that have the same reason."""
    return told.event.kind, told.event.facts.get("source")


def _about_tiles(
    question: Question, answer: Container[object], given: Container[object]
) -> list[Told]:
    """The reasons for the tiles that were marked wrongly or, if none was, for the answer."""
    if slips := _slips(question, answer, given):
        grown = [c for c in question.tiles if c in answer and question.ask == "grows"]
        told = [why for cell in slips + grown for why in _deciding(question, answer, cell)]
        return [why for index, why in enumerate(told) if why not in told[:index]]
    if question.ask == "grows":
        return question.told
    # One tile is enough to show each reason.
    return list({kind_of(told): told for told in question.told}.values())


def _refuted(question: Question, given: str) -> list[Told]:
    """What is wrong with a reason that a referee gave."""
    if question.ask != "allowed" or given == ALLOWED or question.choices:
        return []
    rules, myth = question.start.rules, misreadings().myths.get(given)
    rule = myth or rule_named(given)
    kind = "myth" if myth else "not-broken" if rules.follows(rule) else "other-rules"
    return [Told(question.after, question.seat, Event(f"course-{kind}", rules.version_of(rule)))]
