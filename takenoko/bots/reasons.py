"""One step of a plan in words: what to do, what comes of it, and which card that serves."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ..explain.catalogue import catalogue
from ..explain.labels import labels
from ..explain.sentences import Narrator, card_title, plot_title
from ..rules import engine
from ..rules.cards import claimable
from ..rules.components import CARDS, PLOTS, Deck
from ..rules.engine import Step
from ..rules.goals import is_met
from ..rules.plots import sites
from ..rules.shortfall import progress
from ..rules.state import State
from .effort import card_effort
from .outlook import Outlook
from .search import UNKNOWNS, imagine_plot
from .unseen import card_odds, unseen_plots

Facts = dict[str, str | int]

NOTICEABLE = 0.4  # of an action: less progress than this is no reason to give


def reason(plan: Sequence[Step], lang: str) -> str:
    """The text for the first step of what is left of a plan."""
    return " ".join((order(plan[0], lang), *_effects(plan[0], lang), *_purpose(plan, lang)))


def order(step: Step, lang: str) -> str:
    return catalogue(lang).say(f"coach-do-{step.move.verb}", **move_facts(step, lang))


def move_facts(step: Step, lang: str) -> Facts:
    """The arguments that the messages about a move may use."""
    move, shown = step.move, labels(step.before)
    facts: Facts = dict.fromkeys(("weather", "chip", "deck"), move.piece)
    if move.verb == "claim":
        return card_facts(move.piece, lang)
    if move.verb == "place":
        plot = plot_title(PLOTS[move.piece], lang)
        return {"plot": plot, "site": shown[move.cells[0]], "chip": move.chip or "none"}
    if move.verb == "skip":
        return {"weather": str(step.before.weather)}
    if move.verb == "lay":
        return {"plots": Narrator(step.before, lang=lang).places(move.cells)}
    if move.cells:
        return facts | {"at": Narrator(step.before, lang=lang).place(move.cells[0])}
    return facts


def card_facts(card: str, lang: str) -> Facts:
    return {"card": card_title(card, lang), "points": CARDS[card].points}


def _effects(step: Step, lang: str) -> Iterator[str]:
    narrator = Narrator(step.after, actor=step.before.current, lang=lang)
    say = narrator.words.say
    if step.move.verb == "place":
        yield say("coach-placed", at=narrator.place(step.move.cells[0]))
    for kind in ("watered", "grew"):
        if cells := [event.cells[0] for event in step.events if event.kind == kind]:
            yield say(f"coach-{kind}", plots=narrator.places(cells), count=len(cells))
    for event in step.events:
        if event.kind == "ate":
            yield say("coach-ate", colour=event.facts["colour"])
        elif event.kind in ("weather-gives", "emperor"):
            yield narrator.sentence(event)


def _purpose(plan: Sequence[Step], lang: str) -> Iterator[str]:
    step, say = plan[0], catalogue(lang).say
    before = step.before
    match step.move.verb:
        case "roll" | "skip":
            yield say(f"coach-why-{step.move.verb}")
        case "claim":
            yield say("coach-why-claim", count=len(step.after.player.claimed))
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
            yield from _cards_served(plan, lang)


def _cards_served(plan: Sequence[Step], lang: str) -> Iterator[str]:
    step, say = plan[0], catalogue(lang).say
    before, after = step.before, step.after
    claims = [later.move.piece for later in plan if later.move.verb == "claim"]
    was, now = claimable(before, before.current), claimable(after, before.current)
    if met := [card for card in now if card in claims and card not in was]:
        yield from (say("coach-meets", **card_facts(card, lang)) for card in met)
    elif closer := _closer(before, after):
        card = next((card for card in closer if card in claims), closer[0])
        yield say("coach-closer", **card_facts(card, lang))
        if card not in claims:
            lack = progress(card, after.garden, after.player.eaten)
            yield Narrator(after, lang=lang).sentence(lack)
    elif enabled := _enabled(plan):
        yield say("coach-prepares", **card_facts(enabled[0], lang))
    elif after.player.eaten != before.player.eaten:
        yield say("coach-spare-section")
    elif step.move.verb in ("channel", "take"):
        yield say("coach-keep")
    elif step.move.verb != "weather":
        offer = Outlook(before).offer
        yield say("coach-hinders" if offer(after.garden) < offer(before.garden) else "coach-idle")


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
    return catalogue(lang).say("coach-why-card", **facts)


def _why_draw(state: State, lang: str) -> str:
    """Name the unseen plot that would help a card most."""
    say = catalogue(lang).say
    hopes = [
        (gain, copies, plot, card)
        for plot, copies in unseen_plots(state).items()
        for site in sites(state.garden.land.tiles)
        for card, gain in _gains(state, imagine_plot(state, plot, site)).items()
    ]
    if not hopes:
        return say("coach-why-draw")
    *_, plot, card = max(hopes)
    return say("coach-why-draw-for", plot=plot_title(PLOTS[plot], lang), **card_facts(card, lang))
