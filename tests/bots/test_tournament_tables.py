"""A tournament's games as data."""

from collections import Counter

import pytest

import takenoko
from support.wording import worded
from takenoko import Game, Rules, tournament
from takenoko.rules.components import CARD_COPIES

RULES = Rules("original", cards_to_end=4, redraw_met=True)
TABLES = {
    "games": "game seat bot win points turns emperor",
    "cards": "game seat card deck points drawn claimed",
    "moves": "game round seat weather verb move",
}


def run(games=3, **options):
    return tournament(["easy", "beginner"], games, rules=RULES, seed=5, **options)


@pytest.fixture(scope="module")
def result():
    return run()


def rows(result, table, **wanted):
    return [row for row in result.table(table) if wanted.items() <= row.items()]


@pytest.mark.parametrize("table", TABLES)
def test_a_table_is_flat_and_has_its_columns(result, table):
    for row in result.table(table):
        assert list(row) == TABLES[table].split()
        assert {type(value) for value in row.values()} <= {int, float, bool, str, type(None)}


@pytest.mark.parametrize("number", range(3))
def test_the_tables_agree_with_the_game(result, number):
    game = result.game(number)
    assert game.over and game.state.rules == RULES
    assert Game.from_bytes(game.to_bytes()).history == game.history
    for seat, player in enumerate(game.state.players):
        (row,) = rows(result, "games", game=number, seat=seat)
        assert row["bot"] == player.name == ["easy", "beginner"][(seat + number) % 2]
        assert (row["points"], row["win"] > 0) == (game.scores[seat], seat in game.winners)
        assert row["emperor"] is (game.state.emperor == seat)
        mine = {"game": number, "seat": seat}
        assert row["turns"] == len(rows(result, "moves", **mine, verb="end"))
        cards = rows(result, "cards", **mine)
        assert Counter(c["card"] for c in cards if not c["claimed"]) == Counter(player.hand)
        assert sum(c["points"] for c in cards if c["claimed"]) == player.card_points
        for column, verb in ("drawn", "card"), ("claimed", "claim"):
            rounds = [move["round"] for move in rows(result, "moves", **mine, verb=verb)]
            assert sorted(c[column] for c in cards if c[column]) == rounds
    assert all(move["weather"] for move in rows(result, "moves", game=number, verb="roll"))


def test_any_number_of_workers_gives_the_same_tables(result):
    shared = run(workers=2)
    assert [shared.table(name) for name in TABLES] == [result.table(name) for name in TABLES]


@pytest.mark.parametrize(("done", "workers"), [(1, 1), (2, 1), (2, 2)])
def test_an_interrupted_run_returns_its_finished_games_and_says_so(result, done, workers, capsys):
    def interrupt(fraction):
        if fraction == done / 4:
            raise KeyboardInterrupt

    part = run(4, progress=interrupt, workers=workers)
    assert f"avbröts efter {done} av 4 spel" in capsys.readouterr().err
    assert part.table("moves") == [row for row in result.table("moves") if row["game"] < done]
    assert repr(part).startswith(f"{done} spel, Reglerna i lådan, med husregler")


def test_a_table_or_a_game_that_is_not_there_is_named(result):
    assert "drag" in worded(lambda: result.table("drag"))
    assert "0 till 2" in worded(lambda: result.game(3))


def test_the_cards_are_those_in_the_box():
    cards = takenoko.cards("en")
    assert Counter(card.id for card in cards) == CARD_COPIES
    assert cards == [takenoko.card(card.id, "en") for card in cards]
