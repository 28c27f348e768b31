"""The chance of winning, the plans beside the best, and where a game was won and lost."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from msgspec.structs import replace
from plotly.graph_objects import Figure

from support.playing import game_at
from takenoko import Bot, Game, IllegalMove, Rules
from takenoko.bots.coach import analyse, analysing, finished, percent, review, reviewing
from takenoko.bots.outlook import outcome
from takenoko.bots.unseen import card_odds, imagine_card, imagine_plot
from takenoko.explain.sentences import card_title
from takenoko.results.bundles import stored
from takenoko.rules import engine
from takenoko.rules.plots import sites

LEADER = ["panda-green"] * 4 + ["line-green", "bend-green", "triangle-green"]
TRAILING = {
    "rules": "original",
    "round": 14,
    "current": 1,
    "emperor": 0,
    "weather": "wind",
    "plots": {
        "1,0": "green 4",
        "1,-1": "yellow 4",
        "0,-1": "pink 4",
        "-1,0": "pink 1",
        "-1,1": "green 3",
        "0,1": "yellow 1",
    },
    "players": [
        {"claimed": [*LEADER, "line-yellow", "bend-yellow"]},
        {"claimed": ["panda-yellow"] * 3 + ["line-pink", "triangle-pink"], "hand": ["panda-pink"]},
    ],
}
LUCKY = {"decks": {"gardener": ["stalk-pink-plain", "stalk-yellow-plain", "grove-green"]}}
SURE_POINTS = "pandan C", "pandan D", "uppfyll Två rosa skott"


def trailing(**changes):
    return Game.from_position(TRAILING | changes)


def spaced(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


@cache
def played(*levels, rules="svenska"):
    game = Game(len(levels), rules=rules, seed=5)
    while not game.over:
        game.play(Bot(levels[game.state.current], 1).choose(game))
    return game


def test_a_last_turn_gambles_when_the_sure_points_lose():
    game = trailing()
    analysis, sure = game.analyse(), game.analyse(SURE_POINTS)
    assert analysis.chance == pytest.approx(0.2) and "6 poäng efter" in analysis.summary
    assert game.hint().moves == analysis.plans[0].moves == [Bot("hard").choose(game)]
    assert str(analysis.plans[0].moves[0]) == "card gardener"
    assert (sure.chance, sure.grade, sure.best.moves) == (0, "miss", analysis.plans[0].moves)
    assert "0 %, mot 20 %" in spaced(sure.summary)


def test_a_gamble_that_wins_is_luck_and_no_miss():
    game = trailing(**LUCKY)
    while not game.over:
        game.play(Bot("hard").choose(game))
    found = game.review(1)
    assert game.winners == [1] and not found.missed and found.choices == 0
    assert found.luck == pytest.approx(1 - found.curve[0].chance)
    assert found.summary.startswith("Du vann") and "tur: du drog ett trädgårds" in found.summary


def test_taking_the_sure_points_is_where_that_game_was_lost():
    found = trailing().after(SURE_POINTS, "end").review(1)
    assert found.summary.startswith("Du förlorade med 25") and "dina egna val" in found.summary
    assert found.summary.endswith("att du inte chansade på att dra rätt i din sista tur.")
    assert (found.choices, found.luck) == (pytest.approx(-0.2), 0)
    assert [(turn.number, turn.kind) for turn in found.turning] == [(0, "choice")]


@cache
def counted(state):
    """The chance in the game's last turn, by trying every walk and every card."""
    chances = []
    for move in engine.legal_moves(state):
        after = engine.step(state, move).after
        spent = replace(state, actions=after.actions)
        if move.verb == "end":
            chances.append(outcome(after, state.current).chance)
        elif move.verb == "card":
            odds = card_odds(state)[move.piece].items()
            chances.append(sum(p * counted(imagine_card(spent, card)) for card, p in odds))
        elif move.verb in ("panda", "gardener", "claim"):
            chances.append(counted(after))
    return max(chances)


@pytest.mark.parametrize("weather", ["wind", None])
@pytest.mark.parametrize("eaten", [{}, {"pink": 1}, {"green": 1, "yellow": 1}])
def test_a_last_turns_chance_is_that_of_counting_every_card(weather, eaten):
    leader, own = TRAILING["players"]
    game = trailing(weather=weather, stack=[], players=[leader, own | {"eaten": eaten}])
    assert game.analyse().chance == pytest.approx(counted(game.view().state))


@pytest.mark.parametrize(
    ("players", "rules"),
    [(2, "svenska"), (3, Rules("original", cards_to_end=3, redraw_met=True)), (4, "original")],
)
def test_the_plans_are_legal_different_and_in_order(players, rules):
    whole, sizes = played(*["easy"] * players, rules=rules), set()
    for step in whole.history[::11]:
        game = Game.from_state(step.before)
        analysis = game.analyse()
        plans, sizes = analysis.plans, sizes | {len(analysis.plans)}
        assert 0 <= analysis.chance == plans[0].chance <= 1
        assert all(plan.chance <= analysis.chance + 0.02 for plan in plans)
        assert all(Counter(a.moves) != Counter(b.moves) for a, b in combinations(plans, 2))
        for plan in plans:
            game.after(plan.moves)
            assert plan.purpose and plan.verdict and len(plan.reasons) == len(plan.moves)
            assert not {"roll", "draw", "card"} & {move.verb for move in plan.moves[:-1]}
        given = game.analyse(step.move)
        assert {plan.moves[0] for plan in given.plans} == {step.move}
        assert given.chance <= given.best.chance + 0.02
    assert sizes >= {1, 3}


def test_a_last_turn_can_draw_the_plots_that_it_put_back():
    garden = Game.from_position({}).state
    while len(garden.stack) > 4:
        site = min(sites(garden.garden.land.tiles))
        garden = imagine_plot(garden, garden.stack[0], site)
    placing = replace(garden, emperor=1, weather="wind")
    assert Game.from_state(placing).after("draw").analyse().chance == 0


def test_points_decide_where_the_chance_hardly_moves():
    far = {"claimed": ["grove-green", "grove-yellow", "grove-pink", *["panda-mixed"] * 3]}
    hungry = {"hand": ["panda-pink"], "eaten": {"pink": 1}}
    idle = game_at("1,0 pink 1", other=far, actions=["card"], **hungry).analyse("kanal")
    assert idle.best.chance < 0.01 and idle.grade in ("worse", "miss")
    assert "poäng mer" in idle.summary and "Två rosa skott" in idle.summary


def test_a_move_against_an_opponent_says_so():
    other = {"hand": ["panda-mixed"], "eaten": {"green": 1, "yellow": 1}}
    plans = game_at("1,0 pink 1", other=other, actions=["card"]).analyse("pandan A").plans
    assert "som Bo kan behöva" in plans[0].reasons[0] and "svårare för Bo" in plans[0].purpose


def test_a_draw_is_compared_with_another_deck():
    (reason,) = trailing().analyse().plans[0].reasons
    assert "sista tur" in reason and "20 %" in spaced(reason) and "Inget brickkort" in reason


def test_an_analysis_owes_nothing_to_what_is_hidden():
    shown = {repr(trailing(seed=seed).analyse("dra trädgårdsmästarkort")) for seed in range(3)}
    assert len(shown) == 1


def test_a_computers_turn_and_a_finished_game_have_no_plans():
    game = trailing()
    game.computers = {1: Bot("easy")}
    for analysis in game.analyse(), game.analyse("uppfyll Två rosa skott"):
        assert (analysis.chance, analysis.plans) == (None, ())
        assert "rosa skott" not in str(stored(analysis.result()))
    over = game.after("channel", "channel", "end").analyse()
    assert (over.chance, over.plans) == (0, ())
    assert Game.from_position({"phase": "over"}).analyse().chance == 0.5


def test_moves_that_cannot_begin_a_plan_are_refused():
    with pytest.raises(IllegalMove):
        trailing().analyse("uppfyll Två rosa skott")
    with pytest.raises(ValueError, match="En plan tar slut"):
        trailing().analyse("dra pandakort", "kanal")


def test_a_cell_shows_each_plan_on_its_own_board():
    analysis = trailing().analyse()
    html = stored(analysis.result())["text/html"]
    assert html.count("<img") == 3 and all(plan.title in html for plan in analysis.plans)


def test_the_slow_work_comes_in_steps_and_gives_the_same():
    game, fractions = trailing(phase="roll", weather=None), []
    assert finished(analysing(game), fractions.append).summary == analyse(game).summary
    assert len(fractions) > 30 and fractions == sorted(fractions) and fractions[-1] < 1
    over = trailing().after(SURE_POINTS, "end")
    assert finished(reviewing(over, 1)) == review(over, 1)


@pytest.mark.parametrize("lang", ["sv", "en"])
def test_a_review_accounts_for_the_whole_curve_and_shows_no_hand(lang):
    game = played("beginner", "medium")
    found = review(game, 0, lang)
    first, *_, last = found.curve
    assert (first.number, last.number, last.chance) == (0, len(game.history), 0)
    assert found.choices + found.luck + found.others == pytest.approx(-first.chance, abs=0.01)
    assert "dina egna val" in found.summary or "your own choices" in found.summary
    choices = {turn.number for turn in found.turning if turn.kind == "choice"}
    assert choices and choices <= {missed.number for missed in found.missed}
    line, *marks = Figure(found.chart).data
    assert all(abs(x - point.round) <= 0.5 for x, point in zip(line.x, found.curve, strict=True))
    assert list(line.y) == [percent(point.chance) for point in found.curve]
    assert sorted(n for mark in marks for n in mark.customdata) == [t.number for t in found.turning]
    held = {card for player in game.state.players for card in player.hand}
    assert held and not any(card_title(card, lang) in f"{found!r} {found.chart}" for card in held)


def test_a_game_without_moves_has_a_review_that_says_so():
    found = Game(2).review()
    assert found.curve == found.turning == () and "för få drag" in repr(found)
