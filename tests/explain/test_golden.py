"""Whole games as the first player reads them. Each tests/golden/*.json is a save, never rewritten.

After a change of wording, run `make transcripts` and read the diff of the *.txt files.
"""

from textwrap import indent

import pytest

from support import TESTS
from takenoko import Game
from takenoko.explain.journal import Journal

GOLDEN = TESTS / "golden"
GAMES = ["svenska-2", "original-2", "original-3"]


def transcript(name):
    game = Game.load(GOLDEN / f"{name}.json")
    journal, text = Journal(game.start, reader=0), []
    for number, move in enumerate(["set-up", *(step.move for step in game.history)]):
        text.append(f"{number}. {move}")
        text += (indent(str(line), "  ") for line in journal.lines(game.history, number))
    return "\n".join([*text, repr(game), ""])


@pytest.mark.parametrize("name", GAMES)
def test_transcript(name):
    expected = (GOLDEN / f"{name}.txt").read_text(encoding="utf-8")
    assert transcript(name).splitlines() == expected.splitlines()


if __name__ == "__main__":
    for game_name in GAMES:
        path = GOLDEN / f"{game_name}.txt"
        path.write_text(transcript(game_name), encoding="utf-8", newline="\n")
