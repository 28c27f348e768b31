"""What a card is said to lack is what it lacks."""

from collections import Counter
from itertools import product

import pytest

from support.playing import every_table, game_at, states
from takenoko import Game
from takenoko.explain.sentences import Narrator
from takenoko.rules.components import CARDS, PlotCard
from takenoko.rules.shortfall import card_status

PATTERNS = {name: card.pattern for name, card in CARDS.items() if isinstance(card, PlotCard)}


def lack_of(card, plots="", **position):
    state = game_at(plots, **position).state
    lack = card_status(card, state.garden, state.player.eaten)
    return lack, Narrator(state).sentence(lack)


@pytest.mark.parametrize(
    ("card", "plots", "kind", "cells", "phrase"),
    [
        ("line-green", "1,0 pink 0", "lacks-pattern", "", "tre gröna brickor"),
        ("triangle-pink", "1,0 pink 0; 0,1 pink 0", "lacks-plots", "0,1 1,0 1,1", "en rosa bricka"),
        (
            "line-pink",
            "1,0 pink 0; 2,0 pink 0",  # the pond blocks one end
            *("lacks-plots-and-water", "1,0 2,0 3,0", "behöver B vatten"),
        ),
        ("stalk-pink-plain", "1,0 pink/enclosure 4", "lacks-stalk-plot", "", "utan förbättring"),
        ("stalk-pink-plain", "1,0 pink 1; 0,1 pink 3", "lacks-height", "0,1", "ett skott"),
        (
            "stalk-pink-plain",
            "1,0 green 1; 2,0 pink 0",
            "lacks-height-and-water",
            "2,0",
            "fyra skott",
        ),
        ("stalk-pink-enclosure", "1,0 pink+enclosure 4", "goal-met", "1,0", "nått"),
        ("grove-pink", "1,0 pink 3", "lacks-grove", "1,0", "en rosa stjälk"),
        ("grove-yellow", "1,0 yellow 3; 0,1 yellow 1", "lacks-grove-near", "0,1 1,0", "två gula"),
        ("grove-pink", "1,0 pink 2; 0,1 pink 4", "lacks-grove-uneven", "0,1 1,0", "för låg på A"),
        ("grove-pink", "1,0 pink 3; 0,1 pink 4", "lacks-grove-tall", "0,1 1,0", "B är för hög"),
        # The panda can never eat an enclosed stalk down to 3.
        ("grove-pink", "1,0 pink 3; 0,1 pink/enclosure 4", "lacks-grove", "1,0", "en rosa stjälk"),
    ],
)
def test_what_a_card_lacks(card, plots, kind, cells, phrase):
    lack, sentence = lack_of(card, plots)
    assert (lack.kind, sorted(map(str, lack.cells))) == (kind, cells.split())
    assert phrase in sentence


def test_a_panda_card_lacks_only_the_missing_colours():
    assert "ett gult och ett rosa" in lack_of("panda-mixed", eaten={"green": 5})[1]


def test_a_mirror_image_is_pointed_out_and_does_not_count():
    card, water = "rhombus-green-yellow", ["0,1 1,0", "1,0 1,1", "1,0 2,0"]
    right = "0,1 green 0; 1,0 green 0; 1,1 yellow 0; 2,0 yellow 0"
    mirrored = "0,1 green 0; 1,0 yellow 0; 1,1 green 0; 2,0 yellow 0"
    assert lack_of(card, right, channels=water)[0].kind == "goal-met"
    assert "A, B, C och D bildar spegelbilden" in lack_of(card, mirrored, channels=water)[1]


def layouts(pattern, land):
    """The pattern in every turning and at every place where it covers a plot, by brute force."""
    cells = [((cell.q, cell.r), colour) for cell, colour in pattern]
    for _ in range(6):
        cells = [((q + r, -q), colour) for (q, r), colour in cells]
        for at, ((pin_q, pin_r), _) in product(land.plots, cells):
            yield {(q - pin_q + at.q, r - pin_r + at.r): colour for (q, r), colour in cells}


def costs(pattern, land):
    """For each layout that nothing blocks: how many plots are missing, and how many are dry."""
    colours = {cell: plot.colour for cell, plot in land.laid} | {(0, 0): "pond"}
    for layout in layouts(pattern, land):
        if all(colours.get(cell, wanted) == wanted for cell, wanted in layout.items()):
            laid = layout.keys() & colours.keys()
            yield len(layout) - len(laid), len(laid - land.water.keys())


@every_table
def test_a_pattern_lacks_no_more_and_no_less_than_brute_force_finds(rules, players):
    kinds = Counter()
    for state, (name, pattern) in product(states(rules, players, every=200), PATTERNS.items()):
        land = state.garden.land
        lack = card_status(name, state.garden, state.player.eaten)
        said = sum(lack.facts.get("missing", ())), len(lack.facts.get("dry", ()))
        assert said == min(costs(pattern, land), default=(len(pattern), 0))
        assert (lack.kind == "goal-met") == (said == (0, 0))
        image = [(cell._replace(q=-cell.q - cell.r), colour) for cell, colour in pattern]
        mirrored = said[0] > 0 and any(missing == 0 for missing, _ in costs(image, land))
        assert (lack.kind == "lacks-mirrored") == mirrored
        kinds[lack.kind] += 1
    assert len(kinds) >= 3


def test_plots_that_look_like_a_start_but_are_blocked_are_named():
    plots = {"1,0": "green 1", "1,-1": "green 1", "2,-1": "pink 0"}
    game = Game.from_position({"plots": plots, "players": [{"hand": ["triangle-green"]}, {}]})
    with pytest.raises(ValueError, match=r"med A och B tillsammans, .* saknas två gröna brickor"):
        game.play("claim triangle-green")
