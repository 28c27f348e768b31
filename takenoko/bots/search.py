"""Planning the rest of a turn. The rules module plays every move that is tried."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import cached_property
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from ..rules import engine
from ..rules.components import (
    CARDS,
    COLOURS,
    DIE,
    PLOTS,
    Colour,
    PlotCard,
)
from ..rules.dealing import conceal, unseen_plots
from ..rules.engine import Step
from ..rules.goals import met_cards
from ..rules.moves import Move
from ..rules.plots import sites
from ..rules.state import State
from ..rules.turn import actions_left
from .effort import within_reach
from .forecast import POINT, Value, expected
from .outlook import Outlook, is_closing, room
from .scout import DRAWS, Scout, prospects
from .unseen import best_odds, card_odds, draw_odds, imagine_card, imagine_plot

FUSS = 1e-4 * POINT  # of two equal plans, the shorter is better
FORESIGHT = 0.18  # in points, for each action that can still be chosen after seeing a draw
PLANTING = 0.11  # and what a plot does for cards not yet drawn, for each card left to the end
UNKNOWNS = ("roll", *DRAWS)


class Line(Struct, frozen=True):
    """A way to play the rest of a turn, and what it is worth."""

    value: Value
    intended: tuple[Step, ...]  # it goes on after a draw as if that brought nothing

    @property
    def steps(self) -> tuple[Step, ...]:
        """The moves up to the end of the turn or the first unknown."""
        stops = (n for n, step in enumerate(self.intended, 1) if step.move.verb in UNKNOWNS)
        return self.intended[: next(stops, None)]

    @property
    def last(self) -> State:
        """How the turn ends, leaving out what its draws bring."""
        return self.intended[-1].before

    @property
    def rank(self) -> float:
        return self.value.rank - FUSS * len(self.intended)

    def behind(self, *steps: Step) -> "Line":
        return Line(self.value, (*steps, *self.intended))


class Planner:
    """Searches the turn of a concealed state. Its work is bounded by the scout, not the clock."""

    def __init__(self, state: State) -> None:
        self.outlook = Outlook(state)
        self.scout = Scout(state, self.outlook)
        self._lines: dict[State, list[Line]] = {}

    def best(self, state: State) -> Line:
        return max(self.lines(state), key=lambda line: line.rank)

    def lines(self, state: State) -> list[Line]:
        """The best line after each promising move."""
        if (lines := self._lines.get(state)) is None:
            lines = self._lines[state] = [self.after(step) for step in self.scout.promising(state)]
        return lines

    def pondering(self, state: State) -> Iterator[None]:
        """Find `lines`, with a pause after each first action that is tried."""
        if state in self._lines:
            return
        lines = []
        for step in self.scout.promising(state):
            if step.move.verb != "end" and step.after.actions == state.actions:
                for later in _rolls(state) if step.move.verb == "roll" else [step.after]:
                    yield from self.pondering(later)
            lines.append(self.after(step))
            yield
        self._lines[state] = lines

    def at(self, state: State) -> "Planner":
        """The same valuation with a fresh choice, for a player who has got here in some way."""
        planner = copy(self)
        planner.scout, planner._lines = copy(self.scout), {}
        planner.scout.root = state
        return planner

    def after(self, step: Step) -> Line:
        """The best line that begins with this step."""
        before = step.before
        match step.move.verb:
            case "end":
                return Line(self.outlook.value(before), (step,))
            case "roll":
                odds = ((1 / len(DIE), self.best(rolled).value) for rolled in _rolls(before))
                return Line(expected(odds), (step,))
            case "card" | "draw":
                rest = self.best(replace(before, actions=step.after.actions))
                worth = self._counted if self._counts(before) else self._estimated
                return Line(worth(step, rest), (step, *rest.intended))
        return self.best(step.after).behind(step)

    def _counts(self, state: State) -> bool:
        """Whether a draw is followed through: in a last turn, if the draws are made first.

        The emperor can be taken at many points of a turn, and only the nearest gets such care.
        """
        root = self.scout.root
        first = {"card", "plot"}.issuperset(state.actions[len(root.actions) :])
        return is_closing(state) and first and (is_closing(root) or root.phase == "act")

    def _estimated(self, draw: Step, rest: Line) -> Value:
        """A draw adds to the turn as it was going to be played anyway."""
        last, value = rest.last, self.outlook.value
        extra = rest.value.points - value(last).points  # what a second draw brings
        extra += FORESIGHT * (len(last.actions) - len(draw.after.actions))
        if draw.move.verb == "draw":
            return value(last, extra + self._new_plot)
        odds = self._odds(draw)
        met = met_cards(tuple(odds), last.garden.land, last.garden.heights, last.player.eaten)
        values = [(odds.pop(card), self._claiming(last, card, extra)) for card in met]
        if share := sum(odds.values()):
            worths = {card: self.outlook.holding(last, card) for card in odds}
            sample = next(iter(odds))  # it stands for them all, with the difference as extra
            extra += sum([odds[card] * worths[card] for card in odds]) / share - worths[sample]
            values.append((share, value(imagine_card(last, sample), extra)))
        return expected(values)

    def _claiming(self, last: State, card: str, extra: float) -> Value:
        held = imagine_card(last, card)
        claimed = engine.step(held, Move("claim", card)).after
        ways = (claimed,) if claimed.emperor == held.emperor else (claimed, held)
        return max((self.outlook.value(way, extra) for way in ways), key=lambda value: value.rank)

    def _odds(self, draw: Step) -> dict[str, float]:
        state, root = draw.before, self.outlook.root
        odds = self.outlook.odds if state.decks == root.decks else card_odds(state)
        return draw_odds(state, draw.move.piece, odds[draw.move.piece])

    def _counted(self, draw: Step, rest: Line) -> Value:
        """In a last turn each unseen piece that could matter is tried, with all that follows."""
        spent = replace(draw.before, actions=draw.after.actions)
        if draw.move.verb == "card":
            return expected(
                (p, self.best(imagine_card(spent, card)).value)
                for card, p in _grouped(self._odds(draw), spent).items()
            )
        spent = conceal(spent, spent.current)  # the plots that it put back can be drawn again
        # Only a pattern is met by a plot alone, and of a card just drawn no more is asked.
        actions = 1 if self.scout.has_drawn(draw.before) else actions_left(draw.before)
        cards = [CARDS[c] for c in spent.player.hand if within_reach(c, spent, actions)]
        wanted = {colour for c in cards if isinstance(c, PlotCard) for _, colour in c.pattern}
        colours = COLOURS if cards and actions > 1 else sorted(wanted)
        values = dict.fromkeys(unseen_plots(spent), rest.value)
        for plot, placed in self._placements(spent, colours).items():
            if prospects(placed):
                values[plot] = self.best(placed).value
        ranks = {plot: value.rank for plot, value in values.items()}
        odds = best_odds(ranks, unseen_plots(spent), len(draw.after.drawn))
        return expected((share, values[plot]) for plot, share in odds.items())

    def _placements(self, state: State, colours: Iterable[Colour] = COLOURS) -> dict[str, State]:
        """Each unseen plot at its best site, among those where a plain one does well."""
        worth, open_sites = self.outlook.worth, sites(state.garden.land.tiles)
        unseen, placed = unseen_plots(state), {}
        for colour in colours:
            plain = {site: imagine_plot(state, colour, site) for site in open_sites}
            best = sorted(plain, key=lambda site: worth(plain[site]))[-2:]
            for plot in unseen:
                if PLOTS[plot].colour == colour:
                    placed[plot] = max((imagine_plot(state, plot, at) for at in best), key=worth)
        return placed

    @cached_property
    def _new_plot(self) -> float:
        """What the plot action gains on average. It is costly, so the whole turn shares it."""
        state, worth = self.outlook.root, self.outlook.worth
        gains = {plot: worth(placed) for plot, placed in self._placements(state).items()}
        drawn = len(engine.step(state, Move("draw")).after.drawn)
        odds = best_odds(gains, unseen_plots(state), drawn)
        planting = PLANTING * room(state) * 5 / (5 + len(state.garden.heights))
        return sum(share * gains[plot] for plot, share in odds.items()) - worth(state) + planting


def _rolls(state: State) -> list[State]:
    return [engine.step(replace(state, dice=(face,)), Move("roll")).after for face in DIE]


def _grouped(odds: Mapping[str, float], state: State) -> dict[str, float]:
    """The odds of a last turn's draw, where one card stands for all that cannot be met in time."""
    near = {card: p for card, p in odds.items() if within_reach(card, state, actions_left(state))}
    far = [card for card in odds if card not in near]
    return near | dict.fromkeys(far[:1], sum([odds[card] for card in far]))


def planned_move(state: State, rng: Random) -> Move:
    """The first move of the best line; chance decides between equals."""
    planner = Planner(state)
    first, *others = steps = list(planner.scout.promising(state))
    if not others:
        return first.move
    return max(steps, key=lambda step: planner.after(step).rank + rng.random() * FUSS / 2).move
