"""Planning the rest of a turn. The rules module plays every move that is tried."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import cached_property
from itertools import groupby
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from ..rules import engine
from ..rules.components import (
    CARDS,
    COLOURS,
    DECK_OF,
    DIE,
    HAND_LIMIT,
    PLOTS,
    Colour,
    PlotCard,
    Sections,
)
from ..rules.dealing import unseen_plots
from ..rules.engine import Step
from ..rules.garden import Garden
from ..rules.goals import met_cards
from ..rules.moves import Move
from ..rules.plots import sites
from ..rules.state import Player, State
from ..rules.turn import ACTIONS_DUE, actions_left
from .effort import may_help, within_reach
from .forecast import POINT, Value, expected
from .outlook import JUDGE, Outlook, is_closing, room
from .unseen import best_odds, card_odds, draw_odds, imagine_card, imagine_plot

WIDTH = 2  # of each kind of move, this many of the most promising are followed up
VARIETY = 1  # and for the first action this many more, which do something else
FUSS = 1e-4 * POINT  # of two equal plans, the shorter is better
FORESIGHT = 0.18  # in points, for each action that can still be chosen after seeing a draw
PLANTING = 0.11  # and what a plot does for cards not yet drawn, for each card left to the end
DRAWS = ("draw", "card")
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


def gist(step: Step) -> tuple[object, ...]:
    """What a move does, wherever it does it."""
    done = {(e.kind, e.facts["colour"]) for e in step.events if e.kind in ("ate", "grew")}
    return step.move.verb, step.move.piece.partition("/")[0], *sorted(done)


class Planner:
    """Searches the turn of a concealed state. Its work is bounded by WIDTH, never by the clock."""

    def __init__(self, state: State) -> None:
        self.root, self.outlook = state, Outlook(state)
        self._lines: dict[State, list[Line]] = {}
        self._shortlists: dict[tuple[str, Garden, Player], list[Move]] = {}
        self._walks: dict[object, dict[tuple[tuple[int, ...], Sections], Move]] = {}
        self._useless: set[tuple[Move, tuple[str, ...]]] = set()

    def best(self, state: State) -> Line:
        return max(self.lines(state), key=lambda line: line.rank)

    def lines(self, state: State) -> list[Line]:
        """The best line after each promising move."""
        if (lines := self._lines.get(state)) is None:
            lines = self._lines[state] = [self.after(step) for step in self.promising(state)]
        return lines

    def pondering(self, state: State) -> Iterator[None]:
        """Find `lines`, with a pause after each first action that is tried."""
        if state in self._lines:
            return
        lines = []
        for step in self.promising(state):
            if step.move.verb != "end" and step.after.actions == state.actions:
                for later in _rolls(state) if step.move.verb == "roll" else [step.after]:
                    yield from self.pondering(later)
            lines.append(self.after(step))
            yield
        self._lines[state] = lines

    def at(self, state: State) -> "Planner":
        """The same valuation with a fresh choice, for a player who has got here in some way."""
        planner = copy(self)
        planner.root, planner._lines = state, {}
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
        root = self.root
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
        # Only a pattern is met by a plot alone, and of a card just drawn no more is asked.
        actions = 1 if self._has_drawn(draw.before) else actions_left(draw.before)
        cards = [CARDS[c] for c in spent.player.hand if within_reach(c, spent, actions)]
        wanted = {colour for c in cards if isinstance(c, PlotCard) for _, colour in c.pattern}
        colours = COLOURS if cards and actions > 1 else sorted(wanted)
        values = dict.fromkeys(unseen_plots(spent), rest.value)
        for plot, placed in self._placements(spent, colours).items():
            if _prospects(placed):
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

    def promising(self, state: State) -> Iterator[Step]:
        if is_closing(state) and self._has_drawn(state) and not _prospects(state):
            # One way that a draw can fall. Only another card can add to it, so no more is played.
            yield Step(state, Move("end"), state, ())
            if not engine.why_closed(state, "card") and not self._late_to_draw(state, "card"):
                yield from (engine.step(state, m) for m in engine.VERBS["card"].options(state))
            return
        moves = engine.legal_moves(state)
        claims = [engine.step(state, move) for move in moves if move.verb == "claim"]
        # Only the claim that ends the game can be worth holding back.
        if any(claim.after.emperor == state.emperor for claim in claims):
            yield from claims
            return
        if state.phase in ("roll", "choose"):  # all else can wait until the weather is known
            yield from (engine.step(state, m) for m in moves if m.verb in ("roll", "weather"))
            return
        kinds = {verb: [*group] for verb, group in groupby(moves, key=lambda move: move.verb)}
        for verb in ("lay", "chip"):
            for step in self._useful(state, kinds.pop(verb, ())):
                # Looking ahead, a free move that pays is simply made, or they would multiply.
                if state == self.root or (is_closing(state) and not self._has_drawn(state)):
                    yield step
                elif is_closing(state) or self._balance(step.after) > self._balance(state):
                    yield step
                    return
        yield from (claim for claim in claims if not self._can_wait(claim))
        steps: list[Step] = []
        for verb, group in kinds.items():
            if verb == "skip":  # it is listed after the weather's uses
                if all(self._balance(use.after) <= self._balance(state) for use in steps):
                    yield engine.step(state, *group)
            elif verb != "claim" and not (verb in DRAWS and self._late_to_draw(state, verb)):
                steps = [engine.step(state, move) for move in self._shortlist(state, group)]
                yield from steps
        if not steps:
            yield from (engine.step(state, move) for move in moves if move.verb in DRAWS)

    def _can_wait(self, claim: Step) -> bool:
        """Whether nothing is lost by leaving the card that ends the game to the end of the turn."""
        state = claim.before
        lasts = DECK_OF[claim.move.piece] != "gardener" and len(state.player.hand) < HAND_LIMIT
        return lasts and actions_left(state) > 0 and state != self.root

    def _late_to_draw(self, state: State, verb: str) -> bool:
        """Cards are best drawn first and plots next, unless a claim has made room for a card."""
        done = set(state.actions[len(self.root.actions) :]) - {"card"}
        if verb == "draw":
            return bool(done - {"plot"})
        return bool(done) and len(state.player.hand) >= len(self.root.player.hand)

    def _balance(self, state: State) -> float:
        return self.outlook.worth(state) - self.outlook.offer(state)

    def _has_drawn(self, state: State) -> bool:
        return not {"card", "plot"}.isdisjoint(state.actions[len(self.root.actions) :])

    def _shortlist(self, state: State, moves: list[Move]) -> list[Move]:
        rolling = self.root.phase == "roll"  # every weather is tried, so each gets less care
        if moves[0].verb == "take":  # of chips that do the same for the hand, any one will do
            worths = {self.outlook.worth(engine.step(state, m).after): m for m in reversed(moves)}
            return (
                [worths[max(worths)]] if rolling and not is_closing(state) else [*worths.values()]
            )
        if not moves[0].cells:
            return moves
        width = WIDTH if rolling or len(state.actions) > len(self.root.actions) else None
        if rolling and state.phase == "weather" and not is_closing(state):
            width = 1
        if is_closing(state):
            left, walks = actions_left(state), moves[0].verb in ("panda", "gardener")
            if walks and left == 1 and (scoring := self._scoring(state, moves)):
                return scoring
            if self._has_drawn(state):  # this is one of many ways that the draw can fall
                if walks and left == 1:
                    return moves[:1]
                width = 1
            elif walks and state == self.root and left == ACTIONS_DUE:
                return moves
        key = moves[0].verb, state.garden, state.player
        if key not in self._shortlists:
            steps = [engine.step(state, move) for move in moves]
            steps.sort(key=lambda step: -self._balance(step.after))
            kinds = {gist(step): step.move for step in reversed(steps)}.values()
            others = [step.move for step in steps[WIDTH:] if step.move in kinds]
            self._shortlists[key] = [step.move for step in steps[:WIDTH]] + others[:VARIETY]
        return self._shortlists[key][:width]

    def _scoring(self, state: State, walks: list[Move]) -> list[Move]:
        """The walks that meet a card. What they do is the same whichever card was drawn."""
        key = walks[0].verb, state.garden, state.player.eaten
        if key not in self._walks:
            ends = ((engine.step(state, move).after, move) for move in walks)
            self._walks[key] = {(end.garden.heights, end.player.eaten): m for end, m in ends}
        hand, land = state.player.hand, state.garden.land
        return [move for end, move in self._walks[key].items() if met_cards(hand, land, *end)]

    def _useful(self, state: State, moves: Iterable[Move]) -> list[Step]:
        """The best free move, if it gains anything. One that did not is not tried again."""
        worth, hand, aiming = self.outlook.worth, state.player.hand, state
        if is_closing(state):  # only the cards that there is time for
            if not (hand := _prospects(state)):
                return []
            worth, aiming = JUDGE.worth, state.with_player(hand=hand)
        moves = [m for m in moves if (m, hand) not in self._useless and may_help(aiming, m)]
        now = worth(aiming) if moves else 0.0
        gains = [(worth(engine.step(aiming, move).after) - now, move) for move in moves]
        self._useless.update((move, hand) for gain, move in gains if gain <= 0)
        gains.sort(key=lambda pair: -pair[0])
        return [engine.step(state, move) for gain, move in gains[:1] if gain > 0]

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


def _prospects(state: State) -> tuple[str, ...]:
    """The cards in hand that the rest of the turn may be enough for."""
    actions = actions_left(state)
    return tuple([card for card in state.player.hand if within_reach(card, state, actions)])


def _grouped(odds: Mapping[str, float], state: State) -> dict[str, float]:
    """The odds of a last turn's draw, where one card stands for all that cannot be met in time."""
    near = {card: p for card, p in odds.items() if within_reach(card, state, actions_left(state))}
    far = [card for card in odds if card not in near]
    return near | dict.fromkeys(far[:1], sum([odds[card] for card in far]))


def planned_move(state: State, rng: Random) -> Move:
    """The first move of the best line; chance decides between equals."""
    planner = Planner(state)
    first, *others = steps = list(planner.promising(state))
    if not others:
        return first.move
    return max(steps, key=lambda step: planner.after(step).rank + rng.random() * FUSS / 2).move
