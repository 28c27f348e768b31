"""Looking back at a game. Each move is judged from the view that the player had then."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from ...explain.catalogue import catalogue, complaint, speaking
from ...explain.labels import player_names
from ...explain.moves import move_done, move_order
from ...formats.arguments import argument, checked
from ...game import Game
from ...rules import engine
from ...rules.components import CARDS
from ...rules.dealing import conceal
from ...rules.engine import Step
from ...rules.moves import Move
from ...rules.rulebook import Rule
from ..search import Plan, Planner
from ..views import check_game
from .advice import Advice, explained
from .habits import Habit, habits
from .reasons import card_facts

MOST_MISSED = 3
WORTH_TELLING = 1.5  # points; a smaller loss is within the error of the estimates
MOST_MOVES = 300  # bounds the work: of a game that dragged on, only the beginning is judged

# The events in which a rule kept a move from doing what it otherwise does.
SETBACKS = frozenset(
    {
        "dry",
        "dry-corner",
        "too-dry",
        "too-tall",
        "pond-barren",
        "fertilizer-capped",
        "nothing-to-eat",
        "enclosed",
        "clouds-empty",
        "action-lapsed",
        "emperor-taken",
    }
)


class Missed(Struct, frozen=True):
    number: int  # how many moves had been played at the point to retry from
    round: int
    why: str  # all of it in a paragraph
    advice: Advice
    loss: float  # on the planner's scale, which is roughly points
    played: Move
    did: str  # that move, in words
    verdict: str  # what it missed; the advice's reasons can follow it


class Review(Struct, frozen=True):
    rules: dict[Rule, int]  # the number of moves that each rule got in the way of, most first
    missed: tuple[Missed, ...]  # the worst first
    habits: tuple[Habit, ...]  # the dearest first


class _Choice(Struct, frozen=True):
    """A move that was played, as the best plan that begins with it, against the best of all."""

    number: int
    played: Plan
    best: Plan

    @property
    def card(self) -> str | None:
        """The dearest card that the best plan claims before any draw, and the other does not."""
        best, played = (Counter(plan.last.player.claimed) for plan in (self.best, self.played))
        claims = (step.move.piece for step in self.best.steps if step.move.verb == "claim")
        forgone = (card for card in claims if best[card] > played[card])
        return self.unclaimed or max(forgone, key=lambda card: CARDS[card].points, default=None)

    @property
    def unclaimed(self) -> str | None:
        """A card that was left in hand though it should have been claimed."""
        played, best = self.played.steps[0].move, self.best.steps[0].move
        return best.piece if (played.verb, best.verb) == ("end", "claim") else None

    @property
    def loss(self) -> float:
        # The plans assume that a met card is claimed later, which one who overlooks it may not.
        overlooked = CARDS[self.unclaimed].points if self.unclaimed else 0
        return max(self.best.value - self.played.value, overlooked)


@checked
def review(
    game: Game,
    seat: int | str,
    lang: str | None = None,
    progress: Callable[[float], object] | None = None,
) -> Review:
    """A seat's habits, the rules it ran into and its worst turns. A name will do for the seat."""
    check_game(game)
    lang = lang or game.lang
    with speaking(lang):
        seat = _seat_of(seat, player_names(game.start))
        if progress and not callable(progress):
            raise complaint("bad-progress")
    own = [(n, step) for n, step in enumerate(game.history) if step.before.current == seat]
    rules = Counter(rule for _, step in own for rule in _setbacks(step))
    judged = [(n, step) for n, step in own if step.move.verb != "roll"][:MOST_MOVES]
    choices = []
    for done, (number, step) in enumerate(judged):
        if progress:
            progress(done / len(judged))
        choices.append(_judge(number, step))
    if progress:
        progress(1.0)
    missed = tuple(_told(choice, lang) for choice in _worst(choices))
    return Review(dict(rules.most_common()), missed, habits(game.history, seat, lang))


def _seat_of(player: int | str, names: Sequence[str]) -> int:
    for seat, name in enumerate(names):
        if isinstance(player, str) and player.casefold() == name.casefold():
            return seat
    number: int = argument("seat", player, Annotated[int, Meta(ge=0, le=len(names) - 1)])
    return number


def _setbacks(step: Step) -> list[Rule]:
    return list(dict.fromkeys(event.rule for event in step.events if event.kind in SETBACKS))


def _judge(number: int, step: Step) -> _Choice:
    known = conceal(step.before, step.before.current)
    planner = Planner(known, any_order=True)
    best = planner.best(known)
    return _Choice(number, planner.after(engine.step(known, step.move)), best)


def _worst(choices: Sequence[_Choice]) -> list[_Choice]:
    """The greatest losses: one for a turn, and one for a card however long it was overlooked."""
    worst: list[_Choice] = []
    # Leaving a met card in hand is the plainest way to miss it, so that is told first.
    for choice in sorted(choices, key=lambda choice: (not choice.unclaimed, -choice.loss)):
        told = any(
            other.best.last.round == choice.best.last.round
            or (choice.card and choice.card == other.card)
            for other in worst
        )
        if choice.loss >= WORTH_TELLING and not told:
            worst.append(choice)
    return sorted(worst[:MOST_MISSED], key=lambda choice: -choice.loss)


def _told(choice: _Choice, lang: str) -> Missed:
    say, step = catalogue(lang).say, choice.played.steps[0]
    advice = explained(choice.best.steps, lang)
    did = move_done(step.before, step.move, lang)
    if choice.unclaimed:
        facts, better = card_facts(choice.unclaimed, lang), []
        did, verdict = say("coach-missed-claim", **facts), say("coach-missed-worth", **facts)
    elif card := choice.card:
        verdict = say("coach-missed-card", **card_facts(card, lang))
        better = [move_order(s.before, s.move, lang) for s in advice.steps if s.move.verb != "end"]
    else:
        verdict, better = say("coach-missed-plan"), [*(advice.reasons[:-1] or advice.reasons)]
    why, round_ = " ".join((did, verdict, *better)), step.before.round
    return Missed(choice.number, round_, why, advice, choice.loss, step.move, did, verdict)
