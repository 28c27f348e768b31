"""What holds in every game, checked over random play."""

import json
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from support.playing import (
    NAMES,
    game_at,
    play_on,
    random_games,
    states,
    with_house_rules_too,
    writable_moves,
)
from takenoko import Game
from takenoko.rules import engine
from takenoko.rules.components import CARD_COPIES, CARDS, COLOURS, DIE, IMPROVEMENTS, PLOT_COPIES
from takenoko.rules.dealing import cards_in_play, plots_in_play


@with_house_rules_too
def test_components_are_conserved(rules, players):
    for state in states(rules, players, every=3):
        assert plots_in_play(state) == PLOT_COPIES
        assert cards_in_play(state) == CARD_COPIES
        assert min(state.channels_left, *map(state.chips_left, IMPROVEMENTS)) >= 0
        assert all(len(p.hand) <= 5 and min(p.channels, *p.eaten) >= 0 for p in state.players)


@with_house_rules_too
def test_the_supply_gives_one_piece_when_it_is_taken_and_none_otherwise(rules, players):
    for game in random_games(rules, players):
        for step in game.history:
            before, after, move = step.before, step.after, step.move
            assert before.channels_left - after.channels_left == (move.verb == "channel")
            for chip in IMPROVEMENTS:
                taken = (move.verb, move.piece) == ("take", chip)
                assert before.chips_left(chip) - after.chips_left(chip) == taken


@with_house_rules_too
def test_every_section_that_grew_stands_or_was_eaten(rules, players):
    for game in random_games(rules, players):
        grown, found, garden = Counter(), Counter(), game.state.garden
        for event in (e for step in game.history for e in step.events if e.kind == "grew"):
            grown[event.facts["colour"]] += event.facts["count"]
        for cell, plot in garden.land.laid:
            found[plot.colour] += garden.height(cell)
        for player in game.state.players:
            paid = [CARDS[card].sections for card in player.claimed if card.startswith("panda")]
            for heap in (player.eaten, *paid):
                found.update(dict(zip(COLOURS, heap, strict=True)))
        assert found == grown


@with_house_rules_too
def test_every_game_ends_with_the_best_score_winning(rules, players):
    for game in random_games(rules, players):
        assert game.over
        assert not game.legal_moves()
        assert {game.scores[seat] for seat in game.winners} == {max(game.scores)}


@with_house_rules_too
def test_a_move_is_listed_exactly_when_it_is_not_refused(rules, players):
    rng, by_phase = Random(0), {}
    for state in states(rules, players):
        by_phase.setdefault(state.phase, []).append(state)
    for phase, found in by_phase.items():
        for state in rng.choices(found, k=12 if phase == "act" else 3):
            allowed = [move for move in writable_moves(state) if not engine.refusal(state, move)]
            assert Counter(engine.legal_moves(state)) == Counter(allowed)
            open_verbs = {verb for verb in engine.VERBS if not engine.why_closed(state, verb)}
            assert open_verbs == {move.verb for move in allowed}


@with_house_rules_too
def test_undo_and_redo_are_exact(rules, players):
    game, rng = Game(NAMES[:players], rules, seed=players), Random(1)
    seen = [(game.position(), game.legal_moves())]
    for _ in range(100):
        seen.append((play_on(game, rng, 1).position(), game.legal_moves()))
    for expected in reversed(seen[:-1]):
        game.undo()
        assert (game.position(), game.legal_moves()) == expected
    for expected in seen[1:]:
        game.redo()
        assert (game.position(), game.legal_moves()) == expected


@with_house_rules_too
def test_a_position_continues_exactly_as_its_game(rules, players):
    for game in random_games(rules, players):
        for start, stop in pairwise([*range(0, len(game.history), 23), len(game.history)]):
            position = Game.from_state(game.history[start].before).position()
            twin = Game.from_position(json.loads(json.dumps(position)))
            assert twin.position() == position
            for step in game.history[start:stop]:
                twin.play(str(step.move))
                assert twin.history[-1] == step
        assert Game.from_position(game.position()).winners == game.winners


def test_the_die_is_fair():
    games = (Game(NAMES[:2], seed=seed) for seed in range(600))
    faces = Counter(game.play("roll").events[0].facts["weather"] for game in games)
    assert all(70 < faces[face] < 130 for face in DIE)


@pytest.mark.parametrize("other_turn", [{"current": 1}, {"round": 3}])
def test_a_roll_says_nothing_about_another_turns(other_turn):
    def roll(seed, **turn):
        return game_at(phase="roll", seed=seed, **turn).play("roll").events[0].facts["weather"]

    assert 30 < sum(roll(seed) == roll(seed, **other_turn) for seed in range(300)) < 70
