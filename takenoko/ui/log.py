"""How a history falls into the entries of the log. An entry is a range of move numbers."""

from collections.abc import Iterator, Sequence

from ..explain.catalogue import catalogue
from ..game import Game
from ..rules.engine import Step


def by_move(last: int) -> Iterator[range]:
    """An entry for each move, newest first, back to the set-up."""
    return (range(number, number + 1) for number in range(last, -1, -1))


def by_turn(history: Sequence[Step], reader: int | None) -> Iterator[range]:
    """The same, except that someone else's finished turn is read as one story."""
    last = len(history)
    while last >= 0:
        first = last
        if last and reader != history[last - 1].before.current != history[last - 1].after.current:
            while first > 1 and history[first - 2].move.verb != "end":
                first -= 1
        yield range(first, last + 1)
        last = first - 1


def follows_computer(game: Game, numbers: range) -> bool:
    """Whether a computer's turn came just before this whole turn, and is still unread."""
    earlier = game.history[numbers[0] - 2 : numbers[0] - 1]
    return len(numbers) > 1 and any(step.before.current in game.computers for step in earlier)


def heading(history: Sequence[Step], numbers: range, lang: str) -> str:
    say = catalogue(lang).say
    if not numbers[0]:
        return say("ui-set-up")
    name = history[numbers[0] - 1].before.player.name
    if len(numbers) > 1:
        return say("ui-moves", first=numbers[0], last=numbers[-1], name=name)
    return say("ui-move", number=numbers[0], name=name)
