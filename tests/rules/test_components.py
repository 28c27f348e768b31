"""The box holds what tests/cases/components.json lists."""

import json

from support import TESTS
from takenoko.rules import components as box

LISTED = json.loads((TESTS / "cases" / "components.json").read_bytes())


def described(name):
    card = box.CARDS[name]
    facts = {"deck": box.DECK_OF[name], "points": card.points, "copies": box.CARD_COPIES[name]}
    if isinstance(card, box.PlotCard):
        return facts | {"cells": {str(cell): colour for cell, colour in card.pattern}}
    if isinstance(card, box.PandaCard):
        return facts | {"sections": {c: n for c, n in card.sections._asdict().items() if n}}
    stalks = {"colour": card.colour, "stalks": card.stalks, "height": card.height}
    return facts | stalks | {"improvement": card.improvement or "none"}


def test_cards():
    assert {name: described(name) for name in box.CARDS} == LISTED["cards"]


def test_plots():
    assert dict(box.PLOT_COPIES) == LISTED["plots"]


def test_supplies():
    assert LISTED["channels"] == box.CHANNELS
    assert LISTED["chips"] == dict.fromkeys(box.IMPROVEMENTS, box.CHIPS_OF_A_KIND)
    assert LISTED["die"] == list(box.DIE)
    assert LISTED["emperor_points"] == box.EMPEROR_POINTS
