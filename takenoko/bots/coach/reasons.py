"""One step of a plan in words: what to do, what comes of it, and which card that serves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from ...explain.catalogue import catalogue
from ...explain.moves import move_order
from ...explain.sentences import Narrator, card_title, plot_title
from ...rules import engine
from ...rules.cards import claimable
from ...rules.components import CARDS, PLOTS, Deck
from ...rules.engine import Step
from ...rules.goals import is_met
from ...rules.hexes import Cell, branches, edge
from ...rules.plots import sites
from ...rules.shortfall import card_status
from ...rules.state import State
from ..effort import card_effort
from ..outlook import Outlook
from ..search import UNKNOWNS, imagine_plot
from ..unseen import card_odds, unseen_plots

NOTICEABLE = 0.4  # of an action: less progress than this is no reason to give


def reason(plan: Sequence[Step], lang: str) -> str:
    """The text for the first step of what is left of a plan."""
    step = plan[0]
    order = move_order(step.before, step.move, lang)
    return " ".join((order, *_effects(step, lang), *_purpose(plan, lang)))


def card_facts(card: str, lang: str) -> dict[str, str | int]:
    return {"card": card_title(card, lang), "points": CARDS[card].points}


def _effects(step: Step, lang: str) -> Iterator[str]:
    narrator = Narrator(step.after, actor=step.before.current, lang=lang)
    say = narrator.words.say
    if step.move.verb == "place":
        yield say("coach-placed", label=narrator.labels[step.move.cells[0]])
    for kind in ("watered", "grew"):
        if cells := _cells(step, kind):
            yield say(f"coach-{kind}", plots=narrator.places(cells), count=len(cells))
    for event in step.events:
        if event.kind == "ate":
            yield say("coach-ate", colour=event.facts["colour"])
        elif event.kind == "weather-gives":
            yield narrator.sentence(event)


def _cells(step: Step, kind: str) -> list[Cell]:
    return [event.cells[0] for event in step.events if event.kind == kind]


def _purpose(plan: Sequence[Step], lang: str) -> Iterator[str]:
    step, say = plan[0], catalogue(lang).say
    before = step.before
    match step.move.verb:
        case "roll" | "skip":
            yield say(f"coach-why-{step.move.verb}")
        case "claim":
            count = len(step.after.player.claimed)
            yield say("coach-why-claim", count=count, points=CARDS[step.move.piece].points)
            narrator = Narrator(step.after, actor=before.current, lang=lang)
            yield from (narrator.sentence(e) for e in step.events if e.kind == "emperor")
        case "end":
            held = claimable(before, before.current)
            yield (
                say("coach-why-hold", **card_facts(held[0], lang)) if held else say("coach-why-end")
            )
        case "card":
            yield _why_card(before, step.move.piece, lang)
        case "draw":
            yield _why_draw(before, lang)
        case _:
            yield from _why_move(plan, lang)


def _why_move(plan: Sequence[Step], lang: str) -> Iterator[str]:
    """Only the last step for a card names it, since a tip loses its steps as they are followed."""
    step, say = plan[0], catalogue(lang).say
    before, after = step.before, step.after
    how, cards = _served(plan)
    later = {card for n in range(1, len(plan)) for card in _named(plan[n:])} if cards else set()
    means = _means(plan, lang)
    yield from means
    if own := [card for card in cards if card not in later]:
        yield say(f"coach-{how}", **card_facts(own[0], lang))
        if how == "closer":
            lack = card_status(own[0], after.garden, after.player.eaten)
            yield Narrator(after, lang=lang).sentence(lack)
    elif means:
        return
    elif cards:
        yield say(f"coach-{how}-unnamed", count=len(cards))
    elif after.player.eaten != before.player.eaten:
        yield say("coach-spare-section")
    elif step.move.verb in ("channel", "take"):
        yield say("coach-keep")
    elif step.move.verb != "weather":
        offer = Outlook(before).offer
        yield say("coach-hinders" if offer(after.garden) < offer(before.garden) else "coach-idle")


def _means(plan: Sequence[Step], lang: str) -> list[str]:
    """What a channel is for, when it does nothing by itself."""
    step, say = plan[0], catalogue(lang).say
    lays = [later for later in plan if later.move.verb == "lay"]
    if step.move.verb == "channel" and len(lays) > step.before.player.channels:
        return [say("coach-to-lay")]
    if step.move.verb != "lay" or _cells(step, "watered"):
        return []
    for later in lays:
        if (cells := _cells(later, "watered")) and _needs(later, step):
            plots = Narrator(later.after, lang=lang).places(cells)
            return [say("coach-carries-to", plots=plots)]
    return [say("coach-carries")]


def _needs(later: Step, first: Step) -> bool:
    """Whether a later channel is joined to the first by those that are laid in between."""
    laid = later.after.garden.land.channels - first.before.garden.land.channels
    joined = {edge(*first.move.cells)}
    for _ in laid:
        joined |= {side for side in laid if joined.intersection(branches(side))}
    return edge(*later.move.cells) in joined


def _named(plan: Sequence[Step]) -> list[str]:
    """The cards that the first step's text is about."""
    step = plan[0]
    match step.move.verb:
        case "claim":
            return [step.move.piece]
        case "end":
            return list(claimable(step.before, step.before.current)[:1])
        case "draw":
            return [hope[1]] if (hope := _hope(step.before)) else []
        case "roll" | "skip" | "card":
            return []
    return _served(plan)[1]


def _served(plan: Sequence[Step]) -> tuple[str, list[str]]:
    """What the first step does for the cards in hand, and for which."""
    before, after = plan[0].before, plan[0].after
    claims = [later.move.piece for later in plan if later.move.verb == "claim"]
    was, now = claimable(before, before.current), claimable(after, before.current)
    if met := [card for card in now if card in claims and card not in was]:
        return "meets", met
    if closer := _closer(before, after):
        return "closer", [next((card for card in closer if card in claims), closer[0])]
    return "prepares", _enabled(plan)[:1]


def _enabled(plan: Sequence[Step]) -> list[str]:
    """The cards that the rest of a plan would do less for, had its first step had no effect."""
    first, *rest = (step for step in plan if step.move.verb not in (*UNKNOWNS, "end"))
    state = first.before
    if first.move.verb != "weather":
        state = replace(first.after, garden=state.garden, players=state.players)
    for step in rest:
        if not engine.refusal(state, step.move):
            state = engine.step(state, step.move).after
    end = plan[-1].before
    lost = Counter(end.player.claimed) - Counter(state.player.claimed)
    return list(lost) or _closer(state, end)


def _gains(before: State, after: State) -> dict[str, float]:
    """For each card that a change helps, how much: its points for each action that is left."""
    gains = {}
    for card in before.player.hand:
        was, now = card_effort(card, before), card_effort(card, after)
        if was - now >= NOTICEABLE:
            gains[card] = CARDS[card].points * (1 / (1 + now) - 1 / (1 + was))
    return gains


def _closer(before: State, after: State) -> list[str]:
    gains = _gains(before, after)
    return sorted(gains, key=lambda card: -gains[card])


def _why_card(state: State, deck: Deck, lang: str) -> str:
    garden, player = state.garden, state.player
    odds = card_odds(state)[deck]
    met = sum(p for card, p in odds.items() if is_met(card, garden, player.eaten))
    points = sum(p * CARDS[card].points for card, p in odds.items())
    facts = {"count": len(player.hand), "points": round(points), "percent": round(100 * met)}
    return catalogue(lang).say("coach-why-card", deck=deck, **facts)


def _why_draw(state: State, lang: str) -> str:
    say = catalogue(lang).say
    if not (hope := _hope(state)):
        return say("coach-why-draw")
    plot, card = hope
    return say("coach-why-draw-for", plot=plot_title(PLOTS[plot], lang), **card_facts(card, lang))


@lru_cache(maxsize=1)  # each earlier step of the plan asks too
def _hope(state: State) -> tuple[str, str] | None:
    """The unseen plot that would help a card most, and that card."""
    hopes = [
        (gain, copies, plot, card)
        for plot, copies in unseen_plots(state).items()
        for site in sites(state.garden.land.tiles)
        for card, gain in _gains(state, imagine_plot(state, plot, site)).items()
    ]
    return max(hopes)[2:] if hopes else None
