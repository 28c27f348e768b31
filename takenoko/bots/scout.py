"""Which moves a search follows up. A turn has far too many to try them all."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from ..rules import engine
from ..rules.components import DECK_OF, HAND_LIMIT, Sections
from ..rules.engine import Step
from ..rules.garden import Garden
from ..rules.goals import met_cards
from ..rules.moves import Move
from ..rules.state import Player, State
from ..rules.turn import ACTIONS_DUE, actions_left
from .effort import may_help, within_reach
from .outlook import JUDGE, Outlook, is_closing

WIDTH = 2  # of each kind of move, this many of the most promising are followed up
VARIETY = 1  # and for the first action this many more, which do something else
DRAWS = ("draw", "card")


def gist(step: Step) -> tuple[object, ...]:
    """What a move does, wherever it does it."""
    done = {(e.kind, e.facts["colour"]) for e in step.events if e.kind in ("ate", "grew")}
    return step.move.verb, step.move.piece.partition("/")[0], *sorted(done)


def prospects(state: State) -> tuple[str, ...]:
    """The cards in hand that the rest of the turn may be enough for."""
    actions = actions_left(state)
    return tuple([card for card in state.player.hand if within_reach(card, state, actions)])


class Scout:
    """The nearer a move is to the `root`, where the player stands, the more care it gets."""

    def __init__(self, root: State, outlook: Outlook) -> None:
        self.root, self.outlook = root, outlook
        self._shortlists: dict[tuple[str, Garden, Player], list[Move]] = {}
        self._walks: dict[object, dict[tuple[tuple[int, ...], Sections], Move]] = {}
        self._useless: set[tuple[Move, tuple[str, ...]]] = set()

    def promising(self, state: State) -> Iterator[Step]:
        if is_closing(state) and self.has_drawn(state) and not prospects(state):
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
                if state == self.root or (is_closing(state) and not self.has_drawn(state)):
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

    def has_drawn(self, state: State) -> bool:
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
            if self.has_drawn(state):  # this is one of many ways that the draw can fall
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
            if not (hand := prospects(state)):
                return []
            worth, aiming = JUDGE.worth, state.with_player(hand=hand)
        moves = [m for m in moves if (m, hand) not in self._useless and may_help(aiming, m)]
        now = worth(aiming) if moves else 0.0
        gains = [(worth(engine.step(aiming, move).after) - now, move) for move in moves]
        self._useless.update((move, hand) for gain, move in gains if gain <= 0)
        gains.sort(key=lambda pair: -pair[0])
        return [engine.step(state, move) for gain, move in gains[:1] if gain > 0]
