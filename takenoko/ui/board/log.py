"""A game for its watcher: what has just happened, and the history before that."""

from collections.abc import Sequence

from markupsafe import Markup

from ...explain.headline import new_rule, unseen, without_filler
from ...explain.journal import Journal, Line
from ...explain.moves import turn_told
from ...rules.engine import Step
from ..parts.viewpoint import Viewpoint
from . import panels
from .cursor import Cursor

LENGTH = 20  # moves in the history; earlier ones are a step back away


class Log:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor, self._game = cursor, cursor.game
        self._journals: dict[int | None, Journal] = {}

    def lines(self, view: Viewpoint, numbers: Sequence[int]) -> list[Line]:
        """The explanations of moves, which are counted from 1. Number 0 is the set-up."""
        if view.watcher not in self._journals:
            self._journals[view.watcher] = Journal(self._game.start, view.watcher)
        journal, history = self._journals[view.watcher], self._game.history
        return [line for number in numbers for line in journal.lines(history, number, view.lang)]

    def newest(self, view: Viewpoint) -> list[Line]:
        return self.lines(view, [self._cursor.number])

    def _others_turns(self, view: Viewpoint) -> list[range]:
        """The latest turn if it is someone else's, and the computers' turns just before it."""
        history, last, turns = self._game.history, self._cursor.number, list[range]()
        while last and len(turns) < len(view.names) - 1 and not self._cursor.past:
            seat = history[last - 1].before.current
            if seat == view.watcher or (turns and seat not in self._game.computers):
                break
            first = last
            while first > 1 and history[first - 2].move.verb != "end":
                first -= 1
            turns.insert(0, range(first, last + 1))
            last = first - 1
        return turns

    def _steps(self, numbers: range) -> Sequence[Step]:
        return self._game.history[numbers[0] - 1 : numbers[-1]]

    def others_turn(self, view: Viewpoint) -> Sequence[Step]:
        """The moves so far of the latest turn, unless that is the watcher's."""
        return next(map(self._steps, reversed(self._others_turns(view))), ())

    def news(self, view: Viewpoint) -> Markup:
        """The newest move in a sentence or two. Someone else's finished turn is one sentence."""
        turns, lines = self._others_turns(view), self.newest(view)
        if not turns or self._cursor.newest[0].move.verb != "end":
            said = list(dict.fromkeys((*lines[:1], *unseen(lines))))
            return panels.news((), said, lines, new_rule(lines), view.lang)
        told = [turn_told(self._steps(t), view.lang, numbered=t is turns[-1]) for t in turns]
        lines = self.lines(view, range(turns[0][0], turns[-1][-1] + 1))
        said = [line for line in unseen(lines) if line.kind not in ("weather-gives", "got-card")]
        return panels.news(told, said, without_filler(lines), None, view.lang)

    def history(self, view: Viewpoint) -> Markup:
        """Newest first."""
        last = self._cursor.number
        numbers = range(last, max(last - LENGTH, -1), -1)
        return Markup().join(
            panels.entry(self._heading(view, n), without_filler(self.lines(view, [n])), view.lang)
            for n in numbers
        )

    def _heading(self, view: Viewpoint, number: int) -> str:
        if not number:
            return view.say("ui-set-up")
        name = view.names[self._game.history[number - 1].before.current]
        return view.say("ui-move", number=number, name=name)
