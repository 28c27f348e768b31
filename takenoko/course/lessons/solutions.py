"""A puzzle's solution, as pages to leaf through."""

from ...explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ...explain.journal import lines, told_by
from ...explain.moves import move_phrase
from ...rules.engine import step
from ..stories.walkthroughs import Page
from .exercises import Puzzle
from .solver import solve


def solution(puzzle: Puzzle, lang: str = DEFAULT_LANGUAGE) -> list[Page]:
    say, state = catalogue(lang).say, puzzle.start
    seat = state.current
    found = [Page(state, seat, say("course-solution-start", count=puzzle.par))]
    for number, move in enumerate(solve(puzzle) or (), 1):
        text = say("course-solution-move", number=number, move=move_phrase(state, move, lang))
        played = step(state, move)
        state = played.after
        found.append(
            Page(state, seat, text, lines(told_by([played], seat), seat, (), lang), [played])
        )
    return found
