"""A question in words: how it is put, the options to choose from, and the verdict."""

from collections.abc import Mapping
from functools import cache
from random import Random

from msgspec import Struct

from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ..explain.journal import Line, Told, lines, told_by
from ..explain.moves import move_phrase
from ..explain.sentences import Narrator
from ..rules.components import CARDS, COLOURS, EMPEROR_POINTS, MAX_HEIGHT
from ..rules.ending import panda_points
from ..rules.rulebook import Event, Rule
from .questions import ALLOWED, Answer, Question
from .situation import situation
from .syllabus import load, rule_named


class Misreadings(Struct, frozen=True, forbid_unknown_fields=True):
    myths: dict[str, Rule]  # a rule that people believe in, and the real one that says otherwise
    objections: dict[Rule, tuple[str, ...]]  # the reasons on offer when a rule is refereed


class Verdict(Struct, frozen=True):
    right: bool
    answer: str  # the right one, in words
    lines: list[Line]


@cache
def misreadings() -> Misreadings:
    return load("misreadings.toml", Misreadings)


def background(question: Question, lang: str = DEFAULT_LANGUAGE) -> str:
    """What the learner needs to know, beyond the garden, to answer."""
    if question.ask == "fact":
        return ""
    state, say = question.start, catalogue(lang).say
    told = situation(state, lang)
    late = state.emperor is not None or question.after.emperor is not None
    if question.ask in ("next", "winner") or late:
        names = catalogue(lang).listing(player.name for player in state.players)
        told.insert(0, say("course-now-seats", names=names, name=state.player.name))
    if question.ask == "winner":
        for player, points in zip(state.players, state.scores, strict=True):
            facts = {"points": points, "pandas": panda_points(player)}
            told.append(say("course-now-standing", name=player.name, **facts))
    elif state.player.claimed and state.phase != "over":
        points, count = state.scores[question.seat], len(state.player.claimed)
        told.append(say("course-now-claimed", count=count, points=points))
    for played in question.premise:
        told.append(lines(told_by([played], question.seat), question.seat, (), lang)[0].sentence)
    return " ".join(told)


def wording(question: Question, lang: str = DEFAULT_LANGUAGE) -> str:
    words = catalogue(lang)
    if question.ask == "fact":
        return words.say(f"course-fact-{question.about}")
    phrases = [move_phrase(state, move, lang) for state, move in question.proposed]
    if question.ask == "allowed":
        key = "course-ask-next-player" if question.passes_turn else "course-ask-allowed"
        return words.say(key, move=phrases[-1])
    place = Narrator(question.after, lang=lang).place
    at = place(question.plot) if question.ask == "height" else ""
    if at and question.plot not in question.start.garden.land.tiles:
        at = words.say("course-the-new-plot")
    asked = words.say(f"course-ask-{question.ask}", at=at, verb=question.about)
    plan = words.say("course-ask-plan", moves=words.listing(phrases))
    return f"{plan} {asked}" if phrases else asked


def options(question: Question, lang: str = DEFAULT_LANGUAGE) -> Mapping[str, str]:
    """The answers to choose from, with their labels. Empty when tiles are to be marked."""
    say, state = catalogue(lang).say, question.after
    names = {str(seat): player.name for seat, player in enumerate(state.players)}
    rng = Random(f"{question.moves}{question.about}{question.start.garden.heights}")
    match question.ask:
        case "allowed":
            reasons = _objections(question)
            rng.shuffle(reasons)
            return {ALLOWED: say("course-yes")} | {r: say(f"course-no-{r}") for r in reasons}
        case "eats":
            meals = {colour: say("course-meal", colour=colour) for colour in COLOURS}
            return meals | {"nothing": say("course-no-meal")}
        case "next":
            return names | {"over": say("course-game-over")}
        case "winner":
            return names | {"shared": say("course-shared-win")}
        case "fact":
            keys = rng.sample(("right", "wrong1", "wrong2"), 3)
            return {key: say(f"course-fact-{question.about}.{key}") for key in keys}
    return {str(number): str(number) for number in _numbers(question)}


def _objections(question: Question) -> list[str]:
    table, stop = misreadings().objections, question.stop
    cited = (event.rule for _, _, event in question.told)
    rules = (stop.rule,) if stop else (*question.rules, *cited, Rule.TWO_ACTIONS)
    return list(next(table[rule] for rule in rules if rule in table))


def _numbers(question: Question) -> list[int]:
    state = question.after
    if question.ask == "height":
        return list(range(MAX_HEIGHT + 2))
    if question.ask == "actions":
        return list(range(4))
    if question.ask == "sheet":
        left = sum(state.players[question.seat].eaten)
        return list(range(max(left - 2, 0), left + 4))
    if question.ask != "score":
        return []
    # The bonus forgotten or wrongly taken, and the cards in hand counted in or against.
    score = state.scores[question.seat]
    hand = sum(CARDS[card].points for card in state.players[question.seat].hand)
    slips = (0, EMPEROR_POINTS, -EMPEROR_POINTS, hand, -hand)
    return sorted({score + slip for slip in slips if score + slip >= 0})


def judge(question: Question, given: Answer, lang: str = DEFAULT_LANGUAGE) -> Verdict:
    say, answer = catalogue(lang).say, question.answer
    right, told = given == answer, question.told
    if isinstance(answer, str):
        worded = options(question, lang)[answer].rstrip(".")
        told = told if right else _refuted(question, str(given)) + told
    else:
        slips = [c for c in question.tiles if (c in answer) != (c in given)]
        labels = Narrator(question.after, lang=lang).labels
        worded = catalogue(lang).listing(labels[c] for c in question.tiles if c in answer)
        if slips:
            grown = [c for c in question.tiles if c in answer and question.ask == "grows"]
            told = [why for cell in dict.fromkeys(slips + grown) for why in question.reasons(cell)]
        elif question.ask != "grows":  # one tile is enough to show each reason
            told = list({(t.event.kind, t.event.facts.get("source")): t for t in told}.values())
    # After a slip, the rules at stake and the one behind the first reason are told in full.
    brief = right or question.ask == "fact"
    in_full = () if brief else (*question.rules, *(event.rule for _, _, event in told[:1]))
    key = "course-the-answer" if right else "course-the-right-answer"
    stated = say(key, answer=worded or say("course-no-tile"))
    return Verdict(right, stated, lines(told, question.seat, in_full, lang))


def _refuted(question: Question, given: str) -> list[Told]:
    """What is wrong with a reason that a referee gave."""
    if question.ask != "allowed" or given == ALLOWED:
        return []
    myth = misreadings().myths.get(given)
    event = Event("course-myth", myth) if myth else Event("course-not-broken", rule_named(given))
    return [Told(question.after, question.seat, event)]
