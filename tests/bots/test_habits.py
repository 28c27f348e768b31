"""Each habit is found in a game that has it and in none that does not, and leads to an exercise."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks import strategy
from support.reviews import LAST_TURN, reviewed
from support.tables import (
    bot_game,
    follow,
    html,
    links,
    make,
    shown,
    text,
    way_back,
)
from takenoko import Game
from takenoko.bots.coach import review
from takenoko.bots.coach.habits import habits
from takenoko.course.lessons.own import make_exercise
from takenoko.course.lessons.retakes import retake
from takenoko.course.lessons.solver import solve
from takenoko.course.syllabus import syllabus
from takenoko.rules import engine
from takenoko.rules.dealing import conceal, deal_hidden

# Each habit, and a measured player and a deal that show it.
SHOWN_BY = {
    "never-draws": ("never-draws", 0),
    "wasted-weather": ("wastes-weather", 0),
    "slow-cards": ("gardener-cards", 0),
    "idle-walks": ("aimless", 0),
    "idle-channels": ("many-channels", 1),
    "thin-hand": ("draws-when-empty", 0),
    "late-claims": ("claims-late", 0),
    "late-finish": ("waits-ahead", 0),
    "dry-plots": ("lays-dry", 2),
}


@cache
def history(player, deal):
    return strategy.play(strategy.HABITS.get(player, strategy.plain), 0, deal, "svenska")


def found(steps, seat=0, lang="sv"):
    return {habit.name: habit for habit in habits(steps, seat, lang)}


def game_of(steps):
    return Game.from_state(steps[0].before, steps)


def turns(position, *moves, count):
    """Alva makes the same moves in each of her turns, and Bo only takes channels."""
    game = Game.from_position(position | {"phase": "roll", "dice": ["wind"] * 2 * count})
    for _ in range(count):
        game = game.after("roll", *moves, "end", "roll", "channel", "channel", "end")
    return game.history


@pytest.mark.parametrize("name", SHOWN_BY)
def test_a_habit_is_found_in_its_player_alone(name):
    player, deal = SHOWN_BY[name]
    steps = history(player, deal)
    assert name not in found(steps, seat=1) and name not in found(history("plain", deal))
    for lang in ("sv", "en"):
        habit = found(steps, lang=lang)[name]
        assert any(map(str.isdigit, habit.text))
    for rules in ("svenska", "original"):
        assert habit.exercise in {e.id for e in syllabus(rules).chapter("strategy").exercises}


def test_the_numbers_are_the_games_own():
    met = {"hand": ["panda-green"], "eaten": {"green": 2}}
    steps = turns(
        {"plots": {"1,0": "green 2"}, "players": [met, {}]}, "panda A", "panda start", count=6
    )
    alva, bo = found(steps), found(steps, seat=1)
    assert alva.keys() == {"never-draws", "idle-walks", "late-claims"}
    assert alva["never-draws"].text.startswith("På 6 spelrundor drog du inte ett enda kort.")
    assert alva["idle-walks"].text.startswith("10 av dina 12 drag")
    assert alva["late-claims"].text.startswith("6 gånger")
    assert bo["idle-channels"].text.startswith("Du tog 12 kanaler, och 12 av dem")


@pytest.mark.parametrize("name", ["slow-cards", "idle-walks", "dry-plots"])
def test_following_the_tip_is_no_habit(name):
    steps = history(*SHOWN_BY[name])
    assert name not in {habit.name for habit in habits(steps, 0, "sv", range(len(steps)))}


def test_a_short_game_shows_no_habit():
    assert not found([])
    assert not found(turns({"plots": {"1,0": "green 2"}}, "panda A", "panda start", count=2))


def test_weather_that_cannot_be_used_is_not_wasted():
    def skipping(plot):
        game = Game.from_position({"plots": {"1,0": plot}, "phase": "roll", "dice": ["rain"] * 6})
        for _ in range(4):
            game = game.after("roll", "skip", "channel", "card plot", "end")
        return found(game.after("roll", "skip").history)

    assert skipping("green 1")["wasted-weather"].text.startswith("3 gånger av 3")
    assert "wasted-weather" not in skipping("green 4")


def test_holding_the_last_card_is_a_habit_only_with_the_lead():
    six = ["line-green", "bend-green", "triangle-green", "line-yellow", "bend-yellow", "line-pink"]
    alva = {"hand": ["panda-green"], "eaten": {"green": 2}, "claimed": six}

    def against(*cards):
        position = {"plots": {"1,0": "green 2"}, "players": [alva, {"claimed": list(cards)}]}
        return found(turns(position, "gardener A", "gardener start", count=3))

    ahead, level = against("grove-green"), against("grove-green", "grove-yellow", "grove-pink")
    assert "spelrunda 2 " in ahead["late-finish"].text and "3 turer" in ahead["late-finish"].text
    assert "late-finish" not in level and "late-claims" not in ahead | level


def test_a_measured_habit_that_changes_nothing_wins_exactly_half():
    assert strategy.measure(strategy.plain, 2, "svenska") == ((50, 50, 50), (0, 0, 0))


def test_a_habit_is_one_tap_from_its_exercise_and_back():
    table = reviewed(game_of(history("never-draws", 0)))
    before = text(table, "news")
    assert "Du drog inga kort På " in before
    follow(table, "Öva")
    room, back = shown(table), way_back(table)
    assert "Tom hand" in text(room, "heading") and back.description.endswith("Tillbaka till spelet")
    back.click()
    assert len(table.children) == 1 and text(table, "news") == before


def test_a_missed_turn_is_an_exercise_that_leaves_the_game_as_it_was():
    table = reviewed(Game.from_position(LAST_TURN).after("panda B", "end"))
    assert "bricka A" not in text(table, "news"), "the answer waits until it is asked for"
    follow(table, "Lös själv")
    room, _ = shown(table), way_back(table)
    assert "Ta 3 poäng" in text(room, "prompt") and "line-pink" not in html(room)
    make(room, "panda A")
    make(room, "claim panda-green")
    assert "Klart!" in text(room, "news")
    assert table.game.over and len(table.game.history) == 2


def test_a_turn_that_only_lacked_a_draw_has_its_answer_but_no_exercise():
    fed = {"name": "Alva", "eaten": {"green": 2, "yellow": 2, "pink": 2}}
    game = Game.from_position(LAST_TURN | {"players": [fed, {}]}).after("gardener A", "end")
    offered = " ".join(words for words, _ in links(reviewed(game), "news"))
    assert "Visa svaret" in offered and "Lös själv" not in offered


@pytest.mark.parametrize("seed", [1, 2])
def test_an_own_exercise_is_the_players_view_and_owes_nothing_to_what_was_hidden(seed):
    game, made = bot_game(seed), 0
    for missed in review(game, 0).missed:
        step = game.history[missed.number]
        if not (details := retake(missed, game.history, "sv")):
            continue
        puzzle, seen, made = make_exercise(**details), conceal(step.before, 0), made + 1
        assert conceal(puzzle.start, 0) == seen and solve(puzzle)
        assert not {"draw", "card", "roll", "end"} & set(puzzle.controls)
        hidden = replace(deal_hidden(seen, Random(99)), dice=("sun",))
        twin = game_of([engine.step(hidden, step.move)])
        (same,) = review(twin, 0).missed
        assert retake(same, twin.history, "sv")["position"] == details["position"]
    assert made
