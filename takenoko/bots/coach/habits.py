"""What a player does again and again, and pays for. docs/figures.md has the price of each."""

from collections.abc import Callable, Collection, Sequence

from msgspec import Struct

from ...explain.catalogue import catalogue
from ...rules import engine
from ...rules.cards import claimable
from ...rules.components import DECK_OF
from ...rules.ending import cards_to_end
from ...rules.engine import Step
from ...rules.moves import Move
from ...rules.state import State
from ...rules.turn import actions_left
from ...rules.weather import VERB_OF

OFTEN = 3  # fewer times than this is no habit

Facts = dict[str, int]


class Habit(Struct, frozen=True):
    name: str
    title: str
    text: str  # what happened, in this game's numbers, and what to do instead
    exercise: str  # the id of the course's exercise against it


class _Play(Struct, frozen=True):
    """One seat's moves, and how the game stands after everyone's."""

    seat: int
    steps: Sequence[Step]
    last: State
    advised: Sequence[Step]

    def made(self, *verbs: str) -> list[Step]:
        return [step for step in self.steps if step.move.verb in verbs]

    def mostly(self, faults: Sequence[Step], chances: Sequence[Step], share: float) -> Facts | None:
        """What the tip would have done is told among the numbers, but makes no habit."""
        own = sum(step not in self.advised for step in faults)
        return _mostly(len(faults), len(chances), share) if own >= OFTEN else None


def _mostly(count: int, chances: int, share: float) -> Facts | None:
    often = count >= max(OFTEN, share * chances)
    return {"count": count, "all": chances} if often else None


def _never_draws(play: _Play) -> Facts | None:
    turns = len(play.made("end"))
    return {"count": turns} if turns >= 2 * OFTEN and not play.made("card") else None


def _thin_hand(play: _Play) -> Facts | None:
    """A turn that left the hand all but empty, with no card drawn."""
    ends = [step.before for step in play.made("end") if step.before.emperor is None]
    thin = [s for s in ends if len(s.player.hand) <= 1 and "card" not in s.actions and any(s.decks)]
    return _mostly(len(thin), len(ends), 1 / 3) if play.made("card") else None


def _idle_walks(play: _Play) -> Facts | None:
    walks = play.made("panda", "gardener")
    idle = [step for step in walks if step.after.garden.heights == step.before.garden.heights]
    return play.mostly(idle, walks, 1 / 6)


def _wasted_weather(play: _Play) -> Facts | None:
    """Rain, storm or clouds that could have been used, and the sun's third action."""
    offers = [step for step in play.made("skip", *VERB_OF.values()) if _usable(step.before)]
    suns = [step.before for step in play.made("end") if step.before.weather == "sun"]
    wasted = sum(step.move.verb == "skip" for step in offers) + sum(map(actions_left, suns))
    return _mostly(wasted, len(offers) + len(suns), 1 / 3)


def _usable(state: State) -> bool:
    return not engine.why_closed(state, VERB_OF[state.weather])


def _idle_channels(play: _Play) -> Facts | None:
    taken = len(play.made("channel"))
    watering = [s for s in play.made("lay") if any(e.kind == "watered" for e in s.events)]
    return _mostly(taken - len(watering), taken, 2 / 3)


def _dry_plots(play: _Play) -> Facts | None:
    placed = play.made("place")
    dry = [step for step in placed if step.move.cells[0] not in play.last.garden.land.water]
    return play.mostly(dry, placed, 1 / 2)


def _late_claims(play: _Play) -> Facts | None:
    """Holding back the card that would end the game can be right, so that is judged apart."""
    ends = (step.before for step in play.made("end"))
    early = (
        s for s in ends if s.emperor is not None or len(s.player.claimed) + 1 < cards_to_end(s)
    )
    count = sum(bool(claimable(state, play.seat)) for state in early)
    return {"count": count} if count >= OFTEN else None


def _slow_cards(play: _Play) -> Facts | None:
    """Other decks were chosen while there were panda cards, and their cards stayed in the hand."""
    drawn = [step for step in play.made("card") if step.before.deck("panda")]
    left = [card for card in play.last.players[play.seat].hand if DECK_OF[card] != "panda"]
    facts = play.mostly([step for step in drawn if step.move.piece != "panda"], drawn, 3 / 4)
    return facts | {"left": len(left)} if facts and len(left) >= OFTEN else None


def _late_finish(play: _Play) -> Facts | None:
    """Turns that were ended with the emperor and the lead one claim away."""

    def wins_the_lead(state: State, card: str) -> bool:
        after = engine.step(state, Move("claim", card)).after
        return after.emperor == play.seat and after.scores[play.seat] > sorted(after.scores)[-2]

    ends = [step.before for step in play.made("end") if step.before.emperor is None]
    waits = [s for s in ends if any(wins_the_lead(s, card) for card in claimable(s, play.seat))]
    return {"count": len(waits), "round": waits[0].round} if len(waits) > 1 else None


# The dearest first, each with its exercise.
_HABITS: dict[str, tuple[Callable[[_Play], Facts | None], str]] = {
    "never-draws": (_never_draws, "empty-handed"),
    "slow-cards": (_slow_cards, "draw-then-walk"),
    "wasted-weather": (_wasted_weather, "free-lunch"),
    "idle-walks": (_idle_walks, "every-step-counts"),
    "idle-channels": (_idle_channels, "channel-with-a-plan"),
    "thin-hand": (_thin_hand, "empty-handed"),
    "late-claims": (_late_claims, "claim-then-draw"),
    "late-finish": (_late_finish, "finish-in-front"),
    "dry-plots": (_dry_plots, "water-for-free"),
}


def habits(
    history: Sequence[Step], seat: int, lang: str, advised: Collection[int] = ()
) -> tuple[Habit, ...]:
    """The habits that a seat's moves show, the dearest first. `advised` has moves' numbers."""
    if not history:
        return ()
    say = catalogue(lang).say
    own = [step for step in history if step.before.current == seat]
    play = _Play(seat, own, history[-1].after, [history[number] for number in advised])
    return tuple(
        Habit(name, say(f"habit-{name}"), say(f"habit-{name}.text", **facts), exercise)
        for name, (find, exercise) in _HABITS.items()
        if (facts := find(play))
    )
