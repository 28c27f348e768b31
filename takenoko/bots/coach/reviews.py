"""Looking back at a game. Each move is judged from the view that the player had then."""

from collections import Counter
from collections.abc import Callable, Generator, Mapping, Sequence
from itertools import repeat
from typing import Annotated, Any

from msgspec import Meta, Struct

from ...draw.charts import Figure
from ...explain.catalogue import catalogue, complaint, speaking
from ...explain.labels import player_names
from ...explain.moves import move_done, move_order
from ...formats.arguments import argument, checked
from ...game import Game
from ...results.bundles import bundle
from ...results.result import Result, Shown
from ...rules import engine
from ...rules.dealing import conceal
from ...rules.engine import Step
from ...rules.moves import Move
from ...rules.rulebook import Rule
from ..search import Planner
from ..views import check_game
from .advice import Advice, explained
from .charts import chance_chart
from .choices import Choice, Work, finished, measured, ways_after
from .fortunes import Fortunes, Point, Turning
from .habits import Habit, habits
from .purposes import forgone, verdict
from .reasons import card_facts

MOST_MISSED = 3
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
    loss: float  # in chance, where a point counts a little too
    played: Move
    did: str  # that move, in words
    verdict: str  # what it missed; the advice's reasons can follow it
    chance: float  # after that move
    best_chance: float  # and with the advice


class Review(Shown, Struct, frozen=True):
    """Only `missed` names a card that may still be in a hand."""

    rules: dict[Rule, int]  # the number of moves that each rule got in the way of, most first
    missed: tuple[Missed, ...]  # the worst first
    habits: tuple[Habit, ...]  # the dearest first
    summary: str  # why the game went as it did
    account: str  # the three sums below, in words
    choices: float  # what they did to the chance, in all
    luck: float  # and the seat's own rolls and draws
    others: float  # and the opponents' turns
    curve: tuple[Point, ...]
    turning: tuple[Turning, ...]  # in the order of play
    chart: Figure
    lang: str

    def figure(self) -> Any:
        """The chance through the game as a `plotly.graph_objects.Figure`."""
        from plotly.graph_objects import Figure  # slow to import

        return Figure(self.chart)

    def result(self) -> Result:
        say = catalogue(self.lang).say
        turns = tuple(say("turning-listed", round=t.round, text=t.text) for t in self.turning)
        said = self.summary, self.account
        return Result(sentences=said if self.curve else said[:1], plan=turns, lang=self.lang)

    def _ipython_display_(self) -> None:
        from IPython.display import display

        chart = self.chart | {"config": {"displayModeBar": False}}
        curve = {"application/vnd.plotly.v1+json": chart}
        display(curve, bundle(self.result()), raw=True)  # type: ignore[no-untyped-call]


@checked
def review(
    game: Game,
    seat: int | str,
    lang: str | None = None,
    progress: Callable[[float], object] | None = None,
) -> Review:
    """Where a seat's game was won and lost, and its habits. A name will do for the seat."""
    check_game(game)
    if progress and not callable(progress):
        with speaking(lang or game.lang):
            raise complaint("bad-progress")
    return finished(reviewing(game, seat, lang), progress)


def reviewing(game: Game, seat: int | str, lang: str | None = None) -> Work[Review]:
    """`review`, a short piece at a time."""
    lang, history = lang or game.lang, tuple(game.history)
    with speaking(lang):
        seat = _seat_of(seat, player_names(game.start))
    own = [(n, step) for n, step in enumerate(history) if step.before.current == seat]
    judged, choices = own[:MOST_MOVES], {}
    for done, (number, step) in enumerate(judged):
        known = engine.step(conceal(step.before, seat), step.move)
        choices[number] = yield from measured(_judging(known), repeat(done / len(judged)))
    missed = []
    for number in _worst(choices):
        yield 1.0
        missed.append(_told(number, choices[number], lang))
    rules = Counter(rule for _, step in own for rule in _setbacks(step))
    fortunes = Fortunes(history, seat, choices, [each.number for each in missed], lang)
    turning = fortunes.turnings()
    yield 1.0
    return Review(
        rules=dict(rules.most_common()),
        missed=tuple(missed),
        habits=habits(history, seat, lang, [n for n in choices if choices[n].grade == "best"]),
        summary=fortunes.summary(),
        account=fortunes.account(),
        choices=fortunes.total("choice"),
        luck=fortunes.total("luck"),
        others=fortunes.total("others"),
        curve=tuple(fortunes.curve),
        turning=turning,
        chart=chance_chart(history, fortunes.curve, turning, lang),
        lang=lang,
    )


def _seat_of(player: int | str, names: Sequence[str]) -> int:
    for seat, name in enumerate(names):
        if isinstance(player, str) and player.casefold() == name.casefold():
            return seat
    number: int = argument("seat", player, Annotated[int, Meta(ge=0, le=len(names) - 1)])
    return number


def _setbacks(step: Step) -> list[Rule]:
    return list(dict.fromkeys(event.rule for event in step.events if event.kind in SETBACKS))


def _judging(step: Step) -> Generator[None, None, Choice]:
    planner = Planner(step.before)
    yield from planner.pondering(step.before)
    best = planner.best(step.before)
    if best.intended[0].move == step.move:
        return Choice(best, best)
    line = max((yield from ways_after(planner, [step])), key=lambda line: line.rank)
    return Choice(line, max(line, best, key=lambda line: line.rank))


def _unclaimed(choice: Choice) -> str | None:
    """A card that was left in hand though it should have been claimed."""
    played, best = choice.line.steps[0].move, choice.best.steps[0].move
    return best.piece if (played.verb, best.verb) == ("end", "claim") else None


def _loss(choice: Choice) -> float:
    return choice.best.value.rank - choice.line.value.rank


def _worst(choices: Mapping[int, Choice]) -> list[int]:
    """The greatest losses: one for a turn, and one for a card however long it was overlooked."""
    # The plans assume that a met card is claimed later, which one who overlooks it may not.
    # That is the plainest way to miss a card, so it is told first.
    misses = [n for n, choice in choices.items() if _unclaimed(choice) or choice.grade == "miss"]
    worst, told = [], set[object]()
    for number in sorted(misses, key=lambda n: (not _unclaimed(choices[n]), -_loss(choices[n]))):
        choice = choices[number]
        about = {choice.best.last.round, _unclaimed(choice) or forgone(choice)} - {None}
        if told.isdisjoint(about):
            worst.append(number)
            told |= about
    return sorted(worst[:MOST_MISSED], key=lambda number: -_loss(choices[number]))


def _told(number: int, choice: Choice, lang: str) -> Missed:
    say, step = catalogue(lang).say, choice.line.steps[0]
    advice = explained(Choice(choice.best, choice.best), lang)
    if card := _unclaimed(choice):
        facts, better = card_facts(card, lang), []
        did, lost = say("coach-missed-claim", **facts), say("coach-missed-worth", **facts)
    else:
        did = move_done(step.before, step.move, lang)
        lost = say("coach-missed-plan", verdict=verdict(choice, lang))
        better = [move_order(s.before, s.move, lang) for s in advice.steps if s.move.verb != "end"]
    return Missed(
        number=number,
        round=step.before.round,
        why=" ".join((did, lost, *better)),
        advice=advice,
        loss=_loss(choice),
        played=step.move,
        did=did,
        verdict=lost,
        chance=choice.line.value.chance,
        best_chance=choice.best.value.chance,
    )
