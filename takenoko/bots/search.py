"""Planning the rest of a turn. The rules module plays every move that is tried."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import groupby
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from ..rules import engine
from ..rules.components import COLOURS, PLOTS
from ..rules.engine import Step
from ..rules.garden import Garden
from ..rules.hexes import Cell
from ..rules.moves import Move
from ..rules.plots import sites
from ..rules.state import Player, State
from .effort import may_help
from .outlook import Outlook
from .unseen import expected_best, unseen_plots

WIDTH = 3  # of each kind of move, this many of the most promising are followed up
FUSS = 1e-4  # of two equal plans, the shorter is better
DRAWS = ("draw", "card")
UNKNOWNS = ("roll", *DRAWS)


class Plan(Struct, frozen=True):
    """The moves up to the end of the turn or the first unknown, and what they are worth."""

    value: float
    steps: tuple[Step, ...]
    last: State  # how the turn ends, leaving out what its draws bring


class Planner:
    """Searches the turn of a concealed state. Its work is bounded by WIDTH, never by the clock."""

    def __init__(self, state: State, *, any_order: bool = False) -> None:
        """`any_order` also tries draws last, as it must to be fair to a person's moves."""
        self.root, self.outlook, self.any_order = state, Outlook(state), any_order
        self._plans: dict[State, Plan] = {}
        self._shortlists: dict[tuple[str, Garden, Player], list[Move]] = {}
        self._useless: set[Move] = set()

    def best(self, state: State) -> Plan:
        if state not in self._plans:
            self._plans[state] = max(self.plans(state), key=lambda plan: plan.value)
        return self._plans[state]

    def plans(self, state: State) -> list[Plan]:
        """The best plan after each promising move."""
        return [self.after(step) for step in self._promising(state)]

    def after(self, step: Step) -> Plan:
        """The best plan that begins with this step."""
        before, after = step.before, step.after
        match step.move.verb:
            case "roll" | "end":
                return Plan(self.outlook.final(before), (step,), before)
            case "card":
                rest = self.best(replace(before, actions=after.actions))
                gain = self.outlook.new_card(rest.last, step.move.piece)
            case "draw":
                rest = self.best(replace(before, actions=after.actions))
                late = rest.last.emperor is not None  # there is little time left to use a plot
                gain = self._new_plot / 4 if late else self._new_plot
            case _:
                rest = self.best(after)
                return Plan(rest.value - FUSS, (step, *rest.steps), rest.last)
        gain += self.outlook.foresight * (len(rest.last.actions) - len(after.actions))
        return Plan(rest.value + gain, (step,), rest.last)

    def _promising(self, state: State) -> Iterator[Step]:
        moves = engine.legal_moves(state)
        if state.phase == "roll":  # every free move can wait until the weather is known
            moves = [Move("roll")]
        claims = [engine.step(state, move) for move in moves if move.verb == "claim"]
        yield from claims
        # Only the claim that ends the game can be worth holding back.
        if any(claim.after.emperor == state.emperor for claim in claims):
            return
        found = False
        for verb, group in groupby(moves, key=lambda move: move.verb):
            if verb in ("lay", "chip"):
                yield from self._useful(state, group)
            elif verb != "claim" and not (verb in DRAWS and self._late_to_draw(state)):
                found = True
                yield from (engine.step(state, move) for move in self._shortlist(state, [*group]))
        if not found:
            yield from (engine.step(state, move) for move in moves if move.verb in DRAWS)

    def _late_to_draw(self, state: State) -> bool:
        """A draw is best made before the other actions, unless a claim made room for it."""
        done = state.actions[len(self.root.actions) :]
        acted = any(action not in ("plot", "card") for action in done)
        return acted and state.player.hand == self.root.player.hand and not self.any_order

    def _shortlist(self, state: State, moves: list[Move]) -> list[Move]:
        if not moves[0].cells:
            return moves
        key = moves[0].verb, state.garden, state.player
        if key not in self._shortlists:
            moves.sort(key=lambda move: -self.outlook.balance(engine.step(state, move).after))
            self._shortlists[key] = moves
        first = len(state.actions) == len(self.root.actions)
        return self._shortlists[key][: WIDTH if first else WIDTH - 1]

    def _useful(self, state: State, moves: Iterable[Move]) -> list[Step]:
        """The best free move, if it gains anything. One that did not is not tried again."""
        worth = self.outlook.worth
        moves = (move for move in moves if move not in self._useless and may_help(state, move))
        steps = [engine.step(state, move) for move in moves]
        self._useless.update(step.move for step in steps if worth(step.after) <= worth(state))
        useful = [step for step in steps if step.move not in self._useless]
        return sorted(useful, key=lambda step: -worth(step.after))[:1]

    @cached_property
    def _new_plot(self) -> float:
        """What the plot action gains on average. It is costly, so the whole turn shares it."""
        state, worth = self.root, self.outlook.worth

        def placed(plot: str, site: Cell) -> float:
            return worth(imagine_plot(state, plot, site))

        # An improved plot is tried only where a plain one of its colour does best.
        open_sites = sites(state.garden.land.tiles)
        ranked = {c: sorted(open_sites, key=partial(placed, c))[-2:] for c in COLOURS}
        unseen = unseen_plots(state)
        gains = {p: max(placed(p, site) for site in ranked[PLOTS[p].colour]) for p in unseen}
        drawn = len(engine.step(state, Move("draw")).after.drawn)
        return expected_best(gains, unseen, drawn) - worth(state) + self.outlook.new_plot(state)


def imagine_plot(state: State, plot: str, site: Cell) -> State:
    """The state if this plot were drawn and placed."""
    holding = replace(state, phase="place", drawn=(plot,))
    return engine.step(holding, Move("place", plot, (site,))).after


def best_plan(state: State) -> Plan:
    return Planner(state).best(state)


def planned_move(state: State, rng: Random) -> Move:
    """The first move of the best plan; chance decides between equals."""
    plans = Planner(state).plans(state)
    return max(plans, key=lambda plan: plan.value + rng.random() * FUSS / 2).steps[0].move
