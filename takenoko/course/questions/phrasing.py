"""A question in words: how it is put, and the options to choose from."""

from collections.abc import Mapping
from functools import cache
from random import Random

from msgspec import Struct

from ...explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ...explain.journal import lines, told_by
from ...explain.labels import labels, player_names
from ...explain.moves import move_phrase
from ...explain.sentences import Narrator
from ...rules.components import CARDS, COLOURS, EMPEROR_POINTS, MAX_HEIGHT
from ...rules.ending import panda_points
from ...rules.rulebook import Rule, rivals
from ..syllabus import load
from .question import ALLOWED, COUNTED, Answer, Question
from .situation import situation


class Misreadings(Struct, frozen=True, forbid_unknown_fields=True):
    myths: dict[str, Rule]  # a rule that people believe in, and the real one that says otherwise
    objections: dict[Rule, tuple[str, ...]]  # the reasons on offer when a rule is refereed


@cache
def misreadings() -> Misreadings:
    return load("misreadings.toml", Misreadings)


def background(question: Question, lang: str = DEFAULT_LANGUAGE) -> str:
    """What the learner needs to know, beyond the garden, to answer."""
    if question.ask == "fact":
        return ""
    state, say = question.start, catalogue(lang).say
    told, names = situation(state, lang), player_names(state)
    late = state.emperor is not None or question.after.emperor is not None
    if question.ask in ("next", "score", "winner") or late:
        seats = catalogue(lang).listing(names)
        told.insert(0, say("course-now-seats", names=seats, name=names[question.seat]))
    if question.names_rules:
        told.insert(0, say(f"rules-{state.rules.name}.in-play"))
    if question.ask == "winner":
        for name, player, points in zip(names, state.players, state.scores, strict=True):
            facts = {"points": points, "pandas": panda_points(player)}
            told.append(say("course-now-standing", name=name, **facts))
    elif state.player.claimed and state.phase != "over":
        points, count = state.scores[question.seat], len(state.player.claimed)
        told.append(say("course-now-claimed", count=count, points=points))
    for played in question.premise:
        told.append(lines(told_by([played], question.seat), question.seat, (), lang)[0].sentence)
    return " ".join(told)


def wording(question: Question, lang: str = DEFAULT_LANGUAGE) -> str:
    if question.claim is None:
        return _asked(question, lang)
    claim = outcome_in_words(question, question.claim, lang)
    return catalogue(lang).say("course-ask-claim", asked=_asked(question, lang), claim=claim)


def _asked(question: Question, lang: str) -> str:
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
    judged = not isinstance(question.claim, str | None)  # then no tile is to be marked
    key = f"course-ask-{question.ask}{'.judged' * judged}"
    asked = words.say(key, at=at, verb=question.about)
    plan = words.say("course-ask-plan", moves=words.listing(phrases))
    return f"{plan} {asked}" if phrases else asked


def options(question: Question, lang: str = DEFAULT_LANGUAGE) -> Mapping[str, str]:
    """The answers to choose from, with their labels. Empty when tiles are to be marked."""
    say = catalogue(lang).say
    if question.claim is not None:
        return {key: say(f"course-claim-{key}") for key in ("yes", "no")}
    sides = (ALLOWED, str(question.outcome)) if question.is_disputed else question.choices
    if question.ask == "allowed" and sides:
        return {key: say("course-yes" if key == ALLOWED else "course-no") for key in sides}
    outcomes = _outcomes(question, lang)
    return {key: outcomes[key] for key in outcomes if key in (question.choices or outcomes)}


def outcome_in_words(question: Question, outcome: Answer, lang: str) -> str:
    if isinstance(outcome, str):
        if question.ask in COUNTED:
            return catalogue(lang).say(f"course-count-{question.ask}", count=int(outcome))
        return _outcomes(question, lang)[outcome].rstrip(".")
    words, old = catalogue(lang), labels(question.start)
    tiles = (cell for cell in question.tiles if cell in outcome)
    new = words.say("course-the-new-plot")
    named = (old[cell] if cell in question.start.garden.land.tiles else new for cell in tiles)
    return words.listing(named) or words.say("course-no-tile")


def _outcomes(question: Question, lang: str) -> Mapping[str, str]:
    say, state = catalogue(lang).say, question.after
    names = {str(seat): name for seat, name in enumerate(player_names(state))}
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
    # Where rule sets are compared, the tempting objection is the one that the other set makes.
    tempting = (r for rule in question.rules for r in rivals(rule) if question.names_rules)
    rules = (stop.rule,) if stop else (*tempting, *question.rules, *cited, Rule.TWO_ACTIONS)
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
