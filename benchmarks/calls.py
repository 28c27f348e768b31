"""The processor time of a call and its cell's output, on a small and a large input.

The games are fresh ones of `easy`: early with two players, and late with four.
"""

import os
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import takenoko
from takenoko import Bot, Game, Rules

RUNS = 5


def played(players, share):
    """A game at the first choice of action after this share of its moves, and the whole game."""
    whole, bot = Game(players, "original"), Bot("easy")
    while not whole.over:
        whole.play(bot.choose(whole.view()))
    game = whole.after()
    game.undo(round((1 - share) * len(whole.history)))
    while game.state.phase != "act" or game.state.actions:
        game.undo()
    return game, whole


def milliseconds(call, *arguments):
    start = process_time()
    value = call(*arguments)
    if hasattr(value, "_repr_mimebundle_"):
        value._repr_mimebundle_()
    return 1000 * (process_time() - start)


CALLS = {
    "analyse()": lambda game, _: game.analyse(),
    "analyse(move)": lambda game, _: game.analyse(game.legal_moves()[-1]),
    "review()": lambda _, whole: whole.review(0),
    "ask(question)": lambda *_: takenoko.ask("kan pandan gå igenom ett staket"),
    "ask(question, game=)": lambda game, _: takenoko.ask("vad fattas till mitt kort", game=game),
    "play(game)": lambda game, _: takenoko.play(game),
    "sandbox(game)": lambda game, _: takenoko.sandbox(game),
    "companion(rules=)": lambda *_: takenoko.companion(rules=Rules(cards_to_end=5)),
    "cards()": lambda *_: takenoko.cards(),
}


def main():
    sizes = [[played(*size) for _ in range(RUNS)] for size in ((2, 0.15), (4, 0.9))]
    print(f"{'ms, median (most)':24}{'small':>16}{'large':>16}")
    for name, call in CALLS.items():
        laps = [[milliseconds(call, *each) for each in games] for games in sizes]
        print(f"{name:24}", *(f"{median(each):8.0f} ({max(each):4.0f})" for each in laps))
    results = [takenoko.tournament(["easy"] * 2, games, progress=False) for games in (10, 200)]
    for table in "games", "cards", "moves":
        laps = [milliseconds(result.table, table) for result in results]
        print(f"{f'table({table!r})':24}", *(f"{lap:8.0f}{'':7}" for lap in laps))


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["TAKENOKO_HOME"]:
        main()
