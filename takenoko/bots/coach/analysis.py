"""The chance of winning and the best plans, or how good some given moves are."""

from collections.abc import Generator, Iterator, Sequence
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from ...explain.catalogue import catalogue, complaint, speaking
from ...explain.labels import player_names
from ...formats.arguments import checked
from ...formats.notation import read_move
from ...game import Game, IllegalMove, View
from ...results.cards import withheld
from ...results.illustration import illustrated
from ...results.result import Result, Shown, Tone
from ...rules import engine
from ...rules.ending import cards_to_end
from ...rules.engine import Step
from ...rules.moves import Move
from ...rules.state import State
from ..outlook import is_closing, outcome
from ..search import UNKNOWNS, Line, Planner
from ..views import as_view, language_for
from .advice import Advice, explained
from .choices import Choice, Grade, Work, different, finished, measured, ways, ways_after
from .purposes import percent


class Analysis(Shown, Struct, frozen=True):
    """If moves were given, `chance` and `plans` are those after beginning so."""

    chance: float | None  # None unless the seat is in turn or the game is over
    plans: tuple[Advice, ...]
    summary: str
    best: Advice | None  # however it begins
    grade: Grade | None  # of the moves that were given
    _state: State
    _lang: str

    def result(self) -> Result:
        lang = self._lang
        if self.chance is None:
            return withheld(self._state, lang)
        if not self.best:
            return illustrated(Result(sentences=(self.summary,), lang=lang), self._state)
        first, *others = self.plans
        more = [plan.result() for plan in others]
        if self.best is not first:
            more.insert(0, replace(self.best.result(), sentences=()))
        tone: Tone = "plain" if self.grade in ("worse", "miss") else "hint"
        return replace(first.result(), tone=tone, sentences=(self.summary,), more=tuple(more))


@checked
def analyse(view: View | Game, *moves: Move | str, lang: str | None = None) -> Analysis:
    """Up to three different plans that begin with `moves`, judged by what the seat may know.

    >>> hungry = {"hand": ["panda-pink"], "eaten": {"pink": 1}}
    >>> position = {"plots": {"1,0": "pink 1"}, "players": [hungry, {}], "actions": ["card"]}
    >>> [analyse(Game.from_position(position), move).grade for move in ("panda A", "channel")]
    ['best', 'miss']
    """
    return finished(analysing(view, *moves, lang=lang))


def analysing(given: View | Game, *moves: Move | str, lang: str | None = None) -> Work[Analysis]:
    """`analyse`, a short piece at a time."""
    lang, view = language_for(given, lang), as_view(given)
    state, secret = view.state, (given.view() if isinstance(given, Game) else given).secret
    if state.phase == "over":
        _begun(state, moves, lang)
        chance = outcome(state, view.seat).chance
        return Analysis(chance, (), catalogue(lang).say("game-over"), None, None, state, lang)
    if secret or view.seat != state.current:
        return Analysis(None, (), withheld(state, lang).text, None, None, state, lang)
    fractions = (done / (done + 10) for done in count(1))  # how much is left is not known
    return (yield from measured(_weighing(state, _begun(state, moves, lang), lang), fractions))


def _weighing(state: State, steps: Sequence[Step], lang: str) -> Generator[None, None, Analysis]:
    planner = Planner(state)
    yield from planner.pondering(state)
    lines = different((yield from ways_after(planner, steps)) if steps else ways(planner, state))
    best = max(lines[0], planner.best(state), key=lambda line: line.rank)
    plans = []
    for number, line in enumerate(lines, 1):
        plans.append(
            explained(Choice(line, best), lang, "own" if steps and number == 1 else number)
        )
        yield
    grade = Choice(lines[0], best).grade
    top = plans[0] if grade == "best" else explained(Choice(best, best), lang, "best")
    if steps:
        standing = plans[0].verdict if grade in ("worse", "miss") else next(_standing(lines, lang))
        said = [catalogue(lang).say(f"grade-{grade}"), standing]
    else:
        said = list(_standing(lines, lang))
    chance, summary = lines[0].value.chance, " ".join(said)
    return Analysis(chance, tuple(plans), summary, top, grade if steps else None, state, lang)


def _begun(state: State, moves: Sequence[Move | str], lang: str) -> list[Step]:
    steps: list[Step] = []
    with speaking(lang):
        for given in moves:
            if steps and steps[-1].move.verb in (*UNKNOWNS, "end"):
                raise complaint("plan-stops")
            move = read_move(str(given), state, own_hand=True)
            if refusal := engine.refusal(state, move):
                raise IllegalMove(state, refusal, lang)
            steps.append(engine.step(state, move))
            state = steps[-1].after
    return steps


def _standing(lines: Sequence[Line], lang: str) -> Iterator[str]:
    """The chance, whether the choice is close, and how near the end is."""
    words, best = catalogue(lang), lines[0]
    state = best.intended[0].before
    yield words.say("plan-chance", chance=percent(best.value.chance))
    if equal := sum(Choice(line, best).grade == "equal" for line in lines):
        yield words.say("plan-close", count=1 + equal)
    others = [seat for seat in range(len(state.players)) if seat != state.current]
    near = [s for s in others if len(state.players[s].claimed) + 1 == cards_to_end(state)]
    if is_closing(state):
        lead = state.scores[state.current] - max(state.scores[seat] for seat in others)
        where = "ahead" if lead > 0 else "behind" if lead else "level"
        yield words.say("plan-last-turn", where=where, points=abs(lead))
    elif near:
        names = player_names(state)
        yield words.say("plan-end-near", name=words.listing(names[seat] for seat in near))


@checked
def advise(view: View | Game, lang: str | None = None) -> Advice:
    """What `hard` would do, and why. It is empty unless the view's seat is in turn.

    >>> hungry = {"hand": ["panda-pink"], "eaten": {"pink": 1}}
    >>> position = {"plots": {"1,0": "pink 1"}, "players": [hungry, {}], "actions": ["card"]}
    >>> advise(Game.from_position(position).view()).moves
    [<panda 1,0>, <claim panda-pink>, <end>]
    """
    lang, view = language_for(view, lang), as_view(view)
    if not view.legal_moves():
        return Advice((), lang)
    best = Planner(view.state).best(view.state)
    return explained(Choice(best, best), lang)
