"""A whole plan in words: what it is for, and why the best one is better."""

from collections import Counter
from collections.abc import Iterator

from ...explain.catalogue import catalogue
from ...rules.cards import claimable
from ...rules.components import CARDS, DECKS, Deck
from ..outlook import Outlook, is_closing
from ..search import Line
from .choices import Choice
from .reasons import card_facts, closer, hindrance, why_deck


def percent(chance: float) -> int:
    """A chance as it is shown: 0 and 100 are kept for what is sure.

    >>> [percent(chance) for chance in (0, 0.001, 0.204, 0.999, 1)]
    [0, 1, 20, 99, 100]
    """
    return min(max(round(100 * chance), int(chance > 0)), 100 - (chance < 1))


def purpose(line: Line, lang: str) -> str:
    words = catalogue(lang)
    idle = "aim-last" if is_closing(line.last) else "aim-later"
    aims = list(_aims(line, lang))[:2] or [words.say(idle)]
    return words.say("aim", aims=words.listing(aims))


def _aims(line: Line, lang: str) -> Iterator[str]:
    say, steps = catalogue(lang).say, line.steps
    start, end, stop = steps[0].before, steps[-1].before, steps[-1].move
    if points := end.player.card_points - start.player.card_points:
        yield say("aim-points", points=points)
    if end.emperor != start.emperor:
        yield say("aim-emperor")
    if stop.verb == "end" and claimable(end, end.current):
        yield say("aim-hold")
    if stop.verb != "end":
        yield say(f"aim-{stop.verb}", deck=stop.piece, last="yes" if is_closing(end) else "no")
    nearer = [card for card in closer(start, end) if card in end.player.hand]
    if nearer and not is_closing(end):
        yield say("aim-closer", **card_facts(nearer[0], lang))
    if hindered := hindrance(start, end):
        yield say("aim-hinder", name=hindered.name)
    if sum(end.player.eaten) > sum(start.player.eaten) and not (
        points or nearer or is_closing(end)
    ):
        yield say("aim-sections")


def forgone(choice: Choice) -> str | None:
    """The dearest card that the best plan claims before any draw, and the other does not."""
    best, other = (Counter(line.last.player.claimed) for line in (choice.best, choice.line))
    claims = (step.move.piece for step in choice.best.steps if step.move.verb == "claim")
    cards = (card for card in claims if best[card] > other[card])
    return max(cards, key=lambda card: CARDS[card].points, default=None)


def difference(choice: Choice, lang: str) -> tuple[str, dict[str, str | int]]:
    """The main thing that the best plan does better: its kind, and the facts to word it with."""
    line, best = choice.line, choice.best
    start, ours, theirs = best.intended[0].before, line.last, best.last
    decks, best_decks = _decks(line), _decks(best)
    if ours.emperor != theirs.emperor:
        return "waits" if theirs.emperor is None else "finishes", {}
    if card := forgone(choice):
        return "claims", card_facts(card, lang)
    as_soon = line.steps[-1].move.verb == "card" and len(line.steps) <= len(best.steps)
    if as_soon and (deck := next(iter(best_decks - decks), None)):
        return "deck", {"deck": deck, "why": why_deck(start, deck, lang, list(decks))}
    if is_closing(theirs) and best.steps[-1].move.verb != "end":
        return "gambles", {"sure": "no" if line.value.chance or not choice.cost else "yes"}
    if best_decks.total() > decks.total():
        return "draws", {}
    outlook = Outlook(start)
    own = outlook.worth(theirs) - outlook.worth(ours)
    hindered = hindrance(ours, theirs)
    if hindered and outlook.offer(ours) - outlook.offer(theirs) > own:
        return hindered.how, {"name": hindered.name}
    if cards := [card for card in closer(ours, theirs) if card in theirs.player.hand]:
        return "closer", card_facts(cards[0], lang)
    if sum(theirs.player.eaten) > sum(ours.player.eaten):
        return "sections", {}
    if theirs.actions.count("plot") > ours.actions.count("plot"):
        return "plots", {}
    if best.steps[-1].move.verb != "end" and len(best.steps) < len(line.steps):
        return "order", {}
    return "later", {}


def _decks(line: Line) -> Counter[Deck]:
    drawn = [step.move.piece for step in line.intended if step.move.verb == "card"]
    return +Counter({deck: drawn.count(deck) for deck in DECKS})


def verdict(choice: Choice, lang: str) -> str:
    """How a plan compares with the best, and why."""
    say, grade = catalogue(lang).say, choice.grade
    if grade in ("best", "equal"):
        return say(f"plan-{grade}")
    kind, facts = difference(choice, lang)
    return f"{gap(choice, lang)} {say(f'better-{kind}', **facts)}".strip()


def gap(choice: Choice, lang: str) -> str:
    """In chance, or in points where the chance hardly moves."""
    chance, best = (percent(line.value.chance) for line in (choice.line, choice.best))
    if best - chance > 1 or (best > chance and choice.points < 0.5):
        return catalogue(lang).say("plan-behind", chance=chance, best=best)
    return catalogue(lang).say("plan-behind-points", points=max(1, round(choice.points)))
