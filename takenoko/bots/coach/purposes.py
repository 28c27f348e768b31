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
    if not is_closing(end):
        for card in [card for card in closer(start, end) if card in end.player.hand][:1]:
            yield say("aim-closer", **card_facts(card, lang))
    if hindered := hindrance(start, end):
        yield say("aim-hinder", name=hindered.name)
    if sum(end.player.eaten) > sum(start.player.eaten) and not (points or is_closing(end)):
        yield say("aim-sections")


def forgone(choice: Choice) -> str | None:
    """The dearest card that the best plan claims before any draw, and the other does not."""
    best, other = (Counter(line.last.player.claimed) for line in (choice.best, choice.line))
    claims = (step.move.piece for step in choice.best.steps if step.move.verb == "claim")
    cards = (card for card in claims if best[card] > other[card])
    return max(cards, key=lambda card: CARDS[card].points, default=None)


def difference(choice: Choice, lang: str) -> str:
    """The main thing that the best plan does better."""
    say, (line, best) = catalogue(lang).say, (choice.line, choice.best)
    start, ours, theirs = best.intended[0].before, line.last, best.last
    decks, best_decks = _decks(line), _decks(best)
    if ours.emperor != theirs.emperor:
        return say("better-waits" if theirs.emperor is None else "better-finishes")
    if card := forgone(choice):
        return say("better-claims", **card_facts(card, lang))
    if decks and (others := best_decks - decks):
        deck = next(iter(others))
        chosen = say("better-deck", deck=deck)
        return f"{chosen} {why_deck(start, deck, lang, list(decks))}".strip()
    if is_closing(theirs) and best.steps[-1].move.verb != "end":
        return say("better-gambles", sure="no" if line.value.chance or not choice.cost else "yes")
    if best_decks - decks:
        return say("better-draws")
    outlook = Outlook(start)
    own = outlook.worth(theirs) - outlook.worth(ours)
    hindered = hindrance(ours, theirs)
    if hindered and outlook.offer(ours) - outlook.offer(theirs) > own:
        return say(f"better-{hindered.how}", name=hindered.name)
    if cards := [card for card in closer(ours, theirs) if card in theirs.player.hand]:
        return say("better-closer", **card_facts(cards[0], lang))
    if sum(theirs.player.eaten) > sum(ours.player.eaten):
        return say("better-sections")
    if theirs.actions.count("plot") > ours.actions.count("plot"):
        return say("better-plots")
    if best.steps[-1].move.verb != "end" and len(best.steps) < len(line.steps):
        return say("better-order")
    return say("better-later")


def _decks(line: Line) -> Counter[Deck]:
    drawn = [step.move.piece for step in line.intended if step.move.verb == "card"]
    return +Counter({deck: drawn.count(deck) for deck in DECKS})


def verdict(choice: Choice, lang: str) -> str:
    """How a plan compares with the best, and why."""
    say, grade = catalogue(lang).say, choice.grade
    if grade in ("best", "equal"):
        return say(f"plan-{grade}")
    return f"{gap(choice, lang)} {difference(choice, lang)}"


def gap(choice: Choice, lang: str) -> str:
    """In chance, or in points where the chance hardly moves."""
    chance, best = (percent(line.value.chance) for line in (choice.line, choice.best))
    if best - chance > 1 or (best > chance and choice.points < 0.5):
        return catalogue(lang).say("plan-behind", chance=chance, best=best)
    return catalogue(lang).say("plan-behind-points", points=max(1, round(choice.points)))
