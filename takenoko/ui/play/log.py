"""The story of a game for its watcher, newest first. An entry is a range of move numbers."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from ...explain.journal import Journal, Line
from ...rules.engine import Step
from . import panels
from .cursor import Cursor
from .viewpoint import Viewpoint

LENGTH = 10  # lines; earlier ones are a step back away


class Log:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor, self._game = cursor, cursor.game
        self._journals: dict[int | None, Journal] = {}

    def lines(self, view: Viewpoint, numbers: Sequence[int]) -> list[Line]:
        if view.watcher not in self._journals:
            self._journals[view.watcher] = Journal(self._game.start, view.watcher)
        journal, history = self._journals[view.watcher], self._game.history
        return [line for number in numbers for line in journal.lines(history, number, view.lang)]

    def newest_move(self, view: Viewpoint) -> list[Line]:
        return self.lines(view, [self._cursor.number])

    def newest_entry(self, view: Viewpoint) -> list[Line]:
        return self.lines(view, next(self._entries(view)))

    def panel(self, view: Viewpoint) -> Markup:
        entries, room = [], LENGTH
        for numbers in self._entries(view):
            lines = self.lines(view, numbers)
            entries.append(panels.entry(self._heading(view, numbers), lines, view.lang))
            room -= len(lines)
            if room <= 0 and not self._follows_computer(numbers):
                break
        return Markup().join(entries)

    def _entries(self, view: Viewpoint) -> Iterator[range]:
        """One for each move back to the set-up, but someone else's finished turn is one story."""
        history, last = self._game.history, self._cursor.number
        while last >= 0:
            first = last
            if last and not self._cursor.past and _ends_anothers_turn(history[last - 1], view):
                while first > 1 and history[first - 2].move.verb != "end":
                    first -= 1
            yield range(first, last + 1)
            last = first - 1

    def _follows_computer(self, numbers: range) -> bool:
        """Whether a computer's turn came just before this whole turn, and is still unread."""
        earlier = self._game.history[numbers[0] - 2 : numbers[0] - 1]
        return len(numbers) > 1 and any(s.before.current in self._game.computers for s in earlier)

    def _heading(self, view: Viewpoint, numbers: range) -> str:
        if not numbers[0]:
            return view.say("ui-set-up")
        name = view.names[self._game.history[numbers[0] - 1].before.current]
        if len(numbers) > 1:
            return view.say("ui-moves", first=numbers[0], last=numbers[-1], name=name)
        return view.say("ui-move", number=numbers[0], name=name)


def _ends_anothers_turn(step: Step, view: Viewpoint) -> bool:
    return view.watcher != step.before.current != step.after.current
