"""Stepping through a game in cells: after, judge and hint, and the values that show themselves."""

import copy
import pickle
from random import Random

import pytest

import takenoko
from support.playing import game_at, problem, states, with_other_secrets, writable_moves
from takenoko import Bot, Game, IllegalMove
from takenoko.explain.catalogue import languages
from takenoko.explain.journal import rule_text
from takenoko.explain.sentences import card_title
from takenoko.formats.notation import read_move
from takenoko.rules import engine
from takenoko.rules.components import CARDS
from takenoko.rules.rulebook import RULE_SETS, Rule
from takenoko.storage.settings import choose_rules

GARDEN = "1,0 green 1; 1,-1 green 1; 0,1 yellow 2; 2,-1 green 0"
STRAIGHT = rule_text(Rule.STRAIGHT_LINE).text


def shown(value):
    """All that a cell would store."""
    return " ".join(value._repr_mimebundle_().values())


def test_after_leaves_the_game_alone_and_shows_what_its_own_moves_did():
    game, calls = game_at(GARDEN), []
    game.computers[1] = Bot("easy")
    game.play("kanal")
    game.followers.append(lambda: calls.append(1))
    before = game.position()
    later = game.after("pandan C")
    assert (game.position(), len(game.history), calls) == (before, 1, [])
    assert (len(later.history), later.computers) == (2, game.computers)
    assert "äter ett gult" in repr(later) and "tar en vattenkanal" not in repr(later)
    assert shown(game.after("pandan C")) == shown(later)


def test_a_game_shows_how_it_stands_once_it_has_changed_again():
    later = game_at(GARDEN, hand=["panda-yellow"]).after("pandan C")
    later.play("kanal")
    assert "äter" not in repr(later)
    assert "Två gula skott: Det saknas ett gult skott" in repr(later)


def test_after_takes_moves_in_lists_too():
    game = game_at(GARDEN)
    wanted = game.after("pandan C", "kanal").history
    assert game.after(["pandan C", "kanal"]).history == wanted
    assert game.after(step.move for step in wanted).history == wanted
    assert game.after().position() == game.position()


def test_an_illegal_move_in_after_shows_only_its_explanation():
    game = game_at(GARDEN)
    with pytest.raises(IllegalMove) as caught:
        game.after("kanal", "pandan D")
    assert caught.value._render_traceback_() == [game.judge("pandan D").result().lines[0].sentence]
    assert not game.history


def test_a_rule_is_told_in_full_only_until_the_history_has_it():
    game = game_at(GARDEN)
    later = game.after("pandan A")
    assert STRAIGHT in repr(later) and STRAIGHT in repr(game.judge("pandan D"))
    assert STRAIGHT not in repr(later.after("trädgårdsmästaren A"))
    assert STRAIGHT not in repr(later.judge("trädgårdsmästaren D"))


def test_a_ruling_is_the_engines_and_can_be_shown():
    rng = Random(0)
    for state in states("original", 3, every=40):
        game = Game.from_state(state)
        for move in [*rng.sample(list(writable_moves(state)), 12), *game.legal_moves()[:3]]:
            ruling, refusal = game.judge(move), engine.refusal(state, move)
            assert (ruling.allowed, ruling.rule) == (not refusal, refusal and refusal.rule.value)
            assert ruling.result().tone == ("refused" if refusal else "allowed")
            assert ruling.result().lines[0].sentence in repr(ruling)
        assert game.state is state


def test_of_several_moves_the_first_refused_or_the_last_is_judged():
    game = game_at(GARDEN, kept=2)
    assert game.judge("lägg kanal B D").rule == "channel-network"
    assert "växer på bricka D" in repr(game.judge("lägg kanal A B", "lägg kanal B D"))
    assert game.judge("pandan D", "kanal").rule == "straight-line"
    assert game.judge("dra brickor", "kanal").rule == "finish-action"
    assert "judge(" in problem(game.judge)


def test_what_is_shown_to_a_player_is_the_same_whatever_is_hidden():
    rng = Random(0)

    def seen(game):
        legal = game.legal_moves()
        hiding = [move for move in legal if move.verb in ("roll", "draw", "card", "end")]
        rulings = [game.judge(move) for move in hiding]
        rulings += [game.judge(move, "channel") for move in hiding if move.verb != "roll"]
        return [shown(value) for value in (game, game.view(), game.hand, legal, *rulings)]

    for state in states("svenska", 2, every=23):
        twin = with_other_secrets(state, state.current, rng)
        assert seen(Game.from_position(Game.from_state(state).position())) == seen(twin)


def test_a_ruling_does_not_tell_that_the_next_card_is_already_met():
    game = game_at(eaten={"pink": 2}, decks={"panda": ["panda-pink"]})
    assert card_title("panda-pink") in shown(game.after("dra pandakort"))
    assert card_title("panda-pink") not in shown(game.judge("dra pandakort"))


@pytest.mark.parametrize(
    ("phase", "moves", "cause"),
    [
        ("roll", ["slå", "pandan A"], "tärningen"),
        ("act", ["dra brickor", "lägg grön 1"], "brickor"),
        ("act", ["dra pandakort", "claim panda-pink"], "kort"),
        ("act", ["dra pandakort", "claim panda-green", "claim panda-green"], "kort"),
        ("act", ["kanal", "pandan A", "avsluta", "claim panda-green"], "kort"),
    ],
)
def test_a_ruling_that_would_give_a_secret_away_is_not_given(phase, moves, cause):
    game = game_at(GARDEN, phase=phase, hand=["panda-green"], eaten={"green": 4})
    assert cause in problem(game.judge, *moves)


def test_a_computers_hand_is_never_shown():
    game = game_at(GARDEN, hand=["panda-pink"], eaten={"pink": 2}, decks={"plot": ["line-yellow"]})
    game.computers[0] = Bot("easy")
    values = [game, game.view(), game.hand, game.hint(), game.legal_moves()]
    values += [game.view().legal_moves(), game.judge("claim panda-pink"), game.after("card plot")]
    for secret in ("panda-pink", "line-yellow"):
        assert not any(card_title(secret) in shown(v) or secret in shown(v) for v in values)
    drawing = game.after("draw")
    assert "drawn-" not in shown(drawing) + shown(drawing.legal_moves())
    del drawing.computers[0]
    assert "drawn-" in shown(drawing)


def test_moves_past_the_end_of_a_turn_do_not_show_the_next_hand():
    game = game_at(GARDEN, actions=["panda", "card"], dice=["sun"], decks={"plot": ["line-pink"]})
    later = game.after("avsluta", "slå", "dra brickkort")
    assert "Bo drar ett brickkort" in repr(later)
    assert card_title("line-pink") not in shown(later)


def test_a_hint_is_a_plan_that_can_be_played():
    game = game_at(GARDEN, hand=["triangle-green"], kept=2, actions=["card", "panda"])
    hint = game.hint()
    assert game.after(hint.moves).scores == [2, 0]
    assert "3. Uppfyll" in repr(hint)
    assert [number for _, number in hint.result().picture.overlay.marks] == [1, 2]
    assert "slut" in repr(game_at(phase="over").hint())


def test_the_legal_moves_are_shown_as_they_can_be_typed():
    for state in states("svenska", 3, every=30):
        moves = Game.from_state(state).legal_moves()
        typed = [text for row in moves.result().moves for text in row]
        assert sorted(str(read_move(text, state)) for text in typed) == sorted(map(str, moves))


def test_ipython_stores_the_typed_moves_and_not_the_list():
    from IPython.core.formatters import DisplayFormatter

    forms, _ = DisplayFormatter().format(game_at(GARDEN).legal_moves())
    assert "pandan A · pandan B · pandan C" in forms["text/plain"]


def test_changing_the_list_of_moves_makes_nothing_legal():
    game = game_at(GARDEN)
    move = game.judge("pandan D").move
    game.legal_moves().append(move)
    with pytest.raises(IllegalMove):
        game.play(move)


def test_a_hand_tells_what_each_card_lacks():
    near, met = game_at(GARDEN, hand=["triangle-green", "panda-pink"], eaten={"pink": 2}).hand
    assert (near.title, near.met, met.met) == ("Tre gröna i triangel", False, True)
    assert "vatten till D" in near.status
    assert near.result().picture.overlay.thirsty == ((2, -1),)


@pytest.mark.parametrize("lang", languages())
def test_every_card_is_found_by_its_title_and_shows_its_face(lang):
    for name in CARDS:
        card = takenoko.card(card_title(name, lang), lang)
        assert card == takenoko.card(name, lang)
        assert f"#card-{name}" in shown(card) and str(card.points) in repr(card)


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("lang", languages())
def test_every_rule_is_found_by_its_title_and_most_have_a_picture(lang, rules):
    pages = [takenoko.rule(rule.value, lang, rules) for rule in Rule]
    assert all(page.text in repr(page) for page in pages)
    assert sum(bool(page.result().picture) for page in pages) > len(pages) / 2
    for page in pages[::9]:
        assert takenoko.rule(page.title.upper(), rules=rules).rule is page.rule


def test_a_rule_follows_the_learners_rule_set():
    assert "i lådan" in repr(takenoko.rule("gardener-grows"))
    choose_rules("original")
    assert "ur originalspelet" in repr(takenoko.rule("irrigation"))
    assert "ur regeltexten" in repr(takenoko.rule("irrigation", rules="svenska"))


def test_an_unknown_card_or_rule_gets_the_near_name():
    assert "Tre gröna i rad" in problem(takenoko.card, "Tre gröna i rard")
    assert 'Did you mean "Irrigation"' in problem(takenoko.rule, "Irigation", "en")
    assert "Ingen regel heter" in problem(takenoko.rule, "xyzzy")


def test_a_language_is_inherited_by_all_that_comes_of_a_game(tmp_path):
    game = Game.from_position({"plots": {"1,0": "green 1"}}, lang="en")
    game.save(tmp_path / "game.json")
    heirs = [copy.copy(game), pickle.loads(pickle.dumps(game)), game.after()]
    heirs += [game.view().sample(Random(1)), Game.load(tmp_path / "game.json", lang="en")]
    for heir in heirs:
        assert "Player 1 has two actions left" in repr(heir.view())
        assert "You may not" in repr(heir.judge("end"))
        assert "You move the panda" in repr(heir.play("pandan A"))
        assert "cannot be read" in problem(heir.play, "xyzzy")
        with pytest.raises(IllegalMove, match="You have already"):
            heir.play("panda Start")
