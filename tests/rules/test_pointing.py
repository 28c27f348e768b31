"""Why the plots that are pointed at do not meet a card."""

from itertools import combinations

import pytest

from takenoko import Game
from takenoko.explain.sentences import Narrator
from takenoko.rules.components import CARDS, PandaCard
from takenoko.rules.goals import is_met
from takenoko.rules.pointing import plots_wanted, pointed_status

PLOTS = {
    "1,0": "green 4",
    "1,-1": "green/fertilizer 4",
    "2,-1": "green 0",
    "0,-1": "yellow 3",
    "1,-2": "yellow/watershed 3",
    "0,1": "green 3",
    "-1,0": "yellow 3",
    "-1,1": "pink 3",
    "2,-2": "green 0",
}
STATE = Game.from_position({"plots": PLOTS}).state
CELLS = dict(zip("ABCDEFGHI", STATE.garden.land.plots, strict=True))


@pytest.mark.parametrize(
    ("card", "labels", "why"),
    [
        ("stalk-green-plain", "A", "Målet är nått med A."),
        ("stalk-green-plain", "B", "med gödsel, men kortet kräver en bricka utan förbättring"),
        ("stalk-green-plain", "D", "Bricka D är gul"),
        ("stalk-green-plain", "F", "har 3 skott, men kortet kräver exakt 4"),
        ("grove-green", "FA", "A har 4 skott, men kortet kräver exakt 3"),
        ("grove-yellow", "DE", "en bricka till"),
        ("triangle-green", "ABC", "det saknas vatten till C"),
        ("triangle-green", "ABF", "ligger inte som på kortet"),
        ("bend-green", "ABF", "Målet är nått"),
    ],
)
def test_the_reason_is_about_these_plots(card, labels, why):
    status = pointed_status(CARDS[card], STATE.garden, [CELLS[label] for label in labels])
    assert why in Narrator(STATE, lang="sv").sentence(status)


def test_a_card_is_met_exactly_when_some_plots_that_can_be_pointed_at_meet_it():
    for name, card in CARDS.items():
        if not isinstance(card, PandaCard):
            choices = combinations(CELLS.values(), plots_wanted(card))
            kinds = {pointed_status(card, STATE.garden, cells).kind for cells in choices}
            assert ("pointed-met" in kinds) == is_met(name, STATE.garden, STATE.player.eaten), name


def test_of_a_rhombus_and_its_mirror_image_one_counts():
    def kind(*colours):
        plots = zip(("1,0", "1,-1", "2,-1", "2,-2"), colours, strict=True)
        channels = ["1,-1 1,0", "1,-1 2,-1", "1,-1 2,-2"]
        position = {"plots": {cell: f"{c} 0" for cell, c in plots}, "channels": channels}
        garden = Game.from_position(position).state.garden
        return pointed_status(CARDS["rhombus-green-pink"], garden, list(garden.land.plots)).kind

    kinds = {kind("green", "green", "pink", "pink"), kind("green", "pink", "green", "pink")}
    assert kinds == {"pointed-met", "pointed-mirrored"}
