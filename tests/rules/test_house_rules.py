"""House rules: what each changes, who may know of it, and what is said of it."""

import json
from random import Random

import pytest

import takenoko
from support.playing import game_at, problem
from support.wording import worded
from takenoko import Bot, Game, Rules
from takenoko.explain.journal import rules_title
from takenoko.explain.sentences import card_title
from takenoko.formats.snapshot import Snapshot
from takenoko.results.bundles import stored
from takenoko.rules.components import CARDS
from takenoko.rules.dealing import conceal, plots_in_play
from takenoko.rules.rulebook import ORIGINAL, SVENSKA

REDRAW = Rules(redraw_met=True)
TALL = "1,0 green 4; 0,1 pink 4"
MET, ALSO_MET, UNMET, LAST = "stalk-green-plain", "stalk-pink-plain", "grove-pink", "grove-green"


def drawing(*deck, rules=REDRAW):
    return game_at(TALL, rules=rules, decks={"gardener": deck})


def about_to_claim(claimed, rules, **more):
    cards = list(CARDS)[:claimed]
    return game_at(rules=rules, claimed=cards, hand=["panda-pink"], eaten={"pink": 2}, **more)


def test_a_value_equal_to_the_sets_own_is_no_house_rule():
    assert Rules(cards_to_end=7, first_round_roll=True, redraw_met=False) == SVENSKA
    assert Rules(Rules("lådan", last_turns=False), last_turns=True) == ORIGINAL
    assert Game(2, Rules("original")).position()["rules"] == "original"
    game = Game("Alva", "Bo", Rules("original", cards_to_end=5, last_turns=True))
    assert game.position()["rules"] == {"base": "original", "cards_to_end": 5}


@pytest.mark.parametrize("lang", ["sv", "en"])
@pytest.mark.parametrize(
    ("key", "value"),
    [
        *(("cards_to_end", value) for value in (2, 10, 4.5, "5", True)),
        *(("redraw_met", "ja"), ("last_turns", 1), ("first_round_roll", "nej")),
    ],
)
def test_a_senseless_value_is_named(key, value, lang):
    position = {"rules": {"base": "original", key: value}}
    for call in (
        lambda: Rules(lang=lang, **{key: value}),
        lambda: Game.from_position(position, lang),
    ):
        message = worded(call, lang)
        assert key in message and repr(value) in message


def test_a_misspelt_house_rule_is_named():
    assert "cards_to_end" in worded(lambda: Rules(card_to_end=5), kind=TypeError)
    assert "cards_to_end" in problem(Game, 2, rules={"card_to_end": 5})


@pytest.mark.parametrize("base", ["svenska", "original"])
@pytest.mark.parametrize("count", [3, 5, 8])
def test_the_chosen_number_of_cards_ends_the_game(base, count):
    rules = Rules(base, cards_to_end=count)
    assert about_to_claim(count - 2, rules).after("claim").state.emperor is None
    ended = about_to_claim(count - 1, rules).after("claim")
    assert ended.state.emperor == 0
    assert f"uppfyllt {count} kort, hur många" in repr(ended) and "husregel" in repr(ended)
    assert "sjunde" not in repr(ended)


@pytest.mark.parametrize("base", ["svenska", "original"])
@pytest.mark.parametrize("on", [True, False])
def test_each_switch_decides_its_own_point(base, on):
    assert Game(2, Rules(base, first_round_roll=on)).state.phase == ("roll" if on else "act")
    game = game_at("1,0 green 1; 0,1 green 1", rules=Rules(base, gardener_neighbours=on))
    tended = game.after("gardener A")
    assert tended.state.garden.heights == (2, 1 + on)
    assert ("husregel" in repr(tended)) == (on != (base == "original"))
    last = {"rules": Rules(base, last_turns=on), "emperor": 1, "current": 1}
    assert game_at(actions=["card", "plot"], **last).after("end").over != on


def test_met_cards_go_under_in_the_open_and_the_kept_one_is_secret():
    game = drawing(MET, ALSO_MET, UNMET, LAST).after("card gardener")
    assert game.state.player.hand == (UNMET,) and game.state.actions == ("card",)
    assert game.state.deck("gardener") == (LAST, MET, ALSO_MET)
    told = [event.facts["card"] for event in game.history[0].seen_by(1) if "card" in event.facts]
    assert told == [MET, ALSO_MET]
    view = game.view(1)
    assert view.state.deck("gardener") == ("gardener", MET, ALSO_MET)
    assert UNMET not in repr(view.state)
    for seed in range(5):
        assert view.sample(Random(seed)).view(1) == view
    assert conceal(Snapshot.seen_by(game.state, 1).state(), 1) == view.state
    assert Game.from_position(json.loads(json.dumps(game.position()))).state == game.state
    assert Game.from_bytes(game.to_bytes()).history == game.history


def test_if_every_card_is_met_the_first_is_kept_and_none_is_shown():
    game = drawing(MET, ALSO_MET).after("card gardener")
    assert (game.state.player.hand, game.state.deck("gardener")) == ((MET,), (ALSO_MET,))
    assert ALSO_MET not in repr(game.view(1).state) + repr(game.history[0].events)


def test_a_panda_card_is_kept_and_so_is_any_card_without_the_house_rule():
    game = game_at(rules=REDRAW, eaten={"pink": 2}, decks={"panda": ["panda-pink", "panda-green"]})
    assert game.after("card panda").state.player.hand == ("panda-pink",)
    assert drawing(MET, UNMET, rules="svenska").after("card gardener").state.player.hand == (MET,)


def test_a_ruling_or_a_hint_is_the_same_whatever_would_go_under():
    one, other = drawing(MET, UNMET), drawing(UNMET, LAST)
    for moves in ["card gardener"], ["card gardener", "channel"], ["card gardener", "card plot"]:
        assert stored(one.judge(moves).result()) == stored(other.judge(moves).result())
    assert repr(one.hint()) == repr(other.hint())
    assert card_title(MET) in repr(one.after("card gardener"))


@pytest.mark.parametrize("level", ["beginner", "medium", "hard"])
def test_a_bot_plays_on_when_cards_have_gone_under(level):
    game = drawing(MET, UNMET, LAST).after("card gardener")
    assert Bot(level, seed=1).choose(game.view()) in game.legal_moves()


@pytest.mark.parametrize(("lang", "house"), [("sv", "husregel"), ("en", "house rule")])
def test_rule_pages_follow_the_house_rules_and_say_so(lang, house):
    switched = {"first_round_roll": True, "gardener_neighbours": False, "last_turns": False}
    rules = Rules("original", cards_to_end=4, redraw_met=True, **switched)
    for slug in [
        "last-card",
        "met-when-drawn",
        "first-round-roll",
        "gardener-grows",
        "round-played-out",
    ]:
        page = takenoko.rule(slug, lang, rules)
        assert house in page.source and house in page.ruling[1] and page.result().picture
    assert "4" in takenoko.rule("last-card", lang, rules).text
    assert house not in repr(takenoko.rule("sun", lang, rules))
    assert "variant" in repr(takenoko.rule("met-when-drawn", lang, "original"))
    assert rules_title(rules, lang) in repr(Game(2, rules, lang=lang))


def test_a_box_may_have_two_green_plots_with_fertilizer_and_still_has_27():
    two = "1,0 green/fertilizer 2; 0,1 green/fertilizer 2"
    game = game_at(two)
    for state in game.state, game.view().sample(Random(1)).state:
        plots = plots_in_play(state)
        assert (plots.total(), plots["green"], plots["green/fertilizer"]) == (27, 5, 2)
    assert "green/fertilizer" in problem(game_at, two, stack=["green/fertilizer"])
    assert "lådan har bara 5" in problem(game_at, two, stack=["green"] * 6)
