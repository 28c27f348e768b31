"""Whether an answer is right, and the reasons that the learner is given."""

from collections.abc import Container

from msgspec import Struct

from ...explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ...explain.journal import Line, Told, lines
from ...explain.sentences import Narrator
from ...rules.hexes import Cell
from ...rules.rulebook import Event, Rule
from ..syllabus import rule_named
from .phrasing import misreadings, outcome_in_words
from .question import ALLOWED, Answer, Question


class Verdict(Struct, frozen=True):
    right: bool
    answer: str  # the right one, in words
    lines: list[Line]


def judge(question: Question, given: Answer, lang: str = DEFAULT_LANGUAGE) -> Verdict:
    words, outcome, right = catalogue(lang), question.outcome, given == question.answer
    if question.is_disputed:
        told = question.told
        return Verdict(True, words.say("course-disputed"), lines(told, question.seat, (), lang))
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
    """A sentence for each reason that the wrong marks have, which names every tile that has it."""
    answer = question.outcome
    assert not isinstance(answer, str)
    reasons: dict[object, list[tuple[Cell, Told]]] = {}
    for cell in _slips(question, answer, given):
        why = question.reasons(cell)[0]
        rest = {key: fact for key, fact in why.event.facts.items() if fact != cell}
        reasons.setdefault((why.event.kind, repr(rest)), []).append((cell, why))
    found = []
    for (_, first), *alike in reasons.values():
        narrator = Narrator(first.state, actor=first.actor, reader=question.seat, lang=lang)
        words, why_text = narrator.words, narrator.sentence(first.event)
        others = [narrator.labels[cell] for cell, why in alike if why != first]
        likewise = words.say("course-likewise", why=why_text, tiles=words.listing(others))
        found.append(likewise if others else why_text)
    return list(dict.fromkeys(found))


def rules_at_stake(question: Question, given: Container[object]) -> tuple[set[Rule], set[Rule]]:
    """The rules that decide whether each tile is to be marked, and those of the wrong marks."""
    assert not isinstance(question.outcome, str)
    rules = {cell: question.reasons(cell)[0].event.rule for cell in question.tiles}
    return {*rules.values()}, {rules[cell] for cell in _slips(question, question.outcome, given)}


def _slips(question: Question, answer: Container[object], given: Container[object]) -> list[Cell]:
    return [cell for cell in question.tiles if (cell in answer) != (cell in given)]


def kind_of(told: Told) -> object:
    """Equal for two tiles that have the same reason."""
    return told.event.kind, told.event.facts.get("source")


def _about_tiles(
    question: Question, answer: Container[object], given: Container[object]
) -> list[Told]:
    """The reasons for the tiles that were marked wrongly or, if none was, for the answer."""
    if slips := _slips(question, answer, given):
        grown = [c for c in question.tiles if c in answer and question.ask == "grows"]
        told = [why for cell in slips + grown for why in question.reasons(cell)]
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
