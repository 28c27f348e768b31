"""Tournaments: fair seats, honest intervals, workers, and clear messages."""

import os
import subprocess
import sys
from random import Random
from threading import Lock

import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from takenoko.bots import Bot, BotError
from takenoko.bots.tournament import tournament
from takenoko.bots.tournament.estimates import mean, ratio, share


class Fuskare:
    def choose(self, view):
        return "end" if view.state.round == 3 else view.legal_moves()[0]


@pytest.fixture(scope="module")
def result():
    return tournament(["medium", "easy", "easy"], games=3, rules="original", seed=1)


def test_each_bot_takes_each_seat_and_the_wins_add_up(result):
    for standing in result.standings:
        assert sorted(record.seat for record in standing.records) == [0, 1, 2]
    assert sum(standing.wins.value for standing in result.standings) == pytest.approx(1)
    for game in zip(*(standing.records for standing in result.standings), strict=True):
        assert any(record.turns_to_goal == record.turns for record in game)
        assert max(game, key=lambda record: record.win).points == max(r.points for r in game)


def test_the_result_reads_as_text_and_draws_its_intervals(result):
    title, *lines, _ = repr(result).splitlines()
    assert title == "3 spel, Reglerna i lådan"
    assert [line.split(":")[0] for line in lines] == ["medium", "easy 1", "easy 2"]
    (bars,) = result.figure().data
    for row, standing in enumerate(result.standings):
        wins, low, high = (100 * part for part in standing.wins)
        pace = "{:.2f} poäng per tur ({:.2f}\N{EN DASH}{:.2f})".format(*standing.points_per_turn)
        assert (
            f"{wins:.0f} % ({low:.0f}\N{EN DASH}{high:.0f}), {pace.replace('.', ',')}" in lines[row]
        )
        middle, below, above = bars.x[row], bars.error_x.arrayminus[row], bars.error_x.array[row]
        assert (middle, middle - below, middle + above) == pytest.approx((wins, low, high))


class Idler:
    """Never claims a card, and notes each hand that it is dealt."""

    def __init__(self):
        self.dealt = set()

    def choose(self, view):
        if view.state.round == 1 and view.state.phase == "roll":
            self.dealt.add(view.state.player.hand)
        return [move for move in view.legal_moves() if move.verb != "claim"][-1]


def test_a_shared_win_is_split_and_each_game_is_dealt_anew():
    bots = [Idler(), Idler()]
    assert [standing.wins.value for standing in tournament(bots, 4).standings] == [0.5, 0.5]
    assert len(bots[0].dealt) == 4


def test_the_seed_decides_the_games():
    first, again, other = (tournament(["easy", "random"], 2, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_progress_is_reported_after_each_game():
    fractions = []
    tournament(["easy", "random"], 2, progress=fractions.append)
    assert fractions == [0.5, 1]


def test_workers_give_the_same_result_for_a_class_that_cannot_be_imported():
    class Local(Bot):
        pass

    bots = [Local("easy", 1), "random"]
    assert tournament(bots, 3, workers=2) == tournament(bots, 3)


class Unreadable:
    def __reduce__(self):
        return int, ("lock",)


@pytest.mark.parametrize("part", [Lock(), Unreadable()])
def test_a_bot_that_cannot_be_copied_to_a_worker_is_a_clear_error(part):
    bot = Bot("easy")
    bot.part = part
    with pytest.raises(BotError, match=r"workers=1.*lock"):
        tournament([bot, "random"], 2, workers=2)


# With workers started as on Windows and macOS.
OWN_BOT = """
import takenoko.bots.tournament.workers as workers, takenoko; workers.START_METHOD = "spawn"
def first(moves):
    return moves[INDEX]
class MinBot:
    def choose(self, view):
        return first(view.legal_moves())
def run(workers):
    return takenoko.tournament([MinBot(), "easy"], 2, workers=workers, progress=False)
INDEX = 0
"""


def run_script(folder, ending):
    (script := folder / "script.py").write_text(OWN_BOT + ending)
    command = [sys.executable, "-X", "utf8", script]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)


def test_workers_play_a_scripts_own_bot(tmp_path):
    done = run_script(tmp_path, "if __name__ == '__main__': print(run(2) == run(1))")
    assert (done.stdout, done.stderr) == ("True\n", "")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_a_script_needs_no_main_guard_on_linux(tmp_path):
    done = run_script(tmp_path, "import importlib; importlib.reload(workers); print(run(2).games)")
    assert (done.stdout, done.stderr) == ("2\n", "")


def test_a_script_without_a_main_guard_is_told_to_add_one(tmp_path):
    done = run_script(tmp_path, "MinBot.ballast = bytes(1_000_000); run(2)")
    (message,) = (line for line in done.stderr.splitlines() if "BotError: " in line)
    assert 'if __name__ == "__main__":' in message


def test_workers_play_a_notebooks_bot_and_its_crash_shows_the_cells_lines():
    cells = [OWN_BOT, "run(2) == run(1)", "INDEX = 1", "run(1)", "run(2)"]
    notebook = new_notebook(cells=[*map(new_code_cell, cells)])
    NotebookClient(notebook, timeout=60, allow_errors=True).execute()
    (same,), _, (alone,), (shared,) = (cell.outputs for cell in notebook.cells[1:])
    assert same.data["text/plain"] == "True"
    message, *trace = shared.traceback
    assert message.startswith("Boten MinBot kraschade på raden ”return moves[INDEX]”.")
    assert "spel 1, spelrunda 1" in message
    assert trace == [
        "Traceback:",
        '  File "Cell In[1]", line 6, in choose',
        "    return first(view.legal_moves())",
        '  File "Cell In[1]", line 3, in first',
        "    return moves[INDEX]",
        "IndexError: list index out of range",
    ]
    assert alone.traceback == shared.traceback


def test_a_worker_that_dies_is_a_clear_error():
    class Quitter:
        def choose(self, view):
            os._exit(1)

    with pytest.raises(BotError, match="processer avbröts"):
        tournament([Quitter(), "easy"], 2, workers=2)


@pytest.mark.parametrize("workers", [1, 2])
def test_an_illegal_move_names_the_bot_and_the_rule_and_keeps_the_game(workers):
    with pytest.raises(BotError, match=r"Fuskare .*”Tärningen”.* spel 1, spelrunda 3") as caught:
        tournament([Fuskare(), "easy"], 2, workers=workers)
    assert caught.value.game.play("roll").move.verb == "roll"


@pytest.mark.parametrize(
    ("bots", "options", "message"),
    [
        (["easy"], {}, "lista med"),
        ("easy", {}, "lista med"),
        (["easy", "expert"], {}, "Nivån ”expert”"),
        (["easy", Fuskare], {}, r"Skriv Fuskare\(\)"),
        (["easy", 7], {}, "ingen bot"),
        (["easy", "easy"], {"games": 0}, "”games”"),
        (["easy", "easy"], {"workers": 1.5}, "”workers”"),
        (["easy", "easy"], {"games": "10", "lang": "en"}, "“games” must be a whole number"),
        (["easy", "easy"], {"progress": "ja"}, "”progress”"),
        (["easy", "easy"], {"seed": 0.5}, "heltal"),
        (["easy", "expert"], {"lang": "en"}, "no level “expert”"),
        (["easy", "easy"], {"rules": "orginal"}, "original"),
    ],
)
def test_bad_arguments_are_explained(bots, options, message):
    with pytest.raises(ValueError, match=message):
        tournament(bots, **options)


def test_names_may_be_typed_as_on_screen():
    typed = tournament(("Lätt", "slump"), 2, rules="Reglerna i lådan", lang="English")
    assert typed == tournament(["easy", "random"], 2, rules="original", lang="en")


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda: tournament(["easy", "easy"], game=2), "Menade du ”games”"),
        (lambda: tournament("easy", "medium", "hard"), "högst 2 argument"),
        (lambda: Bot(nivå="lätt"), "Välj bland: level, seed"),
        (lambda: Bot().choose(), "behöver argumentet ”view”"),
    ],
)
def test_a_call_of_the_wrong_shape_is_explained(slip, message):
    with pytest.raises(TypeError, match=message):
        slip()


def test_intervals_cover_the_truth_about_95_times_in_100():
    rng, hits = Random(1), [0, 0, 0]
    for _ in range(400):
        turns = [rng.randint(10, 20) for _ in range(100)]
        points = [rng.gauss(3 * count, 5) for count in turns]
        wins = [rng.random() < 0.8 for _ in turns]
        found = ((share(wins), 0.8), (mean(turns), 15), (ratio(points, turns), 3))
        hits = [n + (e.low <= truth <= e.high) for n, (e, truth) in zip(hits, found, strict=True)]
    assert all(368 <= count <= 392 for count in hits)


@pytest.mark.parametrize(
    ("estimate", "values", "cause"),
    [
        (share, [], "minst ett tal"),
        (mean, 3, "minst ett tal"),
        (share, [2, 3], "från 0 till 1"),
        (mean, [5, None], "innehåller None"),
        (mean, [5, float("nan")], "innehåller nan"),
        (share, [{"win": 1}], "innehåller {'win': 1}"),
    ],
)
def test_an_estimate_of_the_wrong_things_names_the_cause(estimate, values, cause):
    with pytest.raises(ValueError, match=cause):
        estimate(values)


def test_an_estimate_takes_a_generator():
    assert share(n > 1 for n in range(4)) == share([0, 0, 1, 1])
    assert mean(n for n in range(4)) == mean([0, 1, 2, 3])
