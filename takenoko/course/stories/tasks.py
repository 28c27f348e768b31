"""A goal for the learner to reach by typing moves, and why an attempt falls short."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ...explain.catalogue import catalogue
from ...explain.journal import Told, lines
from ...formats.arguments import checked
from ...formats.notation import read_move, written
from ...game import Game
from ...results.result import Result, Shown
from ...rules.bamboo import water_report
from ...rules.cards import claimable, unmet
from ...rules.components import Sections
from ...rules.engine import VERBS, why_closed
from ...rules.moves import Move
from ...rules.rulebook import Event, Rule
from ...rules.state import State
from ..lessons.exercises import Goal, Puzzle, tile, turn_is_over
from ..lessons.solver import TooManyWays, solve


def typed(game: Game, moves: Iterable[str]) -> Iterator[str]:
    """The moves as a learner types them. One that is refused leaves the game as it was."""
    for notation in moves:
        yield written(game.state, read_move(notation, game.state), game.lang)
        if game.judge(notation).allowed:
            game = game.after(notation)


def lacking(goal: Goal, start: State, state: State) -> Iterator[Event]:
    """What `state` lacks of a goal that was set in `start`."""
    seat, garden = start.current, state.garden
    player = state.players[seat]

    def misses(**part: Any) -> bool:
        return not Goal(**part).reached(start, state)

    def laid(name: str) -> bool:
        return tile(name, start) in garden.land.plots

    for card in goal.claimed:
        if card in player.hand and misses(claimed=(card,)):
            waiting = Event("task-unclaimed", Rule.CLAIM_ANY_TIME, (), {"card": card})
            yield waiting if card in claimable(state, seat) else unmet(state, seat, card)
    for colour, count in goal.eaten.items():
        if misses(eaten={colour: count}):
            short = Sections(**{colour: count - getattr(player.eaten, colour)})
            yield Event("lacks-sections", Rule.PANDA_EATS, (), {"sections": short})
    if misses(points=goal.points):
        facts = {"points": state.scores[seat], "count": goal.points}
        yield Event("task-points", Rule.MOST_POINTS, (), facts)
    for name in goal.wet:
        if laid(name) and misses(wet=(name,)):
            yield water_report(garden.land, tile(name, start))
    for name, height in goal.heights.items():
        if laid(name) and misses(heights={name: height}):
            at = tile(name, start)
            heights = {"at": at, "height": garden.height(at), "count": height}
            yield Event("task-height", Rule.GROWTH, (at,), heights)
    for name, chip in goal.improved.items():
        if laid(name) and misses(improved={name: chip}):
            at = tile(name, start)
            yield Event("task-chip", Rule.CHIP_PLACEMENT, (at,), {"at": at, "chip": chip})
    if misses(turn_ended=goal.turn_ended):
        yield why_closed(state, "end") or Event("task-unended", Rule.END_TURN)


class Task(Shown, Struct, frozen=True):
    """A goal to reach within one turn. Every attempt starts from the same game."""

    game: Game
    goal: Goal
    text: str
    tries: tuple[str, ...] = ()  # the wrong moves that its cell starts with

    def result(self) -> Result:
        return replace(self.game.after().result(), heading=self.text)

    @checked
    def attempt(self, *moves: Move | str) -> Result:
        """Make the moves, and tell whether they reach the goal and, if not, why."""
        shown, say = self._tried(moves), catalogue(self.game.lang).say
        if shown.tone == "allowed":
            return shown
        if moves and moves == tuple(typed(self.game, self.tries)):  # nobody has failed yet
            invitation = say("task-untouched", count=len(moves))
            return replace(shown, tone="plain", heading=invitation, note=say("task-again"))
        heading = f"{say('task-unsolved')} {shown.heading}".strip()
        return replace(shown, tone="refused", heading=heading, note=say("task-again"))

    def _tried(self, moves: Iterable[Move | str]) -> Result:
        """What the moves did, with the verdict as its heading."""
        say, start, made = catalogue(self.game.lang).say, self.game.state, list[Move]()
        game = self.game.after()
        for move in moves:
            if turn_is_over(start, game.state):
                return replace(game.result(), heading=say("task-next-turn"))
            ruling = game.judge(move)
            if not ruling.allowed:
                refused = ruling.result()
                told = (*game.result().lines, *refused.lines)
                return replace(refused, lines=told, heading=f"{refused.heading}.")
            made.append(ruling.move)
            game = self.game.after(made)
        shown = replace(game.result(), note="")
        if self.goal.reached(start, game.state):
            return replace(shown, tone="allowed", heading=say("task-solved"))
        seat, events = start.current, lacking(self.goal, start, game.state)
        why = lines((Told(game.state, seat, event) for event in events), seat, (), game.lang)
        told = tuple(dict.fromkeys((*shown.lines, *why)))
        return replace(shown, lines=told, heading=self._outlook(game.state))

    def _outlook(self, state: State) -> str:
        """Whether more moves could still reach the goal."""
        say = catalogue(self.game.lang).say
        puzzle = Puzzle(position=self.game.position(), goal=self.goal, par=0, controls=tuple(VERBS))
        try:
            way = solve(puzzle, state)
        except TooManyWays:
            return ""
        return say("task-within-reach", count=len(way)) if way else say("task-out-of-reach")
