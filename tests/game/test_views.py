"""A seat is told nothing that it may not know."""

import pickle
from random import Random

from support.playing import (
    every_table,
    game_at,
    play_on,
    problem,
    random_games,
    states,
    with_other_secrets,
)
from takenoko import Game
from takenoko.explain.journal import Journal
from takenoko.explain.sentences import card_title
from takenoko.rules import engine
from takenoko.rules.components import CARD_COPIES, PLOT_COPIES
from takenoko.rules.dealing import cards_in_play, plots_in_play


@every_table
def test_positions_that_differ_only_in_secrets_give_the_same_view(rules, players):
    rng = Random(0)
    for state in states(rules, players, every=41):
        seat = rng.randrange(players)
        game = Game.from_position(Game.from_state(state).position())
        twin = with_other_secrets(state, seat, rng)
        assert twin.state != game.state
        assert twin.view(seat) == game.view(seat)
        assert pickle.dumps(twin.view(seat)) == pickle.dumps(game.view(seat))


def test_drawn_plots_are_seen_by_the_drawer_only():
    game = game_at(stack=["pink", "green", "yellow"])
    game.play("draw")
    assert game.view(0).state.drawn == ("pink", "green", "yellow")
    assert b"pink" not in pickle.dumps(game.view(1))


@every_table
def test_a_sample_agrees_with_its_view_and_can_be_played(rules, players):
    rng = Random(0)
    for state in states(rules, players, every=41):
        game, seat = Game.from_state(state), rng.randrange(players)
        view = game.view(seat)
        sample = view.sample(rng)
        assert sample.view(seat) == view
        assert plots_in_play(sample.state) == PLOT_COPIES
        assert cards_in_play(sample.state) == CARD_COPIES
        assert list(view.legal_moves()) == list(game.legal_moves() if seat == state.current else ())
        assert play_on(sample, rng, 5).history or game.over


def test_a_sample_is_decided_by_its_generator():
    view = Game(["Alva", "Bo"], seed=1).view()
    first, again, other = (view.sample(Random(seed)).position() for seed in (1, 1, 2))
    assert first == again
    assert first["players"][1]["hand"] != other["players"][1]["hand"]


@every_table
def test_what_a_seat_is_told_of_a_move_does_not_depend_on_secrets(rules, players):
    rng = Random(0)
    steps = random_games(rules, players)[0].history
    for step in [s for i, s in enumerate(steps) if s.move.verb in ("card", "draw") or i % 19 == 0]:
        if step.move.verb not in ("claim", "place", "roll"):  # these show a secret to everyone
            seat = (step.before.current + 1) % players
            twin = engine.step(with_other_secrets(step.before, seat, rng).state, step.move)
            assert twin.seen_by(seat) == step.seen_by(seat)


def test_a_drawn_card_is_named_to_its_owner_only():
    game = game_at(decks={"panda": ["panda-pink"]}, eaten={"pink": 2})
    game.play("card panda")
    for reader in (0, 1, None):
        told = " ".join(map(str, Journal(game.start, reader).lines(game.history, 1)))
        assert (card_title("panda-pink") in told) == (reader == 0)


def test_a_computers_card_is_not_named_in_the_outcome():
    game = game_at(decks={"panda": ["panda-pink"]})
    game.computers[0] = object()
    assert card_title("panda-pink") not in repr(game.play("card panda"))


def test_a_view_needs_a_seat_at_the_table():
    assert "seat" in problem(game_at().view, 2)
    assert "seat" in problem(game_at().view, -1)
