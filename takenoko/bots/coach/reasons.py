"""One step of a plan in words: what to do, what comes of it, and which card that serves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from ...explain.catalogue import catalogue
from ...explain.labels import player_names
from ...explain.moves import move_order
from ...explain.sentences import Narrator, card_title, plot_title
from ...rules import engine
from ...rules.cards import claimable
from ...rules.components import CARDS, DECK_OF, DECKS, PLOTS, Deck
from ...rules.dealing import unseen_plots
from ...rules.engine import Step
from ...rules.goals import is_met
from ...rules.hexes import Cell, branches, edge
from ...rules.plots import sites
from ...rules.shortfall import card_status
from ...rules.state import State
from ..effort import card_effort
from ..outlook import Outlook, is_closing, replies
from ..search import UNKNOWNS
from ..unseen import card_odds, draw_odds, imagine_plot

NOTICEABLE = 0.4  # of an action: less progress than this is no reason to give
HINDERS = 0.3  # in points, for what an opponent loses


class Hindrance(NamedTuple):
    how: Literal["larder", "stalks"]
    name: str


class _Prospect(NamedTuple):
    """What to expect of a card from one deck."""

    met: float  # the chance that its goal is met already
    points: float
    actions: float


def reason(plan: Sequence[Step], lang: str) -> str:
    """The text for the first step of what is left of a plan."""
    step = plan[0]
    order = move_order(step.before, step.move, lang)
    return " ".join((order, *_effects(step, lang), *_purpose(plan, lang))).strip()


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
            for event in step.events:
                if event.kind == "emperor":
                    yield from (narrator.sentence(event), _why_finish(plan[-1].before, lang))
        case "end":
            held = claimable(before, before.current)
            yield (
                say("coach-why-hold", **card_facts(held[0], lang)) if held else say("coach-why-end")
            )
        case "card":
            yield _why_card(before, step.move.piece, lang)
            yield why_deck(before, step.move.piece, lang)
        case "draw":
            yield _why_draw(before, lang)
        case _:
            said = list(_why_move(plan, lang))
            yield from said
            # It is a reason only if the rest of the plan does not undo it.
            hindered = hindrance(before, step.after)
            if hindered and hindered == hindrance(before, plan[-1].before):
                yield say(f"coach-{hindered.how}", name=hindered.name)
            elif not said and step.move.verb != "weather":
                yield say("coach-idle-last" if is_closing(before) else "coach-idle")


def _why_move(plan: Sequence[Step], lang: str) -> Iterator[str]:
    """Only the last step for a card names it, since a tip loses its steps as they are followed."""
    step, say = plan[0], catalogue(lang).say
    before, after = step.before, step.after
    how, cards = _served(plan)
    later = {card for n in range(1, len(plan)) for card in _named(plan[n:])} if cards else set()
    means, last = _means(plan, lang), is_closing(plan[-1].before)
    if last and plan[-1].move.verb == "end":  # coming closer is no use now
        cards = [card for card in cards if card not in plan[-1].before.player.hand]
    yield from means
    if own := [card for card in cards if card not in later]:
        yield say(f"coach-{how}", **card_facts(own[0], lang))
        if how == "closer":
            lack = card_status(own[0], after.garden, after.player.eaten)
            yield Narrator(after, lang=lang).sentence(lack)
    elif means or (last and not cards):
        return
    elif cards:
        yield say(f"coach-{how}-unnamed", count=len(cards))
    elif after.player.eaten != before.player.eaten:
        yield say("coach-spare-section")
    elif step.move.verb in ("channel", "take"):
        yield say("coach-keep")


def hindrance(before: State, after: State) -> Hindrance | None:
    """How a change in the garden makes things harder for an opponent, going by what can be seen."""
    outlook = Outlook(before)
    for seat in outlook.rivals:
        if is_closing(after) and not replies(after, seat):
            continue
        was, now, name = (
            outlook.rival(before, seat),
            outlook.rival(after, seat),
            player_names(before)[seat],
        )
        if was.larder - now.larder >= HINDERS:
            return Hindrance("larder", name)
        if was.ripe - now.ripe >= HINDERS:
            return Hindrance("stalks", name)
    return None


def _why_finish(state: State, lang: str) -> str:
    scores, seats = state.scores, range(len(state.players))
    lead = scores.pop(state.current) - max(scores)
    where = "ahead" if lead > 0 else "behind" if lead else "level"
    count = sum(replies(state, seat) for seat in seats if seat != state.current)
    return catalogue(lang).say("coach-why-finish", where=where, points=abs(lead), count=count)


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
    if nearer := closer(before, after):
        return "closer", [next((card for card in nearer if card in claims), nearer[0])]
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
    return list(lost) or closer(state, end)


def _gains(before: State, after: State) -> dict[str, float]:
    """For each card that a change helps, how much: its points for each action that is left."""
    gains = {}
    for card in before.player.hand:
        was, now = card_effort(card, before), card_effort(card, after)
        if was - now >= NOTICEABLE:
            gains[card] = CARDS[card].points * (1 / (1 + now) - 1 / (1 + was))
    return gains


def closer(before: State, after: State) -> list[str]:
    gains = _gains(before, after)
    return sorted(gains, key=lambda card: -gains[card])


@lru_cache(maxsize=8)
def _prospect(state: State, deck: Deck) -> _Prospect:
    odds = draw_odds(state, deck, card_odds(state)[deck]).items()
    return _Prospect(
        sum(p for card, p in odds if is_met(card, state.garden, state.player.eaten)),
        sum(p * CARDS[card].points for card, p in odds),
        sum(p * card_effort(card, state) for card, p in odds),
    )


def _why_card(state: State, deck: Deck, lang: str) -> str:
    met, points, _ = _prospect(state, deck)
    facts = {"count": len(state.player.hand), "points": round(points), "percent": round(100 * met)}
    key = "coach-why-last-card" if is_closing(state) else "coach-why-card"
    return catalogue(lang).say(key, deck=deck, **facts)


def why_deck(state: State, deck: Deck, lang: str, others: Sequence[Deck] = DECKS) -> str:
    """What speaks for a deck against the quickest of the others, if anything does."""
    say, own = catalogue(lang).say, _prospect(state, deck)
    rivals = {each: _prospect(state, each) for each in others if each != deck and state.deck(each)}
    if not rivals:
        return say("deck-only") if others == DECKS else ""
    name = min(rivals, key=lambda each: rivals[each].actions)
    other, likeliest = rivals[name], max(rivals, key=lambda each: rivals[each].met)
    if round(100 * own.met) > (percent := round(100 * rivals[likeliest].met)):
        return say("deck-met", deck=likeliest, percent=percent, own=round(100 * own.met))
    if round(own.actions) < round(other.actions):
        return say("deck-quick", deck=name, own=round(own.actions), other=round(other.actions))
    if round(own.points) > round(other.points):
        return say("deck-rich", deck=name, other=round(other.points))
    if own.actions < other.actions:
        return say("deck-quicker", deck=name)
    held = [DECK_OF[card] for card in state.player.hand if not is_closing(state)]
    return say("deck-crowded", deck=name) if held.count(name) > held.count(deck) else ""


def _why_draw(state: State, lang: str) -> str:
    say = catalogue(lang).say
    if not (hope := _hope(state)):
        return say("coach-idle-last" if is_closing(state) else "coach-why-draw")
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
